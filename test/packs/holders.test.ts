import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { derive } from '@cantina/shared/rulesets/savage/building/sheet.ts';
import { describe, expect, test } from 'vitest';
import { sample, Shelf } from './shelf.testkit.ts';

function edited(game: string, ...changes: [from: string, to: string][]): string {
  return changes.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, sample(game));
}

function modifiersOf({ log }: Shelf): string[] {
  const rolled: any = log.at(-1)?.events.find((event) => 'modifiers' in event);
  return rolled.modifiers.map(({ source, value }: any) => `${value} ${source}`);
}

interface Case {
  /** Puts someone from the sample pack on the table. */
  arrive(shelf: Shelf): unknown;
  change: [from: string, to: string];
  holder: string;
  /** What the change shows in, which goes from 1 to 2. */
  measure(shelf: Shelf): unknown;
}

const reedling = {
  type: 'create-hero',
  name: 'Rush',
  species: 'reedling',
  attributes: { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 },
  skills: { shooting: 6 },
  weapons: ['reed-bow'],
  armour: 'shell-vest',
};

const cases: Record<string, Case> = {
  'clone-wars': {
    arrive: (shelf) => shelf.tap('Ana', 'Puddle'),
    change: ['value: +1', 'value: +2'],
    holder: 'Puddle: Mud Sense',
    measure(shelf) {
      shelf.mc({ type: 'move', hero: 'Puddle', move: 'fix' }, [6, 6]);
      return parseInt(modifiersOf(shelf).find((each) => each.endsWith('Mud Sense'))!);
    },
  },
  'the-child': {
    arrive: (shelf) => shelf.tap('Ana', 'Bolt'),
    change: ['value: +1', 'value: +2'],
    holder: 'Bolt: Quick Hands',
    measure(shelf) {
      shelf.mc({ type: 'move', hero: 'Bolt', move: 'act-under-fire' }, [6, 6]);
      return parseInt(modifiersOf(shelf).find((each) => each.endsWith('Quick Hands'))!);
    },
  },
  savage: {
    arrive: (shelf) => shelf.as('Ana', reedling),
    change: ['value: 1', 'value: 2'],
    holder: 'Rush: Mud Runner',
    measure: (shelf) => derive(shelf.one('Rush').sheet).pace - 6,
  },
  saga: {
    arrive: (shelf) => shelf.tap('Ana', 'Tam'),
    change: ['bonus: 1', 'bonus: 2'],
    holder: 'Tam: Tam',
    measure: (shelf) => shelf.one('Tam').block.attacks[0].bonus,
  },
  skirmish: {
    arrive: (shelf) => {
      shelf.mc({ type: 'set-battle', scenario: 'own' });
      shelf.mc({ type: 'recruit', listed: 'snow-scout' });
    },
    change: ['targets: 2', 'targets: 3'],
    holder: 'Snow Scout: Ice Gun',
    measure: (shelf) => shelf.one('Snow Scout').guns[0].targets - 1,
  },
};

function given(game: string): Shelf {
  const shelf = new Shelf(game);
  shelf.join('Ana');
  shelf.add(sample(game));
  cases[game]!.arrive(shelf);
  return shelf;
}

describe.each(rulesets)('a changed pack in $name', ({ id }) => {
  const { change, holder, measure } = cases[id]!;
  const changed = edited(id, change);

  test('leaves its holders alone unless asked', () => {
    const shelf = given(id);
    const { game } = shelf.state;
    expect(shelf.add(sample(id))).toEqual({ updated: [], outdated: [] });
    expect(shelf.add(changed)).toEqual({ updated: [], outdated: [holder] });
    expect(shelf.state.game).toBe(game);
    expect(measure(shelf)).toBe(1);
  });

  test('updates them, even between sessions', () => {
    const shelf = given(id);
    shelf.mc({ type: 'stop-session' });
    expect(shelf.add(changed, 'update')).toEqual({ updated: [holder], outdated: [] });
    expect(shelf.add(changed).outdated).toEqual([]);
    shelf.mc({ type: 'start-session' });
    expect(measure(shelf)).toBe(2);
  });

  test('can update them later, be undone, and go back', () => {
    const shelf = given(id);
    shelf.add(changed, 'keep');
    expect(shelf.add(changed, 'update').updated).toEqual([holder]);
    shelf.mc({ type: 'undo' });
    expect(shelf.add(changed, 'update').updated).toEqual([holder]);
    expect(shelf.add(sample(id), 'update').updated).toEqual([holder]);
    expect(measure(shelf)).toBe(1);
  });
});

