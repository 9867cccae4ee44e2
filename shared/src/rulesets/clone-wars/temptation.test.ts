import { describe, expect, test } from 'vitest';
import { droid, given, jedi, threat, trooper } from './play.testkit.ts';

const offer = { type: 'tempt', hero: 'Ana', text: 'Take the easy way.' };

describe('an open offer', () => {
  test('is watched by the table, and resisting changes only the count', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    const before = game.hero('Ana');
    game.mc({ ...offer, reward: { kind: 'forward' } });
    expect(Object.values(game.seenBy('Rex').view.game.prompts)).toMatchObject([{ text: offer.text }]);
    game.pick('Ana', 'resist');
    expect(game.hero('Ana')).toEqual({ ...before, resisted: 1 });
  });

  test('can be taken again and again, and nobody falls by count', () => {
    const game = given(jedi('Ana'));
    for (let time = 0; time < 5; time++) {
      game.mc(offer);
      game.pick('Ana', 'give-in');
    }
    expect(game.hero('Ana')).toMatchObject({ gaveIn: 5, conditions: ['tempted'], retired: null });
  });

  test('rewards a droid without making it Tempted', () => {
    const game = given(droid('Ana'));
    game.mc({ ...offer, reward: { kind: 'forward' } });
    game.pick('Ana', 'give-in');
    expect(game.hero('Ana')).toMatchObject({ gaveIn: 1, conditions: [] });
    expect(game.modifiers('Ana', 'fix')).toEqual(['+2 Technical', '+1 The Dark Side']);
  });

  test('comes one at a time, and only the MC can withdraw it', () => {
    const game = given(jedi('Ana'));
    const before = game.state.game;
    game.mc(offer);
    expect(game.refused('MC', offer)).toBe('not-allowed');
    expect(game.refusal(() => game.pick('Ana', 'withdraw'))).toBe('not-allowed');
    game.mc(game.answer('Ana', 'withdraw'));
    expect(game.state.game).toEqual(before);
  });
});

describe('rewards', () => {
  test('one other condition ends', () => {
    const game = given(jedi('Ana', { conditions: ['angry', 'injured'] }));
    game.mc({ ...offer, reward: { condition: 'injured', kind: 'end-condition' } });
    game.pick('Ana', 'give-in');
    expect(game.hero('Ana').conditions).toEqual(['angry', 'tempted']);
  });

  test('a whole threat is destroyed', () => {
    const game = given(jedi('Ana'), threat('B1', 'minion', { count: 30 }));
    game.mc({ ...offer, reward: { kind: 'destroy', threat: 'B1' } });
    game.pick('Ana', 'give-in');
    expect(game.threat('B1')).toBeUndefined();
  });

  test('a turned miss is that move’s 10+, extra kills and all, and turns only once', () => {
    const game = given(jedi('Ana', { moves: ['lightsaber-attack'] }), threat('B1', 'minion', { count: 9 }));
    const turn = { ...offer, reward: { kind: 'turn-miss' } };
    game.roll('Ana', 'fight', 4);
    game.mc(turn);
    game.pick('Ana', 'give-in');
    game.pick('Ana', 'destroy:B1', [1, 2, 3]);
    expect([game.left('B1'), game.prompts('Ana')]).toEqual([3, []]);
    expect(game.refused('MC', turn)).toBe('bad-reward');
  });

  test.each([
    ['bad-reward', { kind: 'turn-miss' }],
    ['bad-reward', { kind: 'end-condition', condition: 'angry' }],
    ['malformed', { kind: 'end-condition', condition: 'tempted' }],
    ['bad-reward', { kind: 'destroy', threat: 'Vex' }],
  ])('%s: %j', (code, reward) => {
    const game = given(jedi('Ana', { conditions: ['tempted'] }), threat('Vex', 'major'));
    game.roll('Ana', 'fix', 4);
    game.roll('Ana', 'fix', 10);
    expect(game.refused('MC', { ...offer, reward })).toBe(code);
  });
});

describe('a whisper', () => {
  const whisper = { ...offer, whispered: true, reward: { kind: 'turn-miss' } };
  const missed = () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.roll('Ana', 'stunt', 4);
    return game;
  };

  test.each([
    ['Ana', 'resist'],
    ['MC', 'withdraw'],
  ])('shows the table nothing if %s answers %s', (who, option) => {
    const game = missed();
    const before = game.seenBy('Rex');
    game.mc(whisper);
    expect(JSON.stringify(game.seenBy('Ana').view)).toContain(offer.text);
    expect(game.seenBy('Rex')).toEqual(before);
    expect(game.refused('Rex', game.answer('Ana', 'resist'))).toBe('stale-prompt');
    game.as(who, game.answer('Ana', option));
    expect(game.seenBy('Rex')).toEqual(before);
  });

  test('that is taken shows its effects, but neither its words nor a count', () => {
    const game = missed();
    game.mc(whisper);
    game.pick('Ana', 'give-in');
    const seen = game.seenBy('Rex');
    expect(seen.view.game.heroes[game.id('Ana')]).toMatchObject({ conditions: ['tempted'], gaveIn: 0 });
    expect(game.prompts('Ana')).toEqual(['result']);
    expect(JSON.stringify(seen)).not.toContain(offer.text);
  });

  test('is not passed on with the hero', () => {
    const game = missed();
    game.mc(whisper);
    game.correct('Ana', { seat: 'Rex' });
    expect(game.prompts('Ana')).toEqual(['miss']);
    expect(JSON.stringify(game.seenBy('Rex'))).not.toContain(offer.text);
  });
});

describe('the MC cannot make anyone Tempted', () => {
  const impose = { type: 'mc-move', move: 'impose-cost', cost: 'tempted' };

  test.each([
    ['never-tempted', impose],
    ['never-tempted', { ...impose, heroes: ['Ana'], hard: false }],
    ['never-tempted', { ...impose, move: 'make-them-pay' }],
    ['never-tempted', { type: 'correct-hero', hero: 'Ana', conditions: ['angry', 'tempted'] }],
    ['not-allowed', { type: 'correct-hero', hero: 'Ana', seat: 'MC' }],
  ])('%s: %j, sent or prepared', (code, intent) => {
    const game = given(jedi('Ana'));
    expect(game.refused('MC', intent)).toBe(code);
    game.mc({ type: 'prepare', label: 'Later', intent });
    expect(game.refused('MC', { type: 'fire', prepared: Object.keys(game.state.table.prepared)[0] })).toBe(
      code,
    );
  });

  test('by answering an offer, and nor can a friend', () => {
    const game = given(jedi('Ana'), trooper('Rex'));
    game.mc(offer);
    for (const who of ['MC', 'Rex']) {
      for (const option of ['give-in', 'resist'])
        expect(game.refused(who, game.answer('Ana', option))).toBe('not-allowed');
    }
  });

  test('by picking their Cost, though any other Cost is fine', () => {
    const game = given(jedi('Ana'));
    game.oweCost('Ana');
    expect(game.refused('MC', game.answer('Ana', 'tempted'))).toBe('not-allowed');
    expect(game.paper.offers(game.seat('MC')).map(({ intent }) => intent?.option)).not.toContain('tempted');
    game.mc(game.answer('Ana', 'angry'));
    expect(game.hero('Ana').conditions).toEqual(['angry']);
  });
});
