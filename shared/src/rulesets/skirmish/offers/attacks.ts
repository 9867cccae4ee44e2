import type { OfferGroup } from '../../../engine/offer-groups.ts';
import type { Offer } from '../../../engine/offer.ts';
import { counted, listed, percent, signed } from '../../../engine/words.ts';
import { sizeNames, type LooseObject } from '../../../map/map.ts';
import { distance, inchesText, within } from '../../../map/point.ts';
import { enemiesOf, type Game } from '../game.ts';
import type { Volley } from '../intents.ts';
import { blastAt, flameToward, whyNoCharge, whyNoPush, whyNoThrow, type Blast } from '../legal.ts';
import { chancesOf, chanceToBeat, pushTrial, trialOf } from '../passes.ts';
import type { Figure } from '../schemas.ts';
import { aimsOf, canBlock, diceAt, gunsFor, missOf, oddsOf, whyNoShot, type Aim } from '../shot.ts';
import { pushes, reach } from '../terms.ts';
import { offer } from './offer.ts';

/** Reads "72% to hit. 2 dice, needing 5+: +4 Rep, −1 Crappy Shot, in cover." */
function explained(aims: readonly Aim[]): string {
  const { hit, through } = oddsOf(aims);
  const needs = aims.map((aim) => [1, 2, 3, 4, 5, 6].find((face) => missOf(aim, face) === null));
  const faces = listed([...new Set(needs.map((face) => (face ? `${face}+` : 'more than 6')))]);
  const reasons = aims.flatMap(({ modifiers, eight }) => [
    ...modifiers.map(({ source, value }) => `${signed(value)} ${source}`),
    ...eight,
  ]);
  const blocked = aims.some(({ target }) => canBlock(target))
    ? `, ${percent(through)} to get past the Jedi`
    : '';
  const dice = counted(aims.length, 'die', 'dice');
  return `${percent(hit)} to hit${blocked}. ${dice}, needing ${faces}: ${[...new Set(reasons)].join(', ')}.`;
}

function shotOffer(game: Game, figure: Figure, group: OfferGroup, label: string, volleys: Volley[]): Offer {
  const aims = volleys.flatMap(({ targets }, index) => {
    const aimed = targets.flatMap((id) => game.figures[id] ?? []);
    return aimsOf(game, figure, aimed, { twoGuns: volleys.length > 1 }, index === 0);
  });
  const extras = {
    character: figure.id,
    detail: explained(aims),
    odds: oddsOf(aims),
    modifiers: aims[0]?.modifiers,
  };
  return offer(group, label, 'fight', { type: 'shoot', figure: figure.id, volleys }, extras);
}

/** The usual shot comes first, in the group `shoot`. Other guns and ways to share the dice follow. */
export function shotsAt(game: Game, figure: Figure, target: Figure): Offer[] {
  const guns = gunsFor(game, figure, target);
  const volleys = guns.map(({ index, gun }) => ({
    gun: index,
    targets: Array.from({ length: diceAt(game, figure, gun, target) }, () => target.id),
  }));
  const [best] = guns;
  if (!best) return [];
  const spread = [target];
  for (const other of best.gun.targets > 1 ? enemiesOf(game, figure) : []) {
    const close = other.id !== target.id && spread.every(({ at }) => within(at, other.at, reach.spread));
    if (close && spread.length < best.gun.targets && !whyNoShot(game, figure, best.gun, other))
      spread.push(other);
  }
  const shared = [{ gun: best.index, targets: spread.map(({ id }) => id) }];
  const other = (label: string, fired: Volley[]): Offer =>
    shotOffer(game, figure, 'other-shot', label, fired);
  return [
    shotOffer(game, figure, 'shoot', `Fire at ${target.name}`, volleys.slice(0, 1)),
    ...guns
      .slice(1)
      .map(({ gun }, at) => other(`Fire the ${gun.name} at ${target.name}`, volleys.slice(at + 1, at + 2))),
    ...(guns.length > 1 ? [other(`Fire two guns at ${target.name}`, volleys.slice(0, 2))] : []),
    ...(spread.length > 1 ? [other(`Fire at ${listed(spread.map(({ name }) => name))}`, shared)] : []),
  ];
}

