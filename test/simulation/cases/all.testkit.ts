import type { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import type { Ruleset } from '@cantina/shared/table/ruleset.ts';
import { keepBook } from './book.testkit.ts';
import { branchAndVote } from './campaign.testkit.ts';
import { cloneWars } from './clone-wars.testkit.ts';
import { catchMoments } from './moments.testkit.ts';
import { drawTogether } from './pictures.testkit.ts';
import { saga } from './saga.testkit.ts';
import { savage } from './savage.testkit.ts';
import { Script, type Cases } from './script.testkit.ts';
import { skirmish } from './skirmish.testkit.ts';
import { handToStoryteller } from './storyteller.testkit.ts';
import { theChild } from './the-child.testkit.ts';
import { carryThings } from './things.testkit.ts';

const cases: Record<string, Cases> = {
  'clone-wars': cloneWars,
  'the-child': theChild,
  skirmish,
  savage,
  saga,
};

function prepare(table: Script): void {
  table.mc({ type: 'write-note', text: 'The cook did it' });
  table.mc({ type: 'set-call', link: 'meet.example.com/ours' });
  table.mc({ type: 'add-clock', name: 'The soup boils' });
  table.mc({ type: 'set-look', name: 'The cook', look: { body: 'dragon' } });
  table.mc({ type: 'prepare', label: 'Later', intent: { type: 'add-clock', name: 'Dinner' } });
  table.mc({ type: 'roll-credits' });
}

/** Short games that reach what bots seldom do, so that no test rests on a lucky seed. */
export function scriptedGames(rules: Ruleset, people?: readonly [string, string]): PaperTable[] {
  return [
    prepare,
    keepBook,
    branchAndVote,
    drawTogether,
    carryThings,
    catchMoments,
    ...(rules.hasStoryteller ? [handToStoryteller] : []),
    ...Object.values(cases[rules.id] ?? {}),
  ].map((play) => {
    const script = new Script(rules, people);
    play(script);
    return script.paper;
  });
}
