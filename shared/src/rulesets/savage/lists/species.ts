import type { ById } from '../../../engine/records.ts';
import { counted } from '../../../engine/words.ts';
import { byId } from '../../../table/packs.ts';
import { dieName, traitName, type Die } from '../terms.ts';

export interface Species {
  readonly id: string;
  readonly name: string;
  /** Traits that start higher, for free. */
  readonly starts: Readonly<Record<string, Die>>;
  readonly has: readonly string[];
  readonly freeEdges: number;
}

function kin(name: string, has: string[], starts: Species['starts'] = {}, freeEdges = 0): Species {
  return { id: name.toLowerCase().replace('’', '').replace(' ', '-'), name, starts, has, freeEdges };
}

export const species: ById<Species> = byId([
  kin('Human', [], {}, 1),
  kin('Bothan', ['weak', 'alertness'], { agility: 6 }),
  kin('Cerean', ['danger-sense']),
  kin('Droid', ['construct']),
  kin('Duros', ['ace']),
  kin('Gamorrean', ['obese'], { strength: 6 }),
  kin('Ithorian', ['woodsman', 'outsider'], { spirit: 6 }),
  kin('Kel Dor', ['alertness', 'danger-sense', 'breath-mask']),
  kin('Mon Calamari', ['low-light-vision', 'aquatic']),
  kin('Quarren', ['hardy', 'aquatic', 'outsider']),
  kin('Rodian', ['mean'], { agility: 6, tracking: 6 }),
  kin('Sullustan', ['weak', 'low-light-vision'], { agility: 6 }),
  kin('Trandoshan', ['scales', 'low-light-vision']),
  kin('Twi’lek', ['low-light-vision', 'combat-reflexes', 'suggestible']),
  kin('Wookiee', ['berserk', 'mean', 'loyal'], { strength: 6 }),
  kin('Zabrak', ['nerves-of-steel']),
]);

export function describeSpecies(
  { starts, has, freeEdges }: Species,
  features: ById<{ name: string }>,
): string {
  return [
    ...Object.entries(starts).map(([trait, die]) => `${traitName(trait)} ${dieName(die)}`),
    ...has.flatMap((id) => features[id]?.name ?? []),
    ...(freeEdges > 0 ? [counted(freeEdges, 'free edge')] : []),
  ].join(', ');
}