describe('in Clone Wars', () => {
  const plusTwo = edited('clone-wars', ['value: +1', 'value: +2']);

  test('the player is told just what happened', () => {
    const shelf = given('clone-wars');
    shelf.add(plusTwo, 'keep');
    expect(shelf.told('Ana')).toEqual([
      'The MC updates the pack “Marsh Wardens 🐸”. Nothing changes yet for Puddle.',
    ]);
    shelf.add(plusTwo, 'update');
    expect(shelf.told('Ana')).toEqual(['Puddle now has the new Mud Sense.']);
  });

  test('a hero in the middle of a choice waits', () => {
    const shelf = given('clone-wars');
    shelf.mc({ type: 'move', hero: 'Puddle', move: 'fix' }, [6, 6]);
    expect(shelf.add(plusTwo, 'update')).toEqual({ updated: [], outdated: ['Puddle: Mud Sense'] });
  });

  test('a playbook brings its new scores and fixed moves, and a score that was set in play stays', () => {
    const shelf = given('clone-wars');
    shelf.correct('Puddle', { scores: { agility: 3 } });
    shelf.add(
      edited(
        'clone-wars',
        ['agility: 1, charisma: 0', 'agility: 2, charisma: 1'],
        ['[Mud Sense]', '[Болото]'],
      ),
      'update',
    );
    expect(shelf.one('Puddle').scores).toMatchObject({ agility: 3, charisma: 1 });
    expect(shelf.told('Ana')[1]).toBe(
      'Puddle now has the new Warden, and learns Болото, and gives up Mud Sense.',
    );
  });

  test('a hidden threat is updated without a word to the players', () => {
    const shelf = given('clone-wars');
    shelf.mc({
      type: 'add-threat',
      name: 'Bog Droids',
      rank: 'minor',
      nature: 'droid',
      count: 3,
      hidden: true,
    });
    const before = shelf.seenBy('Ana');
    shelf.add(edited('clone-wars', ['rank: minor, nature', 'rank: major, nature']), 'update');
    expect(shelf.one('Bog Droids')).toMatchObject({ rank: 'major', count: 3 });
    expect(shelf.seenBy('Ana')).toEqual(before);
  });
});

test('in The Child, hold goes with the last thing that it could buy', () => {
  const shelf = given('the-child');
  shelf.mc({ type: 'add-npc', name: 'Mo' });
  shelf.correct('Bolt', { hold: { move: 'listen-in', on: 'Mo', count: 2 } });
  shelf.add(
    edited('the-child', ['      - { kind: hold, count: 2 }\n', ''], ['    spends:', '    # spends:']),
    'update',
  );
  expect(shelf.one('Bolt').holds).toEqual([]);
  expect(shelf.told('Ana').at(-1)).toBe('The MC updates Bolt’s sheet: the new Listen In.');
});

describe('in Savage Star Wars', () => {
  test('a species, a weapon and armour are renewed, and spent shots stay spent', () => {
    const shelf = given('savage');
    shelf.mc({ type: 'correct', figure: shelf.id('Rush'), ammo: [4] });
    const text = edited(
      'savage',
      ['Agility d6, Swimming d6', 'Agility d8, Climbing d4'],
      ['Aquatic', 'Hardy'],
      ['shots: 6', 'shots: 10'],
      ['protection: 1', 'protection: 3'],
    );
    expect(shelf.add(text, 'update').updated).toEqual(['Rush: Reedling, Reed Bow, Shell Vest']);
    const { sheet, ammo } = shelf.one('Rush');
    expect([sheet.attributes.agility, sheet.skills, ammo, sheet.armour.protection]).toEqual([
      8,
      { shooting: 6, climbing: 4 },
      [8],
      3,
    ]);
    expect(sheet.features.map(({ id }: any) => id)).toEqual(['mud-runner', 'hardy']);
    expect(shelf.add(text).outdated).toEqual([]);
  });

  test('foes take their new stat block, in the open or in wait', () => {
    const shelf = given('savage');
    for (const hidden of [false, true])
      shelf.mc({ type: 'add-foes', foe: 'bog-lurker', count: hidden ? 2 : 1, hidden });
    const text = edited('savage', ['Vigor d8', 'Vigor d12'], ['damage: 2d6', 'damage: 3d6']);
    expect(shelf.add(text, 'update').updated).toHaveLength(3);
    for (const name of ['Bog Lurker', 'Bog Lurker squad'])
      expect(shelf.one(name).sheet).toMatchObject({
        attributes: { vigor: 12 },
        weapons: [{ damage: { dice: 3 }, weight: 0 }, {}],
      });
    expect(JSON.stringify(shelf.seenBy('Ana'))).not.toContain('squad');
    expect(shelf.add(text).outdated).toEqual([]);
  });
});

test('in Saga, what a player changed and what they lost both stay, and numbered foes follow', () => {
  const shelf = given('saga');
  const { id: who, block } = shelf.one('Tam');
  shelf.as('Ana', {
    type: 'change-block',
    who,
    block: { ...block, will: 18, skills: [...block.skills, { name: 'Swim', bonus: 2 }] },
  });
  shelf.mc({ type: 'correct', who, hp: 20 });
  shelf.mc({ type: 'add-combatants', foe: 'crane-bot', count: 2 });
  const text = edited(
    'saga',
    ['hp: 30', 'hp: 40'],
    ['will: 12', 'will: 13'],
    ['bonus: 7', 'bonus: 9'],
    ['reflex: 11', 'reflex: 16'],
  );
  expect(shelf.add(text, 'update').updated).toEqual([
    'Tam: Tam',
    'Crane Bot 1: Crane Bot',
    'Crane Bot 2: Crane Bot',
  ]);
  expect(shelf.one('Tam')).toMatchObject({
    hp: 30,
    block: { hp: 40, will: 18, skills: [{ bonus: 9 }, { name: 'Swim' }] },
  });
  expect(shelf.one('Crane Bot 2').block.reflex).toBe(16);
});

test('in 5150, a figure takes its new Rep and arms where it stands', () => {
  const shelf = given('skirmish');
  const { at } = shelf.one('Snow Scout');
  shelf.add(
    edited('skirmish', ['rep: 4, guns: [Ice Gun]', 'rep: 5, guns: [Laser pistol]'], ['none: 2', 'none: 4']),
    'update',
  );
  expect(shelf.one('Snow Scout')).toMatchObject({
    at,
    rep: 5,
    guns: [{ id: 'laser-pistol' }],
    blade: { impact: { none: 4 } },
  });
});
