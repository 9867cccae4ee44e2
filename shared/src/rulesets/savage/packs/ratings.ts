import { isAttribute, isSkill, knowledgeOf, type Die, type Trait } from '../terms.ts';

/** Reads "Shooting d8", "Strength d12+2" or "Knowledge (Law) d6". */
export function ratingFrom(text: string): [Trait, Die] | undefined {
  const [, name = '', sides, plus = 0] = /^(.+?):? d(4|6|8|10|12)(?:(?<=12)\+([1-8]))?$/i.exec(text) ?? [];
  const subject = /^knowledge ?\((.+)\)$/i.exec(name)?.[1];
  const trait = subject ? knowledgeOf(subject) : name.toLowerCase().replace(' ', '-');
  return isAttribute(trait) || isSkill(trait) ? [trait, Number(sides) + Number(plus)] : undefined;
}

export function ratingsFrom(texts: readonly string[]): Record<Trait, Die> {
  return Object.fromEntries(texts.map(ratingFrom).filter((rating) => rating !== undefined));
}
