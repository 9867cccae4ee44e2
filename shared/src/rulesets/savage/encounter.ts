import type { Id } from '../../engine/records.ts';
import { terrainKinds, type Board, type Terrain } from '../../map/map.ts';
import type { Point } from '../../map/point.ts';
import { aimed, type Adventure } from '../../table/adventure.ts';

function piece(
  kind: keyof typeof terrainKinds,
  name: string,
  x: number,
  y: number,
  wide: number,
  deep: number,
): Omit<Terrain, 'id'> {
  const outline = [
    { x, y },
    { x: x + wide, y },
    { x: x + wide, y: y + deep },
    { x, y: y + deep },
  ];
  return { ...terrainKinds[kind], name, outline };
}

export const site: { board: Board; entrance: Point; terrain: Omit<Terrain, 'id'>[] } = {
  board: { width: 24, depth: 18, picture: null },
  entrance: { x: 3, y: 9 },
  terrain: [
    piece('cover', 'Water drums', 7, 4, 1, 3),
    piece('cover', 'Stalled cart', 7, 11, 1.5, 3),
    piece('barrier', 'Toll gate', 13, 2, 0.6, 5),
    piece('barrier', 'Toll gate', 13, 11, 0.6, 5),
    piece('wall', 'Pylon Nine', 19, 1, 3, 3),
    piece('wall', 'Control hut', 19, 14, 4, 3),
  ],
};

interface Posted {
  readonly foe: Id;
  readonly count: number;
  readonly distance: number;
  readonly near: Point;
}

/** Two droids and one more for each hero, with heavier help against a large party. */
export function opposition(heroes: number): Posted[] {
  const heavies = { foe: 'battle-droid-v2', count: 2, distance: 16, near: { x: 18, y: 6 } };
  return [
    { foe: 'battle-droid-v1', count: Math.min(8, heroes + 2), distance: 12, near: { x: 15.5, y: 9 } },
    { foe: 'toll-captain', count: 1, distance: 16, near: { x: 20, y: 11 } },
    ...(heroes > 3 ? [heavies] : []),
  ];
}

export const encounter: Adventure = {
  id: 'pylon-nine',
  title: 'The Toll at Pylon Nine',
  pitch: 'One fight. A deserter with a crate of old droids has put a price on the only road to the wells.',
  minutes: 40,
  crawl:
    'The war moved on, and left its droids in the sand.\n\nCaptain Orsk Dray dug them up. Now he holds the one road to the wells, and his toll doubles every week.\n\nToday the water convoy could not pay…',
  scenes: [
    {
      id: 'the-gate',
      title: 'The Toll at Pylon Nine',
      backdrop: 'desert',
      read: 'The convoy stands baking at a gate made of hull plates. Sand-scoured battle droids raise their rifles, all at once, as an aerial on the hut behind them swings round. A man in half a uniform strolls out. “The price has gone up,” he says. “It is now everything.”',
      secret:
        'Every v1 droid runs off the computer in the control hut. Repair or Knowledge (Computers) at the hut, or a called shot at the small aerial, cuts the link and stops them all: tap “Cut the droids’ link”. Dray has a Droideka under a tarpaulin, and is afraid of it.',
      withoutFighting:
        'Dray wants a way off this world more than he wants water. Persuasion with a raise, or any success with an offer of passage, opens the gate.',
      tries: [
        { say: 'I dive behind the drums.', then: 'Move there. On the map, cover counts by itself.' },
        { say: 'Nice uniform. Where is the rest?', then: 'A test of will: Taunt against his Smarts.' },
        { say: 'Why did they all move together?', then: 'Notice. A success spots the aerial.' },
      ],
      villains: [
        {
          name: 'Captain Orsk Dray, the Toll Captain',
          ends: 'He gives up at two wounds, or when his droids stop.',
        },
      ],
      moveOn: 'When the gate is open. Award 2 XP, or 3 if nobody died, and tap The End.',
      cues: [
        {
          kind: 'place',
          label: 'Start the fight, on the map',
          intent: { type: 'start-encounter', map: true },
        },
        {
          kind: 'place',
          label: 'Start the fight, with no map',
          intent: { type: 'start-encounter', map: false },
        },
        {
          kind: 'soft',
          label: 'The tarpaulin stirs',
          intent: {
            type: 'mc-move',
            move: 'reinforcements',
            hard: false,
            text: 'Under a tarpaulin by the hut, something round starts to hum.',
          },
        },
        {
          kind: 'hard',
          label: 'The Droideka wakes',
          intent: {
            type: 'mc-move',
            move: 'reinforcements',
            foe: 'droideka',
            distance: 18,
            text: 'The tarpaulin bursts, and a Droideka unfolds inside its shield!',
          },
        },
        {
          kind: 'hard',
          label: 'A fuel cell blows',
          intent: {
            type: 'mc-move',
            move: 'hurt',
            heroes: [aimed],
            text: 'A stray shot finds the cart’s fuel cell, right beside you!',
          },
        },
        { kind: 'rest', label: 'Award 2 XP', intent: { type: 'award-xp', xp: 2 } },
        { kind: 'rest', label: 'Award 3 XP (if nobody died)', intent: { type: 'award-xp', xp: 3 } },
      ],
    },
  ],
};
