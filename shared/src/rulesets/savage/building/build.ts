import { sum } from '../../../engine/dice.ts';
import { counted, listed, loosely } from '../../../engine/words.ts';
import type { Content } from '../content.ts';
import { giftsOf, held, theForce, type Listing } from '../lists/features.ts';
import type { Build, Pick as Picked } from '../intents.ts';
import { powers, type PowerId } from '../lists/powers.ts';
import type { Feature, Sheet } from '../schemas.ts';
import { blankSheet, dieOn, has } from './sheet.ts';
import type { Species } from '../lists/species.ts';
import * as terms from '../terms.ts';

const { dieName, stepsOf, titled, traitName } = terms;

export interface Budget {
  readonly spent: number;
  readonly of: number;
}

/** A build, counted. With no problems, `sheet` is the hero. */
export interface Reckoning {
  readonly sheet: Sheet;
  readonly attributes: Budget;
  readonly skills: Budget;
  readonly hindrances: Budget;
  readonly powers: Budget;
  readonly problems: readonly string[];
}

/** A listed edge or hindrance by its id, or one that the player wrote. */
export function listingFor(content: Content, pick: Picked): Listing | undefined {
  return typeof pick === 'string' ? content.features[pick] : { id: 'own', ...pick };
}

export function whyNotEdge(
  content: Content,
  sheet: Sheet,
  rank: terms.Rank,
  edge: Listing,
): string | undefined {
  const missing = [
    ...(edge.rank && !terms.reaches(rank, edge.rank) ? [`${titled(edge.rank)} rank`] : []),
    ...Object.entries(edge.traits ?? {})
      .filter(([trait, die]) => dieOn(sheet, trait) < die)
      .map(([trait, die]) => `${traitName(trait)} ${dieName(die)}`),
    ...(edge.edges ?? [])
      .filter((id) => !has(sheet, id))
      .map((id) => content.features[id]?.name ?? titled(id)),
  ];
  return missing.length > 0 ? `${edge.name} needs ${listed(missing)}.` : undefined;
}

export function whyNotPower(rank: terms.Rank, power: PowerId): string | undefined {
  const { name, rank: needed } = powers[power];
  return terms.reaches(rank, needed) ? undefined : `${name} needs ${titled(needed)} rank.`;
}

/** A feature with whatever it brings that the sheet lacks. */
export function gained(content: Content, already: readonly Feature[], listing: Listing): Feature[] {
  const brought = (listing.brings ?? []).filter((id) => !has({ features: [...already] }, id));
  return [held(listing), ...giftsOf(brought, content.features)];
}

export function startOf(kin: Species | undefined, trait: terms.Trait): terms.Die {
  return kin?.starts[trait] ?? (terms.isAttribute(trait) ? 4 : 0);
}

function sheetOf(content: Content, build: Build, kin: Species | undefined, picks: Listing[]): Sheet {
  const innate = Object.entries(kin?.starts ?? {}).filter(([trait]) => terms.isSkill(trait));
  return {
    ...blankSheet,
    kind: kin?.name ?? '',
    look: build.species,
    wild: true,
    attributes: build.attributes,
    skills: { ...Object.fromEntries(innate), ...build.skills },
    // No pick stands in for what an edge brings, so their order cannot matter.
    features: picks.reduce(
      (so, pick) => [
        ...so,
        ...gained(
          content,
          so.filter(({ kind }) => kind === 'gift'),
          pick,
        ),
      ],
      giftsOf(kin?.has ?? [], content.features),
    ),
    powers: build.powers,
    weapons: build.weapons.flatMap((id) => content.weapons[id] ?? []),
    armour: content.armours[build.armour ?? ''] ?? null,
  };
}

function skillCost(sheet: Sheet, skill: string, start: terms.Die): number {
  const [from, to] = [stepsOf(start), stepsOf(dieOn(sheet, skill))];
  const dear = to - Math.max(from, stepsOf(sheet.attributes[terms.linkOf(skill)]));
  return Math.max(0, to - from) + Math.max(0, dear);
}

