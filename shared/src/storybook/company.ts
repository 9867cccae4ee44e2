import type { Line } from '../engine/line.ts';
import type { ById, Id } from '../engine/records.ts';
import { sentence } from '../engine/words.ts';
import { treasure } from '../story/looks/things.ts';
import { lookOf, type Look } from '../story/looks/look.ts';
import { medalsFor } from '../story/stage/medals.ts';
import { stillOf, type Role } from '../story/stage/still.ts';
import { cardName, type CardKind } from '../table/book/names.ts';
import { byName } from '../table/book/words.ts';
import { lookFor } from '../table/looks/look-for.ts';
import { nameKey, unnumbered, type Thing } from '../table/looks/state.ts';
import type { Projection } from '../table/ruleset.ts';
import type { State, Table } from '../table/state.ts';
import { carriersIn, thingsCarried } from '../table/things/carried.ts';
import type { ChapterHero, Portrayed } from './chapter.ts';
import { several } from './phrases.ts';
import type { Downfall, Fate, Telling } from './telling.ts';

const most = { met: 24, found: 24 };

const fateWords: Record<Fate, string> = {
  beaten: 'Defeated.',
  wrecked: 'Destroyed.',
  fled: 'Ran away.',
  befriended: 'Became a friend.',
  turned: 'Turned against the heroes.',
};

interface Seen {
  role: Role;
  readonly view: State;
  readonly figures: Set<Id>;
}

/** Who and what was in one session, and what became of them. */
export class Company {
  private readonly seen = new Map<Id, Seen>();
  private readonly fates = new Map<Id, Downfall>();
  private readonly treasures = new Map<string, string>();
  /** Only what medals are given for. */
  private readonly deeds: Line[] = [];

  constructor(
    private readonly projection: Projection,
    private readonly telling: Telling,
    private readonly counts: ById<number>,
  ) {}

  see(roles: readonly Role[], view: State): void {
    for (const role of roles) {
      const known = this.seen.get(role.id);
      if (known) known.role = role;
      // Whoever was left lying there last time is not met again.
      else if (role.state !== 'away' && (role.state !== 'down' || this.isPlaying(role, view)))
        this.seen.set(role.id, { role, view, figures: new Set() });
      for (const id of role.members ?? [role.id]) this.seen.get(role.id)?.figures.add(id);
    }
  }

  /** Someone who gets up again was not beaten after all, and someone who falls twice is beaten once. */
  follow(before: unknown, after: unknown): void {
    if (!this.telling.downfalls) return;
    const were = this.telling.downfalls(before);
    for (const [id, downfall] of Object.entries(this.telling.downfalls(after))) {
      if (downfall && (were[id] === null || this.fates.has(id))) this.fates.set(id, downfall);
      else if (!downfall && were[id]) this.fates.delete(id);
    }
  }

  settle(id: Id, fate: Fate): void {
    this.fates.set(id, { fate });
  }

  hear(line: Line): void {
    const { beat, chapter } = line;
    if (beat?.kind === 'treasure') this.treasures.set(nameKey(beat.what), beat.what);
    if (beat ?? chapter) this.deeds.push({ ...line, text: '' });
  }

  get treasuresFound(): number {
    return this.treasures.size;
  }

  downfalls(): ById<number> {
    const counts: Record<string, number> = {};
    for (const { label } of this.fates.values()) if (label) counts[label] = (counts[label] ?? 0) + 1;
    return counts;
  }

  /** The hero, or the side, that a figure is. */
  heroFinder(view: State): (who: Id | undefined) => Id | undefined {
    const parties = this.telling.parties?.(view.game, this.counts);
    const cast = new Set(this.projection.cast(view.game).map(({ id }) => id));
    return (who = '') => {
      if (!parties) return cast.has(who) ? who : undefined;
      const side = this.seen.get(who)?.role.side;
      return parties.find(({ figures }) => figures.some((id) => this.seen.get(id)?.role.side === side))?.id;
    };
  }

  heroes(view: State): ChapterHero[] {
    const { game, table } = view;
    const things = this.telling.stage.things?.(game) ?? [];
    const look = (id: Id | undefined, name: string): Look =>
      lookFor(table, things.find((thing) => thing.id === id) ?? this.plainly(id, name));
    const parties = this.telling.parties?.(game, this.counts);
    if (parties)
      return parties.map(({ id, name, kind, medal, note, figures }) => {
        return { id, name, kind, medal, note, look: look(figures[0], name) };
      });
    const present = new Set([...this.seen.values()].flatMap(({ figures }) => [...figures]));
    const cast = this.projection.cast(game).filter(({ id }) => present.has(id));
    const medals = medalsFor(
      cast.map(({ id }) => id),
      this.deeds,
    );
    return cast.flatMap(({ id, name, kind }, at) => {
      const medal = medals[at];
      return medal
        ? { id, name, kind, medal, look: look(id, name), note: this.telling.fateOf?.(game, id) ?? '' }
        : [];
    });
  }

  met({ game, table }: State): Portrayed[] {
    const cast = new Set(this.projection.cast(game).map(({ id }) => id));
    const others = [...this.seen.values()].filter(
      ({ role, figures }) => !role.of && ![...figures].some((id) => cast.has(id)),
    );
    const sorts = new Map<string, Seen[]>();
    for (const each of others) {
      const key = nameKey(unnumbered(each.role.name));
      sorts.set(key, [...(sorts.get(key) ?? []), each]);
    }
    return [...sorts.values()].slice(0, most.met).flatMap((alike) => {
      const [first] = alike;
      if (!first) return [];
      const many = first.figures.size > 1 || alike.some(({ role }) => role.name !== first.role.name);
      const name = many ? several(first.role.name) : first.role.name;
      const { actors } = stillOf(this.telling.stage, { ...first.view, table: { ...table, sittingOut: [] } });
      const look = actors.find(({ id }) => id === first.role.id)?.look ?? lookOf(name);
      const fates = new Set(
        alike.flatMap(({ figures }) => [...figures].map((id) => this.fates.get(id)?.fate)),
      );
      const [fate] = fates;
      const routed = fates.size === 2 && fates.has('beaten') && fates.has('fled');
      const end = routed ? 'Defeated or driven off.' : fate && fates.size === 1 ? fateWords[fate] : '';
      return { name, look, note: `${lineOn(table, 'person', unnumbered(first.role.name))} ${end}`.trim() };
    });
  }

  found(view: State): Portrayed[] {
    const carried = thingsCarried(this.projection, view);
    const carriers = carriersIn(this.projection, view.game);
    return [...this.treasures].slice(0, most.found).map(([key, name]) => {
      const kept = carried.find((each) => nameKey(each.name) === key);
      const holder = carriers.find(({ id }) => id === kept?.holder)?.name ?? 'the party';
      const end = kept ? sentence(`Kept by ${holder}`) : 'Gone again by the end.';
      const note = `${lineOn(view.table, 'thing', name)} ${end}`.trim();
      return { name, look: lookFor(view.table, treasure(name)), note };
    });
  }

  private isPlaying({ id, members = [id] }: Role, { game }: State): boolean {
    return this.projection.cast(game).some((hero) => !hero.retired && members.includes(hero.id));
  }

  private plainly(id: Id | undefined, name: string): Thing {
    return { id: id ?? '', name, hero: true, look: lookOf(name, this.seen.get(id ?? '')?.role.nature) };
  }
}

/** The public line on its card in the campaign's book. */
function lineOn({ book }: Table, kind: CardKind, name: string): string {
  const line = byName(book.cards).get(cardName({ kind, name }))?.line;
  return line ? sentence(line) : '';
}
