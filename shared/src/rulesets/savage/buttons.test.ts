import { describe, expect, test } from 'vitest';
import { force, jedi, Play } from './play.testkit.ts';
import { knowledgeOf } from './terms.ts';

const brink = 'roll Spirit, or you fall, and the GM takes this hero';

describe('the dark side', () => {
  test('letting a dark power fail warns of the Spirit roll that comes anyway', () => {
    const play = new Play()
      .hero('Ana', 'Force Use d6, Smarts d12', force('lower-trait'), { taint: 3 })
      .foe('Thug');
    expect(play.button('Ana', 'Lower Trait').detail).toContain(brink);
    play.cast('Ana', 'lower-trait', [1, 2, 1], { target: 'Thug', trait: 'fighting' });
    expect(play.button('Ana', 'Let it fail').detail).toContain(brink);
    expect(play.button('MC', 'Withdraw').detail).toContain(brink);
    play.tap('Ana', 'Let it fail', [1, 2]);
    expect(play.is('Ana').fallen).toBe(true);
  });

  test('letting any other power fail really costs nothing', () => {
    const play = new Play().hero('Ana', 'Force Use d6', force('armor'), { taint: 3 });
    play.cast('Ana', 'armor', [2, 1]);
    expect(play.button('Ana', 'Let it fail').detail).toContain('you owe the dark side nothing');
    play.tap('Ana', 'Let it fail');
  });

  test('keeping a failed Spirit roll at Taint 3 says that it is the fall, and asks twice', () => {
    const play = new Play().hero('Ana', '', force('armor'), { taint: 3, bennies: 1 });
    play.do('Ana', 'evil-act', {}, [2, 1], 'MC');
    expect(play.button('Ana', 'Keep')).toMatchObject({
      detail: 'It fails: you fall to the dark side, and the GM takes this hero.',
      drastic: true,
    });
    play.tap('Ana', 'Keep');
  });

  test('Fear names the friends that it would catch', () => {
    const play = new Play().hero('Ana', 'Force Use d6', force('fear')).hero('Ben').foe('Thug');
    play.at({ Ana: [4, 4], Thug: [10, 4], Ben: [11, 5] });
    expect(play.button('Ana', 'Fear').detail).toContain('It catches your own side too: Ben');
  });
});

test('keeping a failed roll to hang on says that it is death', () => {
  const play = new Play().hero('Ana', '', {}, { fate: 'bleeding', bennies: 1 });
  play.mc({ type: 'pass-time' }, [2, 1]);
  expect(play.button('Ana', 'Keep')).toMatchObject({ detail: 'It fails, and Ana dies.', drastic: true });
  play.tap('Ana', 'Keep');
});

describe('the control computer', () => {
  const linked = (play: Play): boolean[] => Object.values(play.game.figures).map((each) => each.linked);

  test('one droid’s switch stops them all, and those that come later, but no other kind', () => {
    const play = new Play()
      .add('battle-droid-v1', { count: 3 })
      .add('battle-droid-v2')
      .add('battle-droid-v1');
    play.set('Battle Droid v1 #2', { linked: false }).add('battle-droid-v1');
    expect(linked(play)).toEqual([false, false, false, true, false, false]);
    expect(play.button('MC', 'Restore the droids’ link').detail).toBe('5 droids will start again');
    play.tap('MC', 'Restore the droids’ link');
    expect(linked(play)).not.toContain(false);
  });

  test('a droid on the heroes’ side has a computer of its own', () => {
    const play = new Play().add('battle-droid-v1', { side: 'heroes' }).add('battle-droid-v1', { count: 2 });
    play.tap('MC', 'Cut the droids’ link');
    expect(linked(play)).toEqual([true, false, false]);
  });
});

describe('melee with no map', () => {
  const far = (distance: number): Play =>
    new Play().hero('Ana', 'Fighting d6', jedi).foe('Thug', '', {}, { distance }).fight(50, 1);

  test('a foe at 40″ is a question for the GM, and nothing is spent until the answer', () => {
    const play = far(40);
    expect(play.button('Ana', 'Lightsaber: Thug').detail).toContain('The GM says whether you get there');
    play.tap('Ana', 'Lightsaber: Thug');
    expect(play.refused('Ana', play.answer('Ana', 'arrive'))).toBe('not-allowed');
    play.tap('MC', 'Too far');
    expect(play.is('Ana')).toMatchObject({ distance: 0, go: { deeds: [] } });

    play.tap('Ana', 'Lightsaber: Thug');
    play.tap('MC', 'Yes, they get there');
    expect(play.is('Ana').distance).toBe(40);
    play.tap('Ana', 'Lightsaber: Thug', [1, 1]);
  });

  test('a foe within Pace and a run is reached as part of the attack', () => {
    const play = far(12);
    expect(play.button('Ana', 'Lightsaber: Thug').detail).toContain('Thug is 12″ away. You go to them first');
    play.tap('Ana', 'Lightsaber: Thug', [1, 1]);
    expect(play.is('Ana').distance).toBe(12);
  });

  test.each([
    ['heal', {}],
    ['cast', { power: 'healing' }],
  ])('so is a friend who needs a hand on them, to %s', (type, more) => {
    const play = new Play()
      .hero('Ana', '', force('healing'))
      .hero('Ben', '', {}, { wounds: 1, distance: 40 });
    play.do('Ana', type, { target: 'Ben', ...more });
    expect([play.prompt('Ana').kind, play.is('Ana').points]).toEqual(['reach', 10]);
  });
});

test.each(['computers', 'COMPUTERS', 'Knowledge (computers)'])(
  'a level-up in “%s” raises the Knowledge that they have',
  (typed) => {
    const play = new Play().hero('Ana', 'Knowledge (Computers) d8', {}, { xp: 5 });
    play.do('Ana', 'advance', { advance: { kind: 'skills', skills: [knowledgeOf(typed)] } });
    expect(play.is('Ana').sheet.skills).toEqual({ 'knowledge:Computers': 10 });
  },
);
