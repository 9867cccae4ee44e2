import { arrivals as cloneWars } from '@cantina/client/rulesets/clone-wars/desk/arrivals.ts';
import { arrivals as saga } from '@cantina/client/rulesets/saga/desk/arrivals.ts';
import { arrivals as savage } from '@cantina/client/rulesets/savage/desk/arrivals.ts';
import { arrivals as skirmish } from '@cantina/client/rulesets/skirmish/arrivals.ts';
import { arrivals as theChild } from '@cantina/client/rulesets/the-child/desk/arrivals.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { lookFor } from '@cantina/shared/table/looks/look-for.ts';
import { pictureAdded } from '@cantina/shared/table/pictures/album.ts';
import { expect, test } from 'vitest';
import { Script } from './cases/script.testkit.ts';

const picture = 'a'.repeat(64);
const cases = Object.entries({
  'clone-wars': cloneWars,
  'the-child': theChild,
  saga,
  savage,
  skirmish,
}).flatMap(([game, arrivals]) => arrivals('Blobby').map((arrival) => ({ game, ...arrival })));

test.each(cases)('in $game, a drawing can become “$label” that a player sees', ({ game, intent }) => {
  const table = new Script(rulesetFor(game));
  const { paper } = table;
  if (game === 'skirmish') table.offered('MC', 'set-battle');
  paper.record(paper.mc, [pictureAdded(paper.state.table, picture, 'Blobby')]);
  table.mc({ type: 'set-look', name: 'Blobby', look: { picture } });
  table.mc(intent);
  const seen = paper.view(table.seats.Ana!);
  const blobby = paper.rules.things!(seen.game).find(({ name }) => name === 'Blobby')!;
  expect([lookFor(seen.table, blobby), seen.table.shown]).toEqual([{ picture }, [picture]]);
});