function repeatsIn(names: readonly string[]): string[] {
  const plain = names.map(loosely);
  return names.filter((name, index) => plain.indexOf(loosely(name)) < index);
}

function over({ spent, of }: Budget): number {
  return Math.max(0, spent - of);
}

function traitProblems(sheet: Sheet, kin: Species | undefined): string[] {
  return [...terms.attributeIds, ...Object.keys(sheet.skills)].flatMap((trait) => {
    const [die, start] = [dieOn(sheet, trait), startOf(kin, trait)];
    if (die > 12) return `${traitName(trait)} can be d12 at most.`;
    if (die < start) return `${traitName(trait)} starts at ${dieName(start)} for a ${kin?.name ?? 'hero'}.`;
    return trait === 'force-use' && !has(sheet, theForce)
      ? 'Force Use needs Arcane Background (The Force).'
      : [];
  });
}

export function reckon(content: Content, build: Build): Reckoning {
  const kin = content.species[build.species];
  const picks = build.features.flatMap((pick) => listingFor(content, pick) ?? []);
  const sheet = sheetOf(content, build, kin, picks);
  const taken = (kind: Feature['kind']): Listing[] => picks.filter((pick) => pick.kind === kind);

  const steps = terms.attributeIds.map((attribute) => {
    const price = attribute === 'strength' && has(sheet, 'weak') ? 2 : 1;
    return price * Math.max(0, stepsOf(build.attributes[attribute]) - stepsOf(startOf(kin, attribute)));
  });
  const attributes = { spent: sum(steps), of: 5 };
  const costs = Object.keys(sheet.skills).map((skill) => skillCost(sheet, skill, startOf(kin, skill)));
  const skills = { spent: sum(costs), of: 15 };
  const edges = over({ spent: taken('edge').length, of: kin?.freeEdges ?? 0 });
  const hindrances = {
    spent: 2 * over(attributes) + 2 * edges + over(skills),
    of: 2 * Math.min(1, taken('major').length) + Math.min(2, taken('minor').length),
  };
  const learnt = picks.filter(({ id }) => id === 'new-power').length;
  const known = { spent: build.powers.length, of: has(sheet, theForce) ? 2 + learnt : 0 };

  const extras = [
    over(attributes) > 0 && counted(over(attributes), 'extra attribute point'),
    edges > 0 && counted(edges, 'edge'),
    over(skills) > 0 && counted(over(skills), 'extra skill point'),
  ].filter((each) => each !== false);
  const unknown =
    picks.length < build.features.length ||
    sheet.weapons.length < build.weapons.length ||
    (build.armour !== null && !sheet.armour);
  const names = [
    ...sheet.features.filter(({ id }) => id !== 'new-power').map(({ name }) => name),
    ...build.powers.map((power) => `The power ${powers[power].name}`),
    ...Object.keys(sheet.skills).map((skill) => `The skill ${traitName(skill)}`),
  ];
  const problems = [
    !kin && 'That species is not at this table.',
    unknown && 'Something on this sheet is not at this table. It may have come from a pack that is gone.',
    ...traitProblems(sheet, kin),
    ...taken('gift').map(({ name }) => `${name} comes only with a species.`),
    ...repeatsIn(names).map((name) => `${name} is on the sheet twice.`),
    taken('major').length > 1 && 'A hero can take one major hindrance.',
    taken('minor').length > 2 && 'A hero can take two minor hindrances.',
    over(hindrances) > 0 &&
      `It takes ${counted(hindrances.spent, 'hindrance point')} to pay for ${listed(extras)}, and your hindrances give ${hindrances.of}.`,
    ...taken('edge').map((edge) => whyNotEdge(content, sheet, 'novice', edge)),
    ...build.powers.map((power) => whyNotPower('novice', power)),
    known.spent !== known.of &&
      (known.of === 0 ? 'Powers need Arcane Background (The Force).' : `Pick exactly ${known.of} powers.`),
  ].filter((problem) => typeof problem === 'string');
  return { sheet, attributes, skills, hindrances, powers: known, problems };
}
