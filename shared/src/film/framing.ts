import type { Beat, Effort } from '../engine/beat.ts';
import type { Id } from '../engine/records.ts';
import { loosely } from '../engine/words.ts';
import { actorIn, type Actor, type Still } from '../story/stage/still.ts';
import type { Chapter, Panel } from '../storybook/chapter.ts';

const mostOpposite = 2;

const standing = (actor: Actor): Actor => (actor.state === 'down' ? { ...actor, state: undefined } : actor);

/** By whole name, or by its last word: "I tickle the dragon" is about the Sand Dragon. */
function namedIn(text: string, actors: readonly Actor[]): Actor[] {
  const spaced = (words: string): string =>
    ` ${loosely(words)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  let said = spaced(text);
  const whole = actors.filter(({ name }) => said.includes(spaced(name)));
  for (const { name } of whole) said = said.replaceAll(spaced(name), ' ');
  const byNoun = ({ name }: Actor): boolean => {
    const noun = name.split(' ').at(-1) ?? '';
    return noun.length > 3 && said.includes(spaced(noun));
  };
  return actors.filter((actor) => whole.includes(actor) || byNoun(actor));
}

/** Whoever a sentence is about, or else everyone. */
export function closeOn(still: Still, text: string): Still {
  const actors = namedIn(text, still.actors);
  return actors.length > 0 ? { ...still, actors } : still;
}

function concerned({ who, lines, prose, quotes, before, after }: Panel): Set<Id> {
  const actors = [...after.actors, ...before.actors].filter(({ state }) => state !== 'away');
  const cued = lines.flatMap(({ beat }) => [
    beat && 'who' in beat ? beat.who : undefined,
    beat && 'whom' in beat ? beat.whom : undefined,
    beat && 'by' in beat ? beat.by : undefined,
  ]);
  const named = namedIn([prose, ...quotes.flatMap(({ by, text }) => [by, text])].join(' '), actors);
  const found = [...[who, ...cued].flatMap((id) => actorIn({ actors }, id) ?? []), ...named];
  // Nobody is left to fight or talk to thin air.
  const tries = (how: Effort): boolean => lines.some(({ beat }) => beat?.kind === 'try' && beat.how === how);
  const faced = ({ side, of }: Actor): boolean =>
    side === 'foe' ? tries('fight') || tries('talk') : side === 'friend' && !of && tries('talk');
  const opposite = found.every(({ side }) => side === 'hero') ? before.actors.filter(faced) : [];
  return new Set([...found, ...opposite.slice(-mostOpposite)].map(({ id }) => id));
}

/** A panel's stage as the camera sees it: close on those whom it is about, so that they are large even on a phone. */
export function framed(panel: Panel): { before: Still; after: Still } {
  const has = (kind: Beat['kind']): boolean => panel.lines.some(({ beat }) => beat?.kind === kind);
  const whole =
    panel.kind === 'scene' || panel.kind === 'finale' || has('victory') || (has('battle') && !has('try'));
  const inFrame = whole ? new Set() : concerned(panel);
  const frame = (still: Still): Still => ({
    ...still,
    go: null,
    actors: still.actors.filter(({ id }) => inFrame.size === 0 || inFrame.has(id)),
  });
  // Someone who is first seen and felled in one panel is on their feet when it starts.
  const felled = panel.after.actors.filter(({ id, state }) => state === 'down' && !actorIn(panel.before, id));
  const actors = [...panel.before.actors, ...(panel.kind === 'scene' ? [] : felled.map(standing))];
  return { before: frame({ ...panel.before, actors }), after: frame(panel.after) };
}

/** The whole party in the place where the chapter's biggest moment happened, with whoever else it was about. */
export function posterOf({ panels, highPoint }: Chapter): Still | undefined {
  const best = panels.find(({ id }) => id === highPoint) ?? panels.at(-1);
  if (!best) return undefined;
  const about = concerned(best);
  const { before, after } = best;
  const still = after.actors.length >= before.actors.length ? after : before;
  return {
    ...still,
    go: null,
    actors: still.actors.filter(({ id, side }) => side === 'hero' || about.has(id)).map(standing),
  };
}
