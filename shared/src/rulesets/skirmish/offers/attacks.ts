import type { OfferGroup } from '../../../engine/offer-groups.ts';
import { closed, type Offer } from '../../../engine/offer.ts';
import { counted, listed, percent, signed } from '../../../engine/words.ts';
import { sizeNames } from '../../../map/map.ts';
import { inchesText, lengthOf, within, type Point } from '../../../map/point.ts';
import type { State } from '../../../table/state.ts';
import { canReact, enemiesOf, nameFor, strideOf, type Game } from '../game.ts';
import * as foretell from '../forecasts.ts';
import type { Volley } from '../intents.ts';
import {
  blastAt,
  flameToward,
  shortBlast,
  wayTo,
  whyBeyond,
  whyNoCharge,
  whyNoPush,
  whyNotFree,
  whyNoThrow,
  type Blast,
} from '../legal.ts';
import { chancesOf, chanceToBeat, trialOf } from '../passes.ts';
import { chanceToPush, sizeOf, slideOf, type Pushed } from '../push.ts';
import type { Figure } from '../schemas.ts';
import {
  aimsOf,
  canBlock,
  diceAt,
  gunsFor,
  missOf,
  oddsOf,
  whyNoShot,
  whyNoShots,
  type Aim,
} from '../shot.ts';
import { reach } from '../terms.ts';
import { outlookOf } from '../outlook.ts';
import { offer } from './offer.ts';

/** Reads "72% to hit", and says how much of that a Jedi would block. */
export function hitting(aims: readonly Aim[]): string {
  const { hit, through } = oddsOf(aims);
  const blocked = aims.some(({ target }) => canBlock(target));
  return `${percent(hit)} to hit${blocked ? `, ${percent(through)} to get past the Jedi` : ''}`;
}

/** Reads "72% to hit. 2 dice, needing 5+: +4 Rep, −1 Crappy Shot, in cover." */
function explained(aims: readonly Aim[]): string {
  const needs = aims.map((aim) => [1, 2, 3, 4, 5, 6].find((face) => missOf(aim, face) === null));
  const faces = listed([...new Set(needs.map((face) => (face ? `${face}+` : 'more than 6')))]);
  const reasons = aims.flatMap(({ modifiers, eight }) => [
    ...modifiers.map(({ source, value }) => `${signed(value)} ${source}`),
    ...eight,
  ]);
  const dice = counted(aims.length, 'die', 'dice');
  return `${hitting(aims)}. ${dice}, needing ${faces}: ${[...new Set(reasons)].join(', ')}.`;
}

