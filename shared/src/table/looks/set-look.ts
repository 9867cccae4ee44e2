import { onlooker } from '../../engine/audience.ts';
import { limits } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { find, mcOnly, requireChange, requireMc, type TableTransaction } from '../guards.ts';
import type { TableIntentOf } from '../intents.ts';
import type { Ruleset } from '../ruleset.ts';
import type { State, Table } from '../state.ts';
import { packLooks, pickedLook } from './look-for.ts';
import type { Look, Mood } from './schema.ts';
import { keysOf, nameKey, type KeptLook, type Thing } from './state.ts';

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function inView(rules: Ruleset, { story, game }: State): Omit<Thing, 'look'>[] {
  const inGame = (rules.things?.(rules.view(game, onlooker)) ?? []).filter(({ hero }) => !hero);
  return [...inGame, ...Object.values(story.things ?? {})];
}

/** Lets everyone fetch the picture that a look or a scene uses. */
export function sharePicture(tx: TableTransaction, user: Look | Mood | null | undefined): void {
  const picture = user && 'picture' in user ? user.picture : undefined;
  if (picture && !tx.state.table.shown.includes(picture)) tx.emit({ type: 'table.picture-shared', picture });
}

function publish(tx: TableTransaction, key: string, kept: KeptLook): void {
  sharePicture(tx, kept.look);
  tx.emit({ type: 'table.look-set', key, ...kept });
}

/** For something that everyone has come to know of, though it is not in view. */
export function showLook(tx: TableTransaction, name: string): void {
  showKey(tx, nameKey(name));
}

function showKey(tx: TableTransaction, key: string): void {
  const { table } = tx.state;
  const [picked, packed] = [pickedLook(table, key), packLooks(table.secretPacks).get(key)];
  const due: KeptLook = !picked && packed ? { look: packed, stated: true } : { look: picked ?? null };
  if (!same(table.looks[key] ?? { look: null }, due)) publish(tx, key, due);
}

function isFull({ looks, secretLooks }: Table, key: string): boolean {
  const all = { ...looks, ...secretLooks };
  return !(key in all) && Object.values(all).filter(({ look }) => look).length >= limits.looks;
}

function keyFor(
  tx: TableTransaction,
  rules: Ruleset,
  { character, name }: TableIntentOf<'set-look'>,
): string {
  if (name !== undefined && character === undefined) {
    requireMc(tx);
    if (isFull(tx.state.table, nameKey(name)))
      refuse('limit', `A table keeps at most ${limits.looks} looks.`);
    return nameKey(name);
  }
  if (name !== undefined || character === undefined)
    refuse('malformed', 'Give either a character or a name.');
  const hero =
    rules.cast(tx.state.game).find(({ id }) => id === character) ??
    refuse('not-found', 'That hero is not at this table.');
  if (tx.actor.role !== 'mc' && (tx.actor.role !== 'player' || hero.seat !== tx.actor.id))
    refuse('not-allowed', `Only ${hero.name}’s player or the MC can change how they look.`);
  return keysOf({ ...hero, hero: true })[0];
}

export function setLook(tx: TableTransaction, rules: Ruleset, intent: TableIntentOf<'set-look'>): void {
  const { table } = tx.state;
  const { look } = intent;
  const key = keyFor(tx, rules, intent);
  if (look && 'picture' in look) {
    // A player is told the same of a picture that the MC keeps back as of one that is not there.
    const usable = tx.actor.role === 'mc' || table.shown.includes(look.picture);
    find(usable ? table.pictures : {}, look.picture, 'picture');
  }
  requireChange(!same(pickedLook(table, key) ?? null, look), 'It looks like that already.');
  const onCard = Object.values(table.book.cards).some(({ name }) => nameKey(name) === key);
  if (intent.character || onCard || inView(rules, tx.state).some((thing) => keysOf(thing).includes(key)))
    publish(tx, key, { look });
  else tx.emit({ type: 'table.look-set', key, look, secret: mcOnly });
}

/** Ends each action that everyone sees: what has come into view brings its look, and what is renamed keeps it. */
export function showLooks(tx: TableTransaction, rules: Ruleset, gameBefore: unknown): void {
  const { looks, secretLooks, secretPacks } = tx.state.table;
  const stated = packLooks(secretPacks);
  if (stated.size + Object.keys({ ...looks, ...secretLooks }).length === 0) return;
  const before = new Map(rules.things?.(gameBefore).map((thing) => [thing.id, thing]));

  for (const thing of inView(rules, tx.state)) {
    const keys = keysOf(thing);
    const was = before.get(thing.id);
    if (was && was.name !== thing.name && !keys.some((key) => pickedLook(tx.state.table, key))) {
      const look = keysOf(was)
        .map((key) => pickedLook(tx.state.table, key))
        .find(Boolean);
      if (look && !isFull(tx.state.table, keys[0])) publish(tx, keys[0], { look });
    }
    for (const key of keys) showKey(tx, key);
  }
}