/** Why a figure with a gun cannot fire it at a target. */
export function whyNoShots(game: Game, figure: Figure, target: Figure): string | undefined {
  const loaded = figure.guns.filter((_, index) => !figure.empty.includes(index));
  const [longest] = loaded.sort((a, b) => b.range - a.range);
  if (longest) return whyNoShot(game, figure, longest, target);
  return figure.guns.length > 0 ? `${figure.name} must reload first.` : `${figure.name} has no gun.`;
}

export function meleeOffer(game: Game, figure: Figure, target: Figure, type: 'charge' | 'fight'): Offer {
  const [own, theirs] = [trialOf(game, figure, 'melee', target), trialOf(game, target, 'melee', figure)];
  const odds = { win: chanceToBeat(own, theirs), lose: chanceToBeat(theirs, own) };
  const detail = `${percent(odds.win)} to win the melee, ${percent(odds.lose)} to lose it.`;
  const label = `${type === 'charge' ? 'Charge' : 'Fight'} ${target.name}`;
  return offer(
    type,
    label,
    'battle',
    { type, figure: figure.id, target: target.id },
    { character: figure.id, detail, odds },
  );
}

export function pushOffer(game: Game, figure: Figure, target: Figure | LooseObject): Offer[] {
  if (whyNoPush(game, figure, target)) return [];
  const size = 'size' in target ? target.size : 'medium';
  const resists = 'jedi' in target && target.jedi;
  const trial = pushTrial(figure, size, resists);
  const [, one = 0, two = 0] = chancesOf(trial);
  const oneWillDo = 'size' in target ? pushes[size].penalty === 0 : target.rep < figure.rep;
  const success = resists
    ? chanceToBeat(trial, trialOf(game, target, 'resist'))
    : two + (oneWillDo ? one : 0);
  const what = 'size' in target ? `${sizeNames[size]}. ` : '';
  const detail = `${what}${percent(success)} to send it up to ${pushes[size].inches}″ straight back${resists ? ', if resisted' : ''}.`;
  const intent = { type: 'force-push', figure: figure.id, target: target.id } as const;
  const group = 'size' in target ? 'push-object' : 'push';
  return [
    offer(group, `Push ${target.name}`, 'force-push', intent, {
      character: figure.id,
      detail,
      odds: { success },
    }),
  ];
}

function catching(
  figure: Figure,
  { caught }: Blast,
  more = '',
): Pick<Offer, 'character' | 'detail' | 'drastic'> {
  const detail = `Catches ${listed(caught.map(({ name }) => name)) || 'nobody'}.${more}`;
  return { character: figure.id, detail, drastic: caught.some(({ side }) => side === figure.side) };
}

/** Everything that a free, active figure can do to one enemy. */
export function attacksOn(game: Game, figure: Figure, target: Figure): Offer[] {
  const { id } = figure;
  const offers = [...shotsAt(game, figure, target), ...pushOffer(game, figure, target)];
  if (!whyNoCharge(game, figure, target)) offers.push(meleeOffer(game, figure, target, 'charge'));
  if (!whyNoThrow(game, figure, target.at)) {
    const [, short = 0, success = 0] = chancesOf(trialOf(game, figure, 'throw'));
    const risky = distance(figure.at, target.at) - reach.short <= reach.blast;
    const falls = ` ${percent(success)} on target, ${percent(short)} to fall ${inchesText(reach.short)} short${risky ? ' and catch the thrower' : ''}.`;
    const extras = {
      ...catching(figure, blastAt(game, target.at), falls),
      odds: { success, backfire: risky ? short : 0 },
    };
    offers.push(
      offer(
        'throw',
        `Throw a detonator at ${target.name}`,
        'destroy',
        { type: 'throw', figure: id, at: target.at },
        extras,
      ),
    );
  }
  const flames = figure.gear.includes('flamethrower') ? flameToward(game, figure, target.at) : undefined;
  if (flames?.caught.some((each) => each.id === target.id)) {
    offers.push(
      offer(
        'flame',
        `Flame ${target.name}`,
        'flame',
        { type: 'flame', figure: id, toward: target.at },
        catching(figure, flames),
      ),
    );
  }
  return offers;
}