function shotOffer(game: Game, figure: Figure, group: OfferGroup, label: string, volleys: Volley[]): Offer {
  const aims = volleys.flatMap(({ targets }, index) => {
    const aimed = targets.flatMap((id) => game.figures[id] ?? []);
    return aimsOf(game, figure, aimed, { twoGuns: volleys.length > 1 }, index === 0);
  });
  const extras = {
    character: figure.id,
    detail: explained(aims),
    forecast: foretell.shots(figure, aims),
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

function meleeOdds(
  game: Game,
  figure: Figure,
  target: Figure,
): { detail: string; odds: { win: number; lose: number } } {
  const [own, theirs] = [trialOf(game, figure, 'melee', target), trialOf(game, target, 'melee', figure)];
  const odds = { win: chanceToBeat(own, theirs), lose: chanceToBeat(theirs, own) };
  const useless =
    figure.blade.impact[target.armour] === 'ne' ? ' Even a win cannot get through that armour.' : '';
  return {
    detail: `${percent(odds.win)} to win the melee, ${percent(odds.lose)} to lose it.${useless}`,
    odds,
  };
}

export function fightOffer(game: Game, figure: Figure, target: Figure): Offer {
  const intent = { type: 'fight', figure: figure.id, target: target.id } as const;
  return offer('fight', `Fight ${target.name}`, 'battle', intent, {
    character: figure.id,
    ...meleeOdds(game, figure, target),
  });
}

function chargeOffer(view: State<Game>, figure: Figure, target: Figure): Offer {
  const { game } = view;
  const label = `Charge ${target.name}`;
  const intent = { type: 'charge', figure: figure.id, target: target.id } as const;
  const why = whyNoCharge(game, figure, target);
  if (why) return offer('charge', label, 'battle', intent, { character: figure.id }, why);
  // The melee is weighed as it will stand, since the charger may outnumber a foe who is fighting already.
  const at = wayTo(game, figure, target, strideOf(figure))?.at(-1) ?? figure.at;
  const [charger, foe] = [
    { ...figure, at, locked: true },
    { ...target, locked: true },
  ];
  const met = { ...game, figures: { ...game.figures, [figure.id]: charger, [target.id]: foe } };
  const { detail, odds } = meleeOdds(met, charger, foe);
  const dare = figure.star ? 1 : outlookOf(view, figure, 'wanting-to-charge', target)('charge');
  const nerve = dare < 1 ? `${percent(dare)} to dare. Then ` : '';
  const shot =
    gunsFor(game, target, figure).length > 0 && canReact(game, target)
      ? ` ${target.name} may fire first.`
      : '';
  return offer('charge', label, 'battle', intent, {
    character: figure.id,
    detail: `${nerve}${detail}${shot}`,
    odds: { ...odds, dare },
  });
}

export function pushOffer(game: Game, figure: Figure, target: Pushed): Offer {
  const [group, label] = ['size' in target ? 'push-object' : 'push', `Push ${target.name}`] as const;
  const intent = { type: 'force-push', figure: figure.id, target: target.id } as const;
  const why = whyNoPush(game, figure, target);
  if (why) return offer(group, label, 'force-push', intent, { character: figure.id }, why);
  const resists = 'jedi' in target && target.jedi;
  const success = chanceToPush(game, figure, target, resists);
  const slide = slideOf(game, figure, target);
  const { path, depth, stoppedBy, struck } = slide;
  const far = inchesText(lengthOf(path.slice(0, 2)));
  const end = depth > 0 ? `, and over a drop of ${inchesText(depth)}` : '';
  const detail = [
    'size' in target && `${sizeNames[sizeOf(target)]}.`,
    `${percent(success)} to send it up to ${far} straight back${end}${resists ? ', if resisted' : ''}.`,
    stoppedBy && `${stoppedBy} stops it there.`,
    struck ? `In the way: ${nameFor(figure, struck)}.` : 'Nobody is in the way.',
  ];
  return offer(group, label, 'force-push', intent, {
    character: figure.id,
    detail: detail.filter(Boolean).join(' '),
    forecast: foretell.slide(slide),
    drastic: struck?.side === figure.side,
    odds: { success },
  });
}

function catches(figure: Figure, { caught }: Blast): string {
  return listed(caught.map((each) => nameFor(figure, each))) || 'nobody';
}

function hitsFriend({ side }: Figure, { caught }: Blast): boolean {
  return caught.some((each) => each.side === side);
}

export function throwOffer(game: Game, figure: Figure, at: Point, label: string): Offer {
  const intent = { type: 'throw', figure: figure.id, at } as const;
  const why = whyNoThrow(game, figure, at);
  if (why) return offer('throw', label, 'destroy', intent, { character: figure.id }, why);
  const [, short = 0, success = 0] = chancesOf(trialOf(game, figure, 'throw'));
  const [aimed, dropped] = [blastAt(game, at), shortBlast(game, figure, at)];
  const backfire = (hitsFriend(figure, aimed) ? success : 0) + (hitsFriend(figure, dropped) ? short : 0);
  const lands =
    aimed.caught.length > 0 ? `${percent(success)} to catch ${catches(figure, aimed)}.` : 'Nobody is there.';
  const falls = short > 0 ? ` ${percent(short)} to fall short and catch ${catches(figure, dropped)}.` : '';
  return offer('throw', label, 'destroy', intent, {
    character: figure.id,
    detail: `${lands}${falls}`,
    forecast: foretell.blasts(short > 0 ? [aimed, dropped] : [aimed]),
    drastic: backfire > 0,
    odds: { success, backfire },
  });
}

export function flameOffer(game: Game, figure: Figure, toward: Point, label: string): Offer {
  const flames = flameToward(game, figure, toward);
  const extras = {
    character: figure.id,
    detail: `Catches ${catches(figure, flames)}.`,
    forecast: foretell.blasts([flames]),
    drastic: hitsFriend(figure, flames),
  };
  return offer(
    'flame',
    label,
    'flame',
    { type: 'flame', figure: figure.id, toward },
    extras,
    whyNotFree(game, figure),
  );
}

function flameAt(game: Game, figure: Figure, { id, name, at }: Figure): Offer {
  const made = flameOffer(game, figure, at, `Flame ${name}`);
  const reaches = flameToward(game, figure, at).caught.some((each) => each.id === id);
  return reaches
    ? made
    : closed(made, whyBeyond(game, figure, at, reach.flame) ?? `The flames cannot reach ${name}.`);
}

/** Every way that a free, active figure has to attack one enemy. Those that it cannot use from here say why. */
export function attacksOn(view: State<Game>, figure: Figure, target: Figure): Offer[] {
  const { game } = view;
  const noShot = figure.guns.length > 0 && whyNoShots(game, figure, target);
  return [
    ...shotsAt(game, figure, target),
    ...(noShot
      ? [{ group: 'shoot', label: `Fire at ${target.name}`, icon: 'fight', why: noShot } as const]
      : []),
    ...(figure.jedi ? [pushOffer(game, figure, target)] : []),
    chargeOffer(view, figure, target),
    ...(figure.gear.includes('detonators')
      ? [throwOffer(game, figure, target.at, `Throw a detonator at ${target.name}`)]
      : []),
    ...(figure.gear.includes('flamethrower') ? [flameAt(game, figure, target)] : []),
  ];
}
