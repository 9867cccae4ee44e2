import type { Line } from '../engine/line.ts';
import { keep, nothing, type Id } from '../engine/records.ts';
import { stillOf, type Actor, type StageSetup, type Still } from '../story/stage/still.ts';
import type { State, Table } from '../table/state.ts';
import type { Panel } from './chapter.ts';
import type { Draft } from './draft.ts';

const most = { actors: 12, lines: 6 };

/** The table as a session left it, with only the looks that anyone may see today. */
export function asDrawn(then: Table, today: Table): Table {
  const looks = keep(
    then.looks,
    ({ look }) => !(look && 'picture' in look) || today.shown.includes(look.picture),
  );
  return { ...today, looks, secretLooks: nothing, secretPacks: nothing, spotlight: null };
}

function idsIn({ beat }: Line): Id[] {
  return [beat && 'who' in beat && beat.who, beat && 'whom' in beat && beat.whom].flatMap((id) => id || []);
}

/** Beats and the rolls that began them. Sums of damage, luck and the feed's own sentences stay behind. */
function played({ lines }: Draft, stars: ReadonlySet<Id>): Line[] {
  const telling = lines.filter((line) => idsIn(line).length === 0 || idsIn(line).some((id) => stars.has(id)));
  const kept =
    telling.length > most.lines ? [...telling.slice(0, 1), ...telling.slice(1 - most.lines)] : telling;
  return kept.map(({ beat, icon, tone, dice: thrown }) => {
    const { luck, ...dice } = thrown ?? { luck: undefined };
    const shown = luck !== undefined && 'faces' in dice && { dice };
    return { text: '', beat, tone, ...(icon && { icon }), ...shown };
  });
}

/** A panel's picture: the stage without its bookkeeping, and without a crowd that has no part in it. */
export function illustrate(
  stage: StageSetup,
  draft: Draft,
  table: Table,
): Pick<Panel, 'before' | 'after' | 'lines'> {
  const stars = new Set(
    draft.told.flatMap(({ who, whom, words, quote }) => ((words ?? quote) ? [who ?? '', whom ?? ''] : [])),
  );
  const lines = played(draft, stars);
  for (const id of lines.flatMap(idsIn)) stars.add(id);
  const whole = (view: State): Still =>
    stillOf(stage, { ...view, table: { ...table, sittingOut: view.table.sittingOut } });
  const [before, after] = [whole(draft.before), whole(draft.after)];

  const everyone = [
    ...new Map([...after.actors, ...before.actors].map((actor) => [actor.id, actor])).values(),
  ];
  const rank = (actor: Actor): number => {
    const { id, members = [id], side, state } = actor;
    if ([id, ...members].some((each) => stars.has(each))) return -1;
    // The sides take turns, so that a crowd of one does not hide the other.
    return everyone.filter((other) => other.side === side).indexOf(actor) + (state === 'down' ? 100 : 0);
  };
  const drawn = new Set(
    everyone
      .toSorted((a, b) => rank(a) - rank(b))
      .slice(0, most.actors)
      .map(({ id }) => id),
  );
  const plain = ({ scene, actors, treasures }: Still): Still => {
    const { picture, ...mood } = scene?.mood ?? {};
    const gone = picture !== undefined && !table.shown.includes(picture);
    return {
      scene: scene && {
        id: scene.id,
        title: scene.title,
        text: '',
        backdrop: scene.backdrop,
        ...(scene.mood && { mood: gone ? mood : scene.mood }),
        crawl: false,
        reading: false,
      },
      actors: actors.flatMap(({ nature: _, ...actor }) =>
        drawn.has(actor.id) && actor.state !== 'away' ? { ...actor, marks: [] } : [],
      ),
      treasures: treasures.filter(({ name }) =>
        lines.some(({ beat }) => beat && 'what' in beat && beat.what === name),
      ),
      go: null,
      marks: [],
    };
  };
  return { before: plain(before), after: plain(after), lines };
}
