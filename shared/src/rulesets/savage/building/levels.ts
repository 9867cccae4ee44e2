import { loosely } from '../../../engine/words.ts';
import { gained, listingFor, whyNotEdge, whyNotPower } from './build.ts';
import type { Content } from '../content.ts';
import { theForce } from '../lists/features.ts';
import type { Figure } from '../game.ts';
import type { Advance } from '../intents.ts';
import { powers } from '../lists/powers.ts';
import type { Sheet } from '../schemas.ts';
import { dieOn, has, spelt } from './sheet.ts';
import { dieName, linkOf, rankAt, stepped, titled, traitName, type Rank } from '../terms.ts';

export function levelUpsAt(xp: number): number {
  return xp < 80 ? Math.floor(xp / 5) : 16 + Math.floor((xp - 80) / 10);
}

export function levelUpsLeft({ xp, levelUps }: Figure): number {
  return Math.max(0, levelUpsAt(xp) - levelUps);
}

/** What a level-up comes to. `once` names the thing that cannot be had again at this rank. */
export interface Gain {
  readonly told: string;
  readonly sheet: Sheet;
  readonly cost: number;
  readonly once: string | null;
}

function raiseSkills(sheet: Sheet, picked: readonly string[]): Gain | string {
  const skills = picked.map((skill) => spelt(sheet.skills, skill));
  const isBelow = (skill: string): boolean =>
    dieOn(sheet, skill) > 0 && dieOn(sheet, skill) < sheet.attributes[linkOf(skill)];
  if (skills.length === 2 && (skills[0] === skills[1] || !skills.every(isBelow))) {
    return 'To raise two skills, pick two that you have, each below its attribute.';
  }
  if (skills.some((skill) => dieOn(sheet, skill) >= 12)) return 'A skill stops at d12.';
  if (skills.includes('force-use') && !has(sheet, theForce))
    return 'Force Use needs Arcane Background (The Force).';
  const raised = skills.map((skill): [string, number] => [skill, stepped(dieOn(sheet, skill), 1)]);
  return {
    told: raised.map(([skill, die]) => `${traitName(skill)} ${dieName(die)}`).join(' and '),
    sheet: { ...sheet, skills: { ...sheet.skills, ...Object.fromEntries(raised) } },
    cost: 1,
    once: null,
  };
}

/** How many powers must be picked along with an edge. */
export function powersWith(edge: string): number {
  return edge === theForce ? 2 : edge === 'new-power' ? 1 : 0;
}

function takeEdge(
  content: Content,
  sheet: Sheet,
  rank: Rank,
  advance: Advance & { kind: 'edge' },
): Gain | string {
  const edge = listingFor(content, advance.edge);
  if (edge?.kind !== 'edge') return 'That is not an edge at this table.';
  const repeats = edge.id === 'new-power' || edge.id === 'power-points';
  if (!repeats && sheet.features.some(({ name }) => loosely(name) === loosely(edge.name))) {
    return `${edge.name} is on the sheet already.`;
  }
  // One taken at creation was no level-up, so `once` does not know of it.
  if (edge.id === 'power-points' && rank === 'novice' && has(sheet, edge.id))
    return 'Power Points can be taken once a rank.';
  const fresh = [...new Set(advance.powers)].filter((power) => !sheet.powers.includes(power));
  const wanted = powersWith(edge.id);
  const why =
    whyNotEdge(content, sheet, rank, edge) ?? fresh.map((power) => whyNotPower(rank, power)).find(Boolean);
  if (why) return why;
  if (fresh.length !== wanted) {
    return `${edge.name} comes with ${['no new power', 'one new power', 'two new powers'][wanted]}.`;
  }
  return {
    told: [edge.name, ...fresh.map((power) => powers[power].name)].join(', '),
    sheet: {
      ...sheet,
      features: [...sheet.features, ...gained(content, sheet.features, edge)],
      powers: [...sheet.powers, ...fresh],
    },
    cost: 1,
    once: edge.id === 'power-points' ? `power-points:${rank}` : null,
  };
}

function gainOf(content: Content, { sheet, taint }: Figure, rank: Rank, advance: Advance): Gain | string {
  switch (advance.kind) {
    case 'edge':
      return takeEdge(content, sheet, rank, advance);
    case 'skills':
      return raiseSkills(sheet, advance.skills);
    case 'atone':
      return taint > 0
        ? { told: 'one less Taint', sheet, cost: 1, once: null }
        : 'There is no Taint to lose.';
    case 'attribute': {
      const { attribute } = advance;
      const die = stepped(sheet.attributes[attribute], 1);
      if (die > 12) return 'An attribute stops at d12.';
      return {
        told: `${titled(attribute)} ${dieName(die)}`,
        sheet: { ...sheet, attributes: { ...sheet.attributes, [attribute]: die } },
        cost: attribute === 'strength' && has(sheet, 'weak') ? 2 : 1,
        once: `attribute:${rank}`,
      };
    }
  }
}

/** Level-ups are spent in the order that they were earned, so saving them up skips no rank. */
export function rankOfNext({ levelUps }: Figure): Rank {
  return rankAt(5 * (levelUps + 1));
}

/** What a hero would gain, or why they cannot. */
export function weighAdvance(content: Content, hero: Figure, advance: Advance): Gain | string {
  if (levelUpsLeft(hero) === 0) return `${hero.name} has no level-up to spend.`;
  const gain = gainOf(content, hero, rankOfNext(hero), advance);
  if (typeof gain === 'string') return gain;
  if (gain.once && hero.once.includes(gain.once)) {
    return `${advance.kind === 'attribute' ? 'An attribute step' : 'Power Points'} can be taken once a rank.`;
  }
  return gain.cost > levelUpsLeft(hero) ? 'A Strength step costs a Weak hero two level-ups.' : gain;
}
