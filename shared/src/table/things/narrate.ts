import type { Line } from '../../engine/line.ts';
import { listed, sentence } from '../../engine/words.ts';
import type { ThingStoryEvent } from './schemas.ts';

const icon = 'treasure';

function moneyLine({
  amount,
  unit,
  from,
  to,
}: Extract<ThingStoryEvent, { type: 'story.money-moved' }>): Line | null {
  const sum = `${amount} ${unit}`;
  if (to) {
    const text = from
      ? `${from.name} gives ${to.name} ${sum}.`
      : `${to.name} gets ${sum}, and has ${to.has}.`;
    return { text, icon: 'pay', tone: 'good', beat: { kind: 'gain', who: to.id } };
  }
  if (!from) return null;
  const text = `${from.name} parts with ${sum}, and has ${from.has}.`;
  return { text, icon: 'pay', beat: { kind: 'lose', who: from.id } };
}

/** A thing's name comes after a colon, since people write it with or without "a" and "the". */
export function narrateThings(event: ThingStoryEvent): Line | null {
  switch (event.type) {
    case 'story.thing-given': {
      const { name: what, to } = event;
      const text = `${to ? `${to.name} gets a treasure` : 'A treasure is found'}: ${sentence(what)}`;
      return { text, icon, tone: 'good', weight: 6, beat: { kind: 'treasure', who: to?.id, what } };
    }
    case 'story.thing-handed': {
      const { name: what, from, to } = event;
      const deed =
        from && to ? `${from.name} hands ${to.name}` : to ? `${to.name} picks up` : `${from?.name} puts down`;
      const beat = { kind: 'hand', who: from?.id, whom: to?.id, what } as const;
      return {
        text: `${deed} a treasure: ${sentence(what)}`,
        icon,
        ...(to && { tone: 'good', weight: 3 }),
        beat,
      };
    }
    case 'story.thing-lost': {
      const { name: what, from } = event;
      const text = `${from ? `${from.name} parts with a treasure` : 'A treasure is lost'}: ${sentence(what)}`;
      return { text, icon, tone: 'mixed', weight: 4, beat: { kind: 'part-with', who: from?.id, what } };
    }
    case 'story.things-left': {
      const text = `${event.from.name} leaves behind, for anyone to pick up: ${sentence(listed(event.names))}`;
      return { text, icon, weight: 3 };
    }
    case 'story.money-moved':
      return moneyLine(event);
  }
}
