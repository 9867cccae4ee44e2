import type { Intent } from '../../engine/entry.ts';
import { loosely } from '../../engine/words.ts';
import type { Surprise } from './surprise.ts';

// The one intent that puts each kind of surprise into the story.

export function sceneOf({ name, text, backdrop, mood }: Surprise): Intent {
  return { type: 'set-scene', title: name, text, backdrop, ...(mood && { mood }) };
}

/** Their card's line goes public as they arrive. The want stays the MC's. */
export function arrivalOf({ name, text, want }: Surprise, foe: boolean): Intent {
  const who = { kind: 'person', name, foe };
  return {
    type: 'together',
    intents: [
      { type: 'write-card', ...who, line: text, secret: want },
      { type: 'bring-on', ...who },
    ],
  };
}

export function tellingOf({ text }: Surprise): Intent {
  return { type: 'chat', text };
}

/** A secret thread. One that has been kept before, in a long campaign, gets a number. */
export function threadOf({ name, text }: Surprise, cards: readonly { readonly name: string }[]): Intent {
  const taken = new Set(cards.map((card) => loosely(card.name)));
  let free = name;
  for (let number = 2; taken.has(loosely(free)); number++) free = `${name} (${number})`;
  return { type: 'write-card', kind: 'thread', name: free, line: text };
}
