import type { Labels } from '../../packs/labels.ts';

export const labels: Labels = {
  hp: 'Hit points',
  reflex: 'Reflex Defense',
  fortitude: 'Fortitude Defense',
  will: 'Will Defense',
  size: 'Size and feat bonus to the damage threshold',
  speed: 'Speed in squares',
  forcePoints: 'Force Points',
  hero: 'A hero, with a second wind',
  flyer: 'Can fly',
  vehicle: 'A vehicle',
  preciseShot: 'Has the Precise Shot feat',
  'attacks.kind': 'What sort of weapon?',
  damage: 'Damage, such as 3d6 or 2d8+4',
  band: 'How far from the heroes they stand',
  'cues=fight': 'A fight starts',
  'reinforcements.text': 'What everyone is told',
};
