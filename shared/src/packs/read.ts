import { encodingOf } from '../protocol/encoding.ts';
import { faultsIn } from '../story/storyteller/faults.ts';
import type { Adventure } from '../table/adventure.ts';
import { itemsOf, packsAt, type Pack, type TablePacks } from '../table/packs.ts';
import type { Ruleset } from '../table/ruleset.ts';
import { clashesOf } from '../table/pack-changes.ts';
import { checkPack, nameOf, wordsFor } from './check.ts';
import { parseTree } from './parse.ts';
import { Problems, type PackProblem } from './problems.ts';
import { bare, longIdFrom, quoted } from './spelling.ts';
import { childOf, textAt, type Tree } from './tree.ts';

export type Reading =
  | { readonly pack: Pack; readonly rules: Ruleset; readonly problems?: undefined }
  | { readonly pack?: undefined; readonly problems: readonly PackProblem[] };

/** Node and browsers both have `TextDecoder`, but this package assumes neither. */
export function decodePack(
  bytes: Uint8Array,
  decoder: (encoding: string) => { decode(bytes: Uint8Array): string },
): string {
  return decoder(encodingOf(bytes)).decode(bytes);
}

/** Carries on with the likeliest game where it can, so that the pack's other problems are told too. */
function gameOf(tree: Tree, games: readonly Ruleset[], problems: Problems): Ruleset | undefined {
  const called = (text: string): Ruleset | undefined =>
    games.find(({ id, name }) => bare(id) === bare(text) || bare(name) === bare(text));
  const ids = games.map(({ id }) => id);
  const typed = textAt(tree, 'game');
  problems.note(['game'], childOf(tree, 'game')?.line ?? tree.line);
  if (typed === undefined) {
    problems.add(
      ['game'],
      `The pack must say its game, as in ${ids.map((id) => `“game: ${id}”`).join(' or ')}.`,
    );
    const fit = ({ packs }: Ruleset): number =>
      Object.keys(packs?.kinds ?? {}).filter((kind) => childOf(tree, kind)).length;
    return tree.shape === 'map' ? games.toSorted((a, b) => fit(b) - fit(a))[0] : undefined;
  }
  const cause = `This pack is for ${quoted(typed)}, which is not played here.`;
  return called(typed) ?? called(problems.misspelt(['game'], cause, typed, ids) ?? '');
}

/** The id made from a name drops its emoji, so where another pack has that id, this one takes a longer. */
function settled(pack: Pack, table: TablePacks): Pack {
  const long = longIdFrom(pack.name);
  const needsIt = packsAt(table).some(
    ({ id, name }) => id === long || (id === pack.id && longIdFrom(name) !== long),
  );
  return needsIt ? { ...pack, id: long } : pack;
}

function read(text: string, games: readonly Ruleset[], problems: Problems, table?: TablePacks): Reading {
  const tree = parseTree(text, problems);
  const rules = tree && gameOf(tree, games, problems);
  const checked = rules && checkPack(rules, tree, problems);
  if (!checked) return { problems: problems.all() };
  const pack = table && textAt(tree, 'id') === undefined ? settled(checked, table) : checked;
  for (const { kind, index, other } of table ? clashesOf(rules, table, pack) : []) {
    const theirs = other.content[kind]?.find(({ id }) => id === pack.content[kind]?.[index]?.id);
    const thing = `the ${wordsFor(rules, kind)[0]} ${quoted(nameOf(theirs))}`;
    const message = `The pack ${quoted(other.name)} has ${thing} already. Rename this one, or remove that pack.`;
    problems.add([kind, index], message);
  }
  return problems.any ? { problems: problems.all() } : { pack, rules };
}

/** Reads a pack for one of these games. With a `table`, it must also get along with the packs there. */
export function readPack(text: string, games: readonly Ruleset[], table?: TablePacks): Reading {
  const problems = new Problems();
  const reading = read(text, games, problems, table);
  const adventures = itemsOf<Adventure>(reading.pack ? [reading.pack] : [], 'adventures');
  for (const [at, adventure] of adventures.entries())
    for (const { path, message } of faultsIn(adventure, adventures))
      problems.add(['adventures', at, ...path], message);
  return problems.any ? { problems: problems.all() } : reading;
}

/** An adventure from the Campaign page travels half-written too. Its editor shows what is left to join up. */
export function readDraftPack(text: string, games: readonly Ruleset[]): Reading {
  return read(text, games, new Problems());
}
