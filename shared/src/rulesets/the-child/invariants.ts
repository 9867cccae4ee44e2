import type { Id } from '../../engine/records.ts';
import { arePackCopiesSmall } from '../pbta/pack-copy.ts';
import { hasPrompt, personOf, type View } from './game.ts';
import { moveOf } from './moves/all.ts';
import { playbookOf } from './playbooks.ts';
import { answererOf, optionsOf } from './prompts.ts';
import { clock, highest } from './terms.ts';

export function violations(state: View): string[] {
  const { game, table } = state;
  const found: string[] = [];
  const expect = (holds: boolean, fault: string): void => void (holds || found.push(fault));
  const distinct = (list: readonly string[]): boolean => new Set(list).size === list.length;
  for (const hero of Object.values(game.heroes)) {
    const { id, name } = hero;
    const rescuing = hasPrompt(game, id, 'brink') || hasPrompt(game, id, 'last-chance');
    const tied = [
      ...hero.links.map(({ npc }) => npc),
      ...hero.debts.map(({ to }) => to),
      ...hero.holds.flatMap(({ on }) => on ?? []),
    ];
    expect(hero.seat in table.seats || hero.seat in table.formerNames, `${name} has no seat`);
    expect(playbookOf(hero.playbook, hero) !== undefined, `${name} has a playbook that nobody wrote`);
    expect(
      hero.moves.every((move) => moveOf(move, hero)),
      `${name} has a move that nobody wrote`,
    );
    expect(
      hero.retired !== null || (hero.harm === clock.full) === rescuing,
      `${name}’s clock and rescue disagree`,
    );
    expect(
      Object.values(hero.scores).every((score) => score <= highest.stat),
      `${name} has a stat above +3`,
    );
    expect(
      Object.values(hero.hx).every((hx) => Math.abs(hx) <= highest.hx),
      `${name} has Hx out of range`,
    );
    expect(hero.highlights.length === 2 && distinct(hero.highlights), `${name} does not have two highlights`);
    expect(
      [hero.scars, hero.moves, hero.matured, hero.reached].every(distinct),
      `${name} has something twice`,
    );
    expect(
      hero.holds.every(({ count }) => count > 0),
      `${name} has empty hold`,
    );
    expect(
      tied.every((person) => personOf(game, person)),
      `${name} is tied to someone who is gone`,
    );
  }
  expect(arePackCopiesSmall(game.heroes), 'the heroes carry too much from packs');
  for (const prompt of Object.values(game.prompts)) {
    const isPlaying = (id: Id): boolean => game.heroes[id]?.retired === null;
    const playing = isPlaying(prompt.hero) && isPlaying(answererOf(state, prompt) ?? prompt.hero);
    expect(playing, `a ${prompt.kind} prompt waits on a hero who is gone`);
    expect(!playing || optionsOf(state, prompt).length > 0, `a ${prompt.kind} prompt has no way out`);
  }
  return found;
}
