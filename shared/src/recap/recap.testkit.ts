import type { Notation } from '../engine/dice.ts';
import type { Game } from '../rulesets/clone-wars/game.ts';
import { readyHeroes } from '../rulesets/clone-wars/playbooks.ts';
import { cloneWars } from '../rulesets/clone-wars/ruleset.ts';
import { PaperTable } from '../simulation/paper-table.ts';

/** Any typed dice come up as one die. */
const notation: Notation = (dice, random) => {
  const total = random(6);
  return { dice, faces: [total], sides: [6], total };
};

/** A table with a ready hero for each name, and the few verbs that recap tests need. */
export function evening(...names: string[]) {
  const faces: number[] = [];
  const table = new PaperTable<Game>(cloneWars, { seed: 1, notation, random: () => faces.shift() ?? 3 });
  names.forEach((name, at) =>
    table.act(table.join(`Player ${at}`), { type: 'create-hero', ...readyHeroes[at], name }),
  );
  const hero = (at: number) => Object.values(table.state.game.heroes)[at]!;
  const mc = (intent: object) => table.act(table.mc, intent);
  const prompt = (at: number) =>
    cloneWars.waiting(table.state).findLast(({ character }) => character === hero(at).id)!.prompt;
  const answer = (at: number, option: string, text = '') =>
    table.act(hero(at).seat, { type: 'answer', prompt: prompt(at), option, text });
  const roll = (at: number, move: string, ...dice: number[]) => {
    faces.push(...dice);
    table.act(hero(at).seat, { type: 'move', hero: hero(at).id, move });
  };
  return {
    table,
    timeline: table.timeline,
    hero,
    mc,
    prompt,
    answer,
    roll,
    deed: (at: number, text: string) => {
      roll(at, 'stunt', 6, 6);
      answer(at, 'seize', text);
    },
    trouble: (text: string) => mc({ type: 'mc-move', move: 'trouble-coming', text }),
    tempt: (at: number, text: string, whispered = false) =>
      mc({ type: 'tempt', hero: hero(at).id, text, whispered }),
    scene: (title: string, text: string, crawl = false) => {
      mc({ type: 'set-scene', title, text, crawl });
      if (text) mc({ type: 'finish-reading' });
    },
    nextSession: () => {
      mc({ type: 'stop-session' });
      mc({ type: 'start-session' });
    },
  };
}
