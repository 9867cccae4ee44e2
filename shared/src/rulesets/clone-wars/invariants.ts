import { arePackCopiesSmall } from '../pbta/pack-copy.ts';
import { moveOf } from './effects.ts';
import { natureOf, type View } from './game.ts';
import { playbookOf } from './playbooks.ts';
import { optionsOf } from './prompts.ts';

export function violations(state: View): string[] {
  const { game, table } = state;
  const found: string[] = [];
  const expect = (holds: boolean, fault: string): void => void (holds || found.push(fault));
  for (const hero of Object.values(game.heroes)) {
    expect(hero.seat in table.seats || hero.seat in table.formerNames, `${hero.name} has no seat`);
    expect(playbookOf(hero) !== undefined, `${hero.name} has a playbook that nobody wrote`);
    expect(
      hero.moves.every((move) => moveOf(hero, move)),
      `${hero.name} has a move that nobody wrote`,
    );
    expect(new Set(hero.conditions).size === hero.conditions.length, `${hero.name} holds a condition twice`);
    expect(
      natureOf(hero) === 'jedi' || !hero.conditions.includes('tempted'),
      `${hero.name} is Tempted, but no Jedi`,
    );
    expect(
      !hero.shrugging || game.battle || hero.retired !== null,
      `${hero.name} shrugs off an injury outside a battle`,
    );
    expect(
      hero.ship === null || game.ships[hero.ship]?.lost === false,
      `${hero.name} is aboard a ship that is gone`,
    );
    expect(new Set(hero.raised).size === hero.raised.length, `${hero.name} raised an ability twice`);
    expect(hero.troopers >= 0 && hero.starfighters >= 0, `${hero.name} has fewer than no escorts`);
  }
  expect(arePackCopiesSmall(game.heroes), 'the heroes carry too much from packs');
  for (const threat of Object.values(game.threats))
    expect(threat.count > 0, `${threat.name} has nobody in it`);
  for (const prompt of Object.values(game.prompts)) {
    const playing = game.heroes[prompt.hero]?.retired === null;
    expect(playing, `a ${prompt.kind} prompt waits on a hero who is gone`);
    expect(!playing || optionsOf(state, prompt).length > 0, `a ${prompt.kind} prompt has no way out`);
  }
  return found;
}
