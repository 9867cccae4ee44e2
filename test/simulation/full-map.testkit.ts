import { terrainKinds } from '@cantina/shared/map/map.ts';
import { disc } from '@cantina/shared/map/outline.ts';

/** The referee's intents for a 5150 table at its limits: 72″ by 48″, 200 rocks of 16 corners, and 40 figures a side. */
export const fullMap = [
  { type: 'set-board', width: 72, depth: 48 },
  { type: 'set-battle', scenario: 'own' },
  ...Array.from({ length: 200 }, (_, at) => ({
    type: 'draw-terrain',
    ...terrainKinds.wall,
    outline: disc(
      { x: 2 + 3.5 * (at % 20) + (Math.floor(at / 20) % 2) * 1.7, y: 9 + 3.3 * Math.floor(at / 20) },
      0.9,
    ),
  })),
  ...[0, 1, 2, 3].flatMap((squad) => [
    { type: 'roll-squad', troop: 'stormtrooper', count: 10, at: { x: 8 + 6 * squad, y: 3.5 } },
    { type: 'roll-squad', troop: 'rebel', count: 10, at: { x: 64 - 6 * squad, y: 44.5 } },
  ]),
];
