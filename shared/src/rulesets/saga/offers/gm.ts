import type { Offer } from '../../../engine/offer.ts';
import { listed } from '../../../engine/words.ts';
import { gmMoveIds, gmMoves } from '../../combat/gm-moves.ts';
import { needsRest, whyNoCall, whyNoRest, whyOut } from '../actions.ts';
import { foesAt } from '../content.ts';
import { darkening, whyNoEvil, whyNoTemptation, wisdomOf } from '../dark-side.ts';
import { everyone, fighters, isUp, opponentsOf, party, type Combatant, type View } from '../game.ts';
import { hardEffect } from '../gm-moves.ts';
import { says } from '../stakes.ts';
import { bandNames, most, sideIds, type Band } from '../terms.ts';
import { offer, whyFull } from './turn.ts';

export function startOffer({ game }: View, band: Band): Offer {
  const lacking = sideIds.find((side) => !everyone(game).some((one) => one.side === side && isUp(one)));
  const why = lacking && (lacking === 'foes' ? 'Add a foe first.' : 'Wait for a hero who can act.');
  const foes = everyone(game).filter((one) => one.side === 'foes' && isUp(one));
  const against =
    foes.length > 3 ? `the ${foes.length} foes who are here` : listed(foes.map(({ block }) => block.name));
  const detail = `Starts a fight with ${against || 'the foes'}, at ${bandNames[band]}. Nobody new arrives`;
  const shown = { icon: 'battle', ...says(detail, [{ type: 'bands-set', band, why: 'opening' }]) };
  return offer(
    'next',
    'Roll initiative',
    { type: 'start-fight', band },
    shown,
    game.order ? 'A fight is under way.' : why,
  );
}

export function paceOffers(view: View): Offer[] {
  const ending = {
    icon: 'peace',
    detail: 'For a surrender or an escape. The bands and the order are cleared',
    drastic: true,
  };
  const resting = {
    icon: 'rest',
    ...says(
      'The heroes heal, and get their second wind back',
      everyone(view.game)
        .filter(needsRest)
        .map(({ id, block }) => ({ type: 'rested', who: id, hp: block.hp, step: 0 })),
    ),
  };
  return view.game.order
    ? [offer('finish', 'End the fight', { type: 'end-fight' }, ending)]
    : [offer('pace', 'A new day', { type: 'new-day' }, resting, whyNoRest(view))];
}

export function revealOffers(view: View): Offer[] {
  return Object.values(view.game.hidden).map(({ id, block, count }) =>
    offer(
      'tidy',
      `Reveal ${block.name}${count > 1 ? ` × ${count}` : ''}`,
      { type: 'reveal', group: id },
      { icon: 'watch' },
      whyFull(view, count),
    ),
  );
}

function foeOffers(view: View): Offer[] {
  const crowded = Object.keys(view.game.hidden).length >= most.hidden ? 'Too many are in hiding.' : undefined;
  return Object.entries(foesAt(view.table)).flatMap(([foe, { name }]) => [
    offer(
      view.game.order ? 'more-foes' : 'threat',
      `Add ${name}`,
      { type: 'add-combatants', foe },
      {},
      whyFull(view),
    ),
    offer('hide', `Hide ${name}`, { type: 'add-combatants', foe, hidden: true }, {}, crowded),
  ]);
}

function moveOffers(view: View): Offer[] {
  const [foe] = Object.keys(foesAt(view.table));
  const heroes = party(view)
    .slice(0, 1)
    .map(({ id }) => id);
  return gmMoveIds.flatMap((move) => {
    const { name, icon } = gmMoves[move];
    const arriving = move === 'reinforcements';
    const hard = { type: 'mc-move', move, ...(arriving ? { group: { foe } } : { heroes }) } as const;
    return [
      offer(
        'mc-move',
        name,
        hard,
        { icon, ...hardEffect(view, move, heroes) },
        arriving ? whyFull(view) : undefined,
      ),
      offer('mc-move', name, { type: 'mc-move', move, hard: false }, { icon, ...says('A warning') }),
    ];
  });
}

export function evilOffer(view: View, hero: Combatant): Offer {
  const shown = { icon: 'tempted', character: hero.id, ...darkening(hero) };
  return offer(
    'correct',
    `${hero.block.name} does an evil thing`,
    { type: 'evil-act', who: hero.id },
    shown,
    whyNoEvil(view, hero),
  );
}

function darkOffers(view: View, one: Combatant): Offer[] {
  const { id: who, block } = one;
  const about = { character: who };
  if (one.fallenFrom) {
    const back = { type: 'correct', who, darkSide: wisdomOf(block) - 1 } as const;
    return [offer('rescue', `${block.name} turns back`, back, about)];
  }
  if (!one.seat) return [];
  const temptations = [false, true].map((whispered) =>
    offer(
      'tempt',
      `Tempt ${block.name}${whispered ? ', in a whisper' : ''}`,
      { type: 'tempt', hero: who, whispered },
      about,
      whyNoTemptation(view, one),
    ),
  );
  return [...temptations, evilOffer(view, one)];
}

function offersAbout(view: View, one: Combatant): Offer[] {
  const { id: who, block, cover } = one;
  const about = { character: who };
  return [
    offer(
      'correct',
      `${block.name} ${cover ? 'leaves' : 'has'} cover`,
      { type: 'correct', who, cover: !cover },
      about,
    ),
    offer(
      isUp(one) && one.seat ? 'halt' : 'tidy',
      `Remove ${block.name}`,
      { type: 'remove', who },
      { ...about, drastic: true },
    ),
    ...darkOffers(view, one),
    ...(one.seat
      ? [
          offer(
            'call',
            `Ask ${block.name} for Perception`,
            { type: 'call-check', who, skill: 'Perception', dc: 15 },
            about,
            whyOut(view, one),
          ),
          offer(
            'call',
            `Ask ${block.name} for Endurance`,
            { type: 'call-roll', heroes: [who], skill: 'Endurance', dc: 10 },
            about,
            whyNoCall(view, one),
          ),
        ]
      : []),
  ];
}

function fightOffers({ game }: View): Offer[] {
  const all = fighters(game);
  const current = all.find(({ id }) => id === game.order?.current);
  const last = all.findLast((one) => one !== current);
  if (!current || !last) return [];
  const to = opponentsOf(game, current).map(({ id }) => id);
  const bands: Band[] = to.length > 0 ? ['melee', 'point-blank', 'long'] : [];
  return [
    ...bands.map((band) =>
      offer('bands', `${current.block.name} is at ${bandNames[band]} from every opponent`, {
        type: 'set-bands',
        from: [current.id],
        to,
        band,
      }),
    ),
    offer('correct', `Set ${last.block.name}’s initiative to 20`, {
      type: 'correct',
      who: last.id,
      initiative: 20,
    }),
  ];
}

export function gmOffers(view: View): Offer[] {
  const { oneBand } = view.game.options;
  const openings: Band[] = ['point-blank', 'short', 'medium', 'long'];
  return [
    ...(view.game.order ? fightOffers(view) : openings.map((band) => startOffer(view, band))),
    ...paceOffers(view),
    ...revealOffers(view),
    ...foeOffers(view),
    ...moveOffers(view),
    ...everyone(view.game).flatMap((one) => offersAbout(view, one)),
    offer('settings', oneBand ? 'Shifts cross any bands' : 'Shifts are one band', {
      type: 'set-options',
      oneBand: !oneBand,
    }),
  ];
}
