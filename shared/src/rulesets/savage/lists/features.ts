import type { ById } from '../../../engine/records.ts';
import { signed } from '../../../engine/words.ts';
import { byId } from '../../../table/packs.ts';
import type { Bonus, Feature } from '../schemas.ts';
import { circumstances, knowledgeOf, traitName, type Circumstance, type Die, type Rank } from '../terms.ts';

/** An edge, a hindrance or a species' gift, as it is listed before anyone has it. */
export interface Listing extends Feature {
  readonly rank?: Rank | undefined;
  readonly traits?: Readonly<Record<string, Die>> | undefined;
  readonly edges?: readonly string[] | undefined;
  /** Features that come with it, and earn no points. */
  readonly brings?: readonly string[] | undefined;
}

function plus(value: number, to: string[], when?: Circumstance): Bonus[] {
  return to.map((each) => ({ to: each, value, ...(when && { when }) }));
}

type More = Partial<Omit<Listing, 'id' | 'name' | 'text'>>;

function listing(kind: Feature['kind']): (name: string, text: string, more?: More) => Listing {
  return (name, text, more) => {
    const id = name.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');
    return { id, name, kind, text, bonuses: [], ...more };
  };
}

const edge = listing('edge');
const minor = listing('minor');
const gift = listing('gift');

export const theForce = 'arcane-background-the-force';

export const features: ById<Listing> = byId([
  edge('Arcane Background (The Force)', 'Opens Force Use, with two powers.', {
    bonuses: plus(10, ['power-points']),
  }),
  edge('Jedi', 'Wields a lightsaber with no penalty, under a vow and a Master.', {
    edges: [theForce],
    brings: ['vow', 'connections'],
  }),
  edge('Lightsaber Defense', 'An action and a Fighting roll make shots at you harder, and some rebound.', {
    edges: ['jedi'],
  }),
  edge('Improved Lightsaber Defense', 'Your defence also covers allies within 2″.', {
    rank: 'seasoned',
    edges: ['lightsaber-defense'],
  }),
  edge('Bounty Hunter', 'Studies the quarry before the chase.', {
    rank: 'seasoned',
    traits: { smarts: 6, tracking: 8 },
    bonuses: plus(2, ['tracking', 'streetwise', 'knowledge'], 'quarry'),
  }),
  edge('Slicer', 'Talks to machines.', {
    traits: { smarts: 8, [knowledgeOf('Computers')]: 8 },
    bonuses: plus(2, ['investigation', 'knowledge', 'repair'], 'computer'),
  }),
  edge('Power Points', 'Can be taken once a rank.', {
    edges: [theForce],
    bonuses: plus(5, ['power-points']),
  }),
  edge('New Power', 'One more Force power.', { edges: [theForce] }),
  edge('Ace', 'May soak for a vehicle they are aboard, at −2.', {
    traits: { agility: 8 },
    bonuses: plus(2, ['boating', 'driving', 'piloting']),
  }),
  edge('Alertness', 'Misses very little.', { bonuses: plus(2, ['notice']) }),
  edge('Ambidextrous', 'No off-hand penalty.', { traits: { agility: 8 } }),
  edge('Berserk', 'When hurt, rolls Smarts or flies into a rage.'),
  edge('Combat Reflexes', 'Quick to rally.', { rank: 'seasoned', bonuses: plus(2, ['recovery']) }),
  edge('Connections', 'Knows someone who can help.'),
  edge('Danger Sense', 'Notice at −2 to start an ambush on Hold.'),
  edge('Nerves of Steel', 'Ignores 1 of the wound penalty.', { traits: { vigor: 8 } }),
  edge('Two-Fisted', 'An attack with each hand counts as one action.', { traits: { agility: 8 } }),
  edge('Woodsman', 'At home outdoors.', {
    traits: { spirit: 6, survival: 8, tracking: 8 },
    bonuses: plus(2, ['tracking', 'survival', 'stealth'], 'wild'),
  }),
  minor('Loyal', 'Never leaves a friend behind.'),
  minor('Mean', 'Short of temper and of manners.', { bonuses: plus(-2, ['charisma']) }),
  minor('Obese', 'Runs with a d4.', { bonuses: [...plus(1, ['toughness']), ...plus(-1, ['pace'])] }),
  minor('Outsider', 'Treated as a stranger almost everywhere.', { bonuses: plus(-2, ['charisma']) }),
  listing('major')('Vow', 'Bound by a promise that comes before everything.'),
  gift('Aquatic', 'Breathes and moves freely under water.'),
  gift('Breath Mask', 'Needs a mask and eye filters away from home.'),
  gift('Construct', 'No wound penalty or called-shot damage. Mended by Repair.', {
    bonuses: plus(2, ['recovery']),
  }),
  gift('Control Link', 'Cannot act without its link to the control computer.'),
  gift('Hardy', 'Built to take a blow.', { bonuses: plus(1, ['toughness']) }),
  gift('Low Light Vision', 'No penalty in dim or dark places.'),
  gift('Scales', 'A thick hide.', { bonuses: plus(1, ['armour']) }),
  gift('Suggestible', 'Easily swayed.', { bonuses: plus(-1, ['resisting']) }),
  gift('Weak', 'A Strength step costs 2 points at creation, and two level-ups later.'),
  gift('Wheel Form', 'An action curls it up to roll at Pace 12, or unfolds it.'),
]);

/** The copy that a sheet keeps, so that a changed pack never changes a hero. */
export function held({ id, name, kind, text, bonuses }: Listing, as = kind): Feature {
  return { id, name, kind: as, text, bonuses };
}

export function giftsOf(ids: readonly string[], from = features): Feature[] {
  return ids.flatMap((id) => (from[id] ? held(from[id], 'gift') : []));
}

const statNames: Readonly<Record<string, string>> = {
  recovery: 'to recover from Shaken',
  resisting: 'to resist mind powers and tests of will',
};

export function bonusName(to: string): string {
  return statNames[to] ?? traitName(to);
}

export function describeFeature({ text, bonuses }: Pick<Feature, 'text' | 'bonuses'>): string {
  const told = bonuses.map(({ to, value }) => `${signed(value)} ${bonusName(to)}`).join(', ');
  const when = bonuses.find((bonus) => bonus.when)?.when;
  return [told && `${told}${when ? ` ${circumstances[when]}` : ''}.`, text].filter(Boolean).join(' ');
}
