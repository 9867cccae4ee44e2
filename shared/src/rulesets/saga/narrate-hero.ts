import type { Line } from '../../engine/line.ts';
import { counted, listed, sentence } from '../../engine/words.ts';
import { wisdomOf } from './dark-side.ts';
import type { EventOf } from './events.ts';
import type { Combatant } from './game.ts';
import { knackIds } from './terms.ts';

// How a hero changes over a campaign, for better and for worse.

/** A new level, feat or power is a moment of the story. Any other change to a stat block is bookkeeping. */
export function blockLine({ block: old }: Combatant, { who, block }: EventOf<'block-changed'>): Line {
  const { name } = old;
  const learnt = knackIds.flatMap((knack) => {
    const [had, has] = [old[knack] ?? [], block[knack] ?? []];
    // A list that is no longer has only been reworded.
    return has.length > had.length ? has.filter((line) => !had.includes(line)) : [];
  });
  const titles = learnt.map((line) => line.split(/: | [-–] /)[0] ?? line);
  const gains = [
    old.level !== undefined && (block.level ?? 0) > old.level && `reaches level ${block.level}`,
    learnt.length > 0 && `learns ${learnt.length > 3 ? `${learnt.length} new things` : listed(titles)}`,
  ].flatMap((each) => each || []);
  const renamed = block.name === name ? '' : `: they are now ${block.name}`;
  if (gains.length === 0) return { text: `${name}’s stat block changes${renamed}.`, icon: 'edit' };
  const text = sentence(`${name} ${gains.join(', and ')}${renamed}`);
  return { text, icon: 'advance', tone: 'good', who, weight: 5, beat: { kind: 'gain', who } };
}

export function darkSideLine({ block }: Combatant, event: EventOf<'dark-side-changed'>): Line {
  const { who, cause, score, forcePoints, text } = event;
  const told = text ? `: ${sentence(text)}` : '.';
  const now = `Dark Side Score: ${score} of ${wisdomOf(block)}.`;
  if (cause === 'atoned')
    return {
      text: `${block.name} spends a Force Point to atone${told} ${now}`,
      icon: 'peace',
      tone: 'good',
      who,
      weight: 6,
      beat: { kind: 'resist', who },
    };
  const deed =
    cause === 'evil'
      ? `does an evil thing${told}`
      : `draws on the Dark Side, and has ${counted(forcePoints, 'Force Point')}.`;
  return {
    text: `${block.name} ${deed} ${now}`,
    icon: 'tempted',
    tone: 'dark',
    weight: cause === 'evil' ? 7 : 2,
    beat: { kind: 'darken', who },
  };
}
