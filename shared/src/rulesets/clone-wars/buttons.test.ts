import { describe, expect, test } from 'vitest';
import { hardEffect } from './hard-effects.ts';
import { droid, given, jedi, ship, threat, trooper } from './play.testkit.ts';

const vultures = threat('Vultures', 'minor', { count: 6, flying: true });
const boarders = threat('Boarders', 'minion', { count: 4 });

describe('fighting from aboard', () => {
  test('with the guns jammed, a flying threat cannot be fought at all', () => {
    const game = given(jedi('Ana'), ship('Comet', ['Ana'], 'guns-jammed'), vultures);
    const reason = 'The guns of Comet are jammed. Fix them first.';
    expect(game.button('Ana', 'Fight the Clankers').why).toBe(reason);
    expect(game.button('Ana', 'Fight in person').why).toBe(reason);
    expect(game.refusal(() => game.roll('Ana', 'fight', [], { piloting: false }))).toBe('guns-jammed');
    expect(game.refused('MC', { type: 'call-roll', hero: 'Ana', move: 'fight' })).toBe('guns-jammed');
  });

  test('boarders are fought in person only by choice, and no result or extra kill reaches the sky', () => {
    const game = given(
      jedi('Ana', { moves: ['lightsaber-attack'] }),
      ship('Comet', ['Ana'], 'guns-jammed'),
      vultures,
      threat('Buzzers', 'minion', { count: 5, flying: true }),
      boarders,
    );
    expect(game.button('Ana', 'Fight the Clankers').why).toContain('or fight in person');
    game.tap('Ana', 'Fight in person', [6, 6]);
    expect(game.options('Ana')).toEqual(['destroy:Boarders']);
    game.tap('Ana', 'Destroy Boarders', [1, 1, 1]);
    expect(['Vultures', 'Buzzers', 'Boarders'].map((name) => game.left(name))).toEqual([6, 5, 1]);
  });

  test('working guns are the only way to reach it too, but someone on foot may try', () => {
    const game = given(jedi('Ana'), trooper('Rex'), ship('Comet', ['Ana']), vultures);
    expect(game.button('Ana', 'Fight in person').why).toBe('Only the ship’s guns can reach Vultures.');
    expect(game.roll('Rex', 'fight', 10).roll.attempt.piloting).toBe(false);
  });
});

describe('with shields down', () => {
  test('Make them pay says that it destroys the ship, and who else picks a Cost', () => {
    const game = given(
      jedi('Ana'),
      droid('Bo'),
      trooper('Rex'),
      ship('Comet', ['Ana', 'Bo'], 'shields-down'),
    );
    expect(hardEffect(game.state, 'make-them-pay', [])).toMatchObject({
      detail: 'Comet has no shields, and will be destroyed. Rex picks a Cost',
      drastic: true,
    });
    expect(game.button('MC', 'Make them pay').detail).toBe('Comet has no shields, and will be destroyed');
    game.tap('MC', 'Make them pay');
    expect(game.ship('Comet')?.lost).toBe(true);
  });

  test('the results of a 7 to 9 say which of them loses the ship', () => {
    const game = given(droid('Bo'), ship('Comet', ['Bo'], 'shields-down'));
    game.roll('Bo', 'fix', 8);
    expect(game.button('Bo', 'Repair Comet').detail).toBe('Ends Shields down, which saves Comet');
    expect(game.button('Bo', 'Open a locked').detail).toBe(
      'The way is clear. Then the Cost: Comet is destroyed',
    );
    game.tap('Bo', 'Open a locked');
  });
});

describe('Lose troopers on Everyone', () => {
  test('costs an escort one die, however many heroes it is with', () => {
    const game = given(jedi('Ana'), trooper('Rex'), droid('Bo'));
    expect(hardEffect(game.state, 'impose-cost', [], 'troopers')?.detail).toBe(
      'Rex loses one die of troopers',
    );
    game.hardMove('impose-cost', [], { cost: 'troopers' }, [2]);
    expect(game.hero('Rex').troopers).toBe(5);
    expect(game.latest('cost-paid')).toMatchObject([{ hero: game.id('Rex') }]);
  });

  test('does not move on to a second escort when the first is gone', () => {
    const game = given(trooper('Rex'), jedi('Ana'), trooper('Cody'));
    game.correct('Rex', { troopers: 1 });
    game.hardMove('impose-cost', [], { cost: 'troopers' }, [6, 3]);
    expect([game.hero('Rex').troopers, game.hero('Cody').troopers]).toEqual([0, 4]);
  });
});

describe('being hurt with an enemy on the table starts a battle', () => {
  test('so Armoured meets Trade blows, once', () => {
    const game = given(trooper('Rex'), boarders);
    expect(game.button('MC', 'Trade blows').detail).toBe('Rex is saved by Armoured');
    game.tap('MC', 'Trade blows');
    expect([game.state.game.battle, game.hero('Rex').conditions]).toEqual([true, []]);
    expect(game.button('MC', 'Trade blows').detail).toBe('Rex is Injured');
    game.tap('MC', 'Trade blows');
  });

  test('and meets a Cost that the player picks', () => {
    const game = given(trooper('Rex'), boarders);
    game.oweCost('Rex');
    expect(game.button('Rex', 'Get Injured').detail).toBe('Armoured stops this one');
    game.tap('Rex', 'Get Injured');
  });

  test('but a fall, with only a friend to see it, does not', () => {
    const game = given(trooper('Rex'), threat('Cook', 'npc'));
    game.tap('MC', 'Hurt them');
    expect([game.state.game.battle, game.hero('Rex').conditions]).toEqual([false, ['injured']]);
  });
});

test('a temptation stops promising a reward that has gone', () => {
  const game = given(jedi('Ana'), boarders);
  game.mc({
    type: 'tempt',
    hero: 'Ana',
    text: 'Crush them.',
    reward: { kind: 'destroy', threat: 'Boarders' },
  });
  expect(game.button('Ana', 'Give in').detail).toBe('You destroy Boarders. You are Tempted.');
  game.mc({ type: 'remove-threat', threat: 'Boarders' });
  expect(game.button('Ana', 'Give in').detail).toContain('you get nothing for it');
  game.tap('Ana', 'Give in');
});
