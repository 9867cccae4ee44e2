import { sum } from '../../../engine/dice.ts';
import type { Modifier } from '../../../engine/modifier.ts';
import { isJoker } from '../cards.ts';
import { keyOf, playerOf, present, vehicleOf, type Figure, type Game } from '../game.ts';
import type { PowerId } from '../lists/powers.ts';
import type { Effect, Test } from '../schemas.ts';
import { bonusesTo, derive, dieOn, has, type Derived } from '../building/sheet.ts';
import type { Check, PlainCheck } from '../steps.ts';
import { dieAt, helmSkills, linkOf, stepsOf, type Circumstance, type Die, type Trait } from '../terms.ts';

// A figure's values as they stand now, with wounds, powers and rage.

export function effectsOn(game: Game, { id }: Figure, power: PowerId): Effect[] {
  return present(game)
    .filter(({ effects }) => effects.length > 0)
    .flatMap(({ effects }) => effects.filter((effect) => effect.on === id && effect.power === power));
}

/** Two castings of one power do not add up. */
function strongest(effects: readonly Effect[]): number {
  return Math.max(0, ...effects.map(({ amount }) => amount));
}

export function dieOf(game: Game, figure: Figure, trait: Trait): Die {
  const rolled = trait === 'common-knowledge' ? 'smarts' : trait;
  const by = (power: PowerId): number =>
    strongest(effectsOn(game, figure, power).filter((effect) => effect.trait === rolled));
  const raised = stepsOf(dieOn(figure.sheet, rolled)) + by('boost-trait');
  return dieAt(raised === 0 ? 0 : Math.max(1, raised - by('lower-trait')));
}

function woundPenalty({ sheet, wounds, raging }: Figure): number {
  if (raging || has(sheet, 'construct')) return 0;
  return Math.max(0, wounds - Number(has(sheet, 'nerves-of-steel')));
}

/** 0 for none, 1 for a success and 2 for a raise. */
export function speedOf(game: Game, figure: Figure): number {
  return strongest(effectsOn(game, figure, 'speed'));
}

export function valuesOf(game: Game, figure: Figure): Derived {
  const { sheet, raging, criticals } = figure;
  const now = (trait: Trait): Die => dieOf(game, figure, trait);
  const usual = derive({
    ...sheet,
    attributes: { ...sheet.attributes, vigor: now('vigor'), strength: now('strength') },
    skills: { fighting: now('fighting') },
  });
  const armour = strongest(effectsOn(game, figure, 'armor'));
  const able = Math.max(1, (figure.rolling ? 12 : usual.pace) - (sheet.vehicle ? 0 : woundPenalty(figure)));
  const halvings =
    Number(figure.shaken) + criticals.filter((hit) => hit === 'engine' || hit === 'drive').length;
  return {
    ...usual,
    pace: (able * (speedOf(game, figure) > 0 ? 2 : 1)) / 2 ** halvings,
    parry: usual.parry - (raging ? 2 : 0),
    toughness: usual.toughness + armour + (raging ? 2 : 0),
    armour: usual.armour + armour,
  };
}

/** A modifier, unless it comes to nothing. */
export function part(source: string, value: number | false): Modifier[] {
  return value ? [{ source, value }] : [];
}

export function jokerPart(game: Game, { unit }: Figure): Modifier[] {
  return part('Joker', isJoker(game.cards[unit]) && 2);
}

export interface Rolling {
  readonly modifiers?: readonly Modifier[];
  readonly when?: readonly Circumstance[] | undefined;
  readonly target?: number | undefined;
  readonly count?: number;
  readonly wild?: boolean;
}

/** The one path by which a trait roll gets its dice and modifiers. */
function testFor(game: Game, figure: Figure, trait: Trait, rolling: Rolling = {}): Test {
  const { sheet } = figure;
  const die = dieOf(game, figure, trait);
  const bodily = linkOf(trait) === 'agility' || linkOf(trait) === 'strength';
  const controls = (vehicleOf(game, figure) ?? figure).criticals.filter((hit) => hit === 'controls').length;
  return {
    sides: Math.max(4, Math.min(12, die)),
    count: rolling.count ?? 1,
    wild: rolling.wild ?? sheet.wild,
    modifiers: [
      ...part('Unskilled', die === 0 && -2),
      ...part('Above d12', die > 12 && die - 12),
      ...bonusesTo(sheet, trait, rolling.when),
      ...part('Charisma', (trait === 'persuasion' || trait === 'streetwise') && derive(sheet).charisma),
      ...part('Wounds', -woundPenalty(figure)),
      ...part('Load', bodily && valuesOf(game, figure).loadPenalty),
      ...part('Berserk', figure.raging && (trait === 'fighting' || trait === 'strength') && 2),
      ...part('Damaged controls', helmSkills.includes(trait) && -controls),
      ...jokerPart(game, figure),
      ...(rolling.modifiers ?? []),
    ],
    target: rolling.target ?? 4,
    opposed: false,
  };
}

/** A roll for its own sake goes by its trait, less any subject. Any other goes by what it is for. */
export function kindOfRoll(trait: Trait, { kind }: Check['goal']): string {
  return kind === 'plain' ? trait.replace(/[^a-z].*/s, '') : kind;
}

/** `doing` finishes the sentence "Kesh rolls Vigor…". */
export function checkFor(
  game: Game,
  figure: Figure,
  [trait, doing]: [Trait, string],
  goal: PlainCheck['goal'],
  rolling: Rolling & { readonly key?: string } = {},
): PlainCheck {
  const test = testFor(game, figure, trait, rolling);
  return {
    figure: figure.id,
    trait,
    doing,
    test,
    key: rolling.key ?? keyOf(figure, kindOfRoll(trait, goal)),
    goal,
  };
}

/** The GM's figures spend their own bennies first, and then the GM's. */
export function benniesOf(game: Game, figure: Figure): number {
  return sum([figure.bennies, playerOf(figure) === null ? game.gmBennies : 0]);
}

/** Whether a roll or a wound stops to offer a benny. For Extras that is a setting, as there are so many. */
export function isOfferedBennies(game: Game, figure: Figure): boolean {
  return benniesOf(game, figure) > 0 && (figure.sheet.wild || game.settings.extrasBennies);
}
