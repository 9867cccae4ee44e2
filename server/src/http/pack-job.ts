import type { Id } from '@cantina/shared/engine/records.ts';
import type { PackProblem } from '@cantina/shared/packs/problems.ts';
import { readDraftPack, readPack } from '@cantina/shared/packs/read.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import type { Pack, TablePacks } from '@cantina/shared/table/packs.ts';

export interface Job {
  readonly text: string;
  readonly game: Id;
  /** The packs that it must get along with. Without them, it is read as a draft. */
  readonly table?: TablePacks;
}

export type Read =
  | { readonly pack: Pack; readonly problems?: undefined }
  | { readonly pack?: undefined; readonly problems: readonly PackProblem[] };

export function readJob({ text, game, table }: Job): Read {
  const games = [rulesetFor(game)];
  const { pack, problems } = table ? readPack(text, games, table) : readDraftPack(text, games);
  return pack ? { pack } : { problems };
}
