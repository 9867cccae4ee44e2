import type { Id } from '../../engine/records.ts';
import { mayTell, type Doing } from '../../play/option.ts';
import { canFight, canReach } from './attempt.ts';
import { effectsOf, swapBehind } from './effects.ts';
import { foes, friendsOf, natureOf, shipOf, type Hero, type View } from './game.ts';
import type { Attempt, Threat } from './schemas.ts';
import {
  conditions,
  isShipCondition,
  threatConditionIds,
  type Condition,
  type Nature,
  type ShipCondition,
  type ThreatCondition,
} from './terms.ts';

export type Result =
  | { readonly kind: 'destroy'; readonly threat: Id | null; readonly name: string; readonly dice: number }
  | { readonly kind: 'mark'; readonly threat: Id; readonly condition: ThreatCondition }
  | { readonly kind: 'repair'; readonly ship: Id; readonly condition: ShipCondition }
  | { readonly kind: 'cure'; readonly hero: Id; readonly condition: Condition; readonly told: string }
  | {
      readonly kind: 'forward';
      readonly hero: Id;
      readonly value: number;
      readonly source: string;
      readonly optional?: true;
      readonly told: string;
    }
  | { readonly kind: 'inspire'; readonly source: string; readonly told: string }
  | { readonly kind: 'note'; readonly threat: Id; readonly told: string }
  | { readonly kind: 'build'; readonly told: string }
  | { readonly kind: 'story'; readonly told: string };

type Choice = Doing<Result>;

function story(id: string, label: string, detail: string, told: string): Choice {
  return { id, label, detail, icon: id, asks: mayTell('What happens?'), does: { kind: 'story', told } };
}

function build(id: string, label: string, detail: string, told: string): Choice {
  return { id, label, detail, icon: id, asks: mayTell('What is it?'), does: { kind: 'build', told } };
}

function cure(id: string, patient: Hero, condition: Condition, label: string, told: string): Choice {
  const detail = `Ends ${conditions[condition].name}`;
  return {
    id: `${id}:${patient.id}`,
    label,
    detail,
    icon: id,
    does: { kind: 'cure', hero: patient.id, condition, told },
  };
}

const killDice = { minion: 2, minor: 1, moderate: 0 } as const;
const killWords = ['One goes down', 'Roll one die for how many', 'Roll two dice for how many'];

function destroy(id: string, threat: Id | null, name: string, rank: keyof typeof killDice): Choice {
  const dice = killDice[rank];
  const does = { kind: 'destroy', threat, name, dice } as const;
  return { id: `destroy:${id}`, label: `Destroy ${name}`, detail: killWords[dice] ?? '', icon: rank, does };
}

function attacksOn(threat: Threat, inSpace: boolean): Choice[] {
  if (threat.rank === 'npc') return [];
  if (threat.rank !== 'major') return [destroy(threat.id, threat.id, threat.name, threat.rank)];
  return threatConditionIds
    .filter((condition) => !threat.conditions.some((held) => held.condition === condition))
    .filter((condition) => !isShipCondition(condition) || threat.flying || inSpace)
    .map((condition) => ({
      id: `mark:${threat.id}:${condition}`,
      label: `${threat.name}: ${conditions[condition].name}`,
      detail: 'You get +1 against them while it lasts',
      icon: condition,
      does: { kind: 'mark', threat: threat.id, condition },
    }));
}

function fightResults({ game }: View, hero: Hero, attempt: Attempt): Choice[] {
  if (foes(game).length === 0) {
    return [
      destroy('minions', null, 'minions', 'minion'),
      destroy('minor', null, 'minor threats', 'minor'),
      destroy('moderate', null, 'a moderate threat', 'moderate'),
    ];
  }
  const open = foes(game).filter(
    (threat) => canFight(hero, threat) && canReach(hero, threat, attempt.piloting),
  );
  // An aimed roll may have had a bonus, so it must land where it was aimed, while that is still there.
  const aimed = open.filter((threat) => threat.id === attempt.target);
  const attacks = (aimed.length > 0 ? aimed : open).flatMap((threat) => attacksOn(threat, attempt.piloting));
  return attacks.length > 0
    ? attacks
    : [story('press', 'Drive them back', 'They give ground', 'drives them back')];
}

function fixResults(view: View, hero: Hero): Choice[] {
  const own = shipOf(view.game, hero);
  const patients = effectsOf(hero, 'heal').length > 0 ? friendsOf(view, hero) : [];
  return [
    ...(own ? [own] : Object.values(view.game.ships)).flatMap((ship) =>
      ship.conditions.map((condition): Choice => ({
        id: `repair:${ship.id}:${condition}`,
        label: `Repair ${ship.name}`,
        detail: `Ends ${conditions[condition].name}`,
        icon: condition,
        does: { kind: 'repair', ship: ship.id, condition },
      })),
    ),
    ...patients
      .filter((friend) => friend.conditions.includes('injured'))
      .map((friend) => cure('heal', friend, 'injured', `Mend ${friend.name}`, `patches up ${friend.name}`)),
    story('open-door', 'Open a locked door', 'The way is clear', 'opens a locked door'),
    story('shut-down', 'Shut down a system', 'It stops working', 'shuts down a system'),
    story('learn', 'Search a database', 'You learn something important', 'learns something important'),
    build('gadget', 'Build a small gadget', 'It goes with your things', 'builds a gadget'),
    build(
      'invent',
      'Build something new',
      'It takes time, and goes with your things',
      'builds something new',
    ),
  ];
}

function stuntResults(hero: Hero, attempt: Attempt): Choice[] {
  const edge = {
    kind: 'forward',
    hero: hero.id,
    value: 1,
    source: 'The edge',
    told: 'gains the edge',
  } as const;
  return [
    ...(hero.conditions.includes('unarmed')
      ? [cure('weapon', hero, 'unarmed', 'Find a weapon', 'finds a weapon')]
      : []),
    ...(attempt.piloting
      ? [story('pilot', 'Pilot out of trouble', 'You get clear', 'pilots out of trouble')]
      : []),
    { id: 'edge', label: 'Gain the edge', detail: '+1 on your next roll', icon: 'edge', does: edge },
    story('seize', 'Seize something', 'An item, a position or a hostage', 'seizes the moment'),
    story('sneak', 'Sneak somewhere', 'Nobody sees you', 'sneaks past'),
    story('foil', 'Cancel an enemy’s advantage', 'They lose the upper hand', 'spoils the enemy’s advantage'),
  ];
}

function negotiateResults(view: View, hero: Hero, { target }: Attempt, immune: readonly Nature[]): Choice[] {
  const threat = target === null ? undefined : view.game.threats[target];
  const toFriend = target !== null && target in view.game.heroes;
  const friends = friendsOf(view, hero).filter(
    (friend) => (target === null || target === friend.id) && !immune.includes(natureOf(friend)),
  );
  const held = (condition: Condition): Hero[] =>
    friends.filter((friend) => friend.conditions.includes(condition));
  const allies = story('allies', 'Allies agree', 'They accept your terms', 'wins the allies over');
  const enemies = story(
    'enemies',
    'Enemies agree, for now',
    'They accept your terms',
    'talks the enemy round, for now',
  );
  return [
    ...held('tempted').map((friend) =>
      cure('counsel', friend, 'tempted', `Counsel ${friend.name}`, `counsels ${friend.name}`),
    ),
    ...held('angry').map((friend) =>
      cure('calm', friend, 'angry', `Calm ${friend.name}`, `calms ${friend.name}`),
    ),
    ...(threat && threat.rank !== 'npc' ? [] : [allies]),
    ...(toFriend ? [] : [enemies]),
  ];
}

function readResults({ game }: View, hero: Hero, { target }: Attempt): Choice[] {
  const friend = target === null ? undefined : game.heroes[target];
  const threat = target === null ? undefined : game.threats[target];
  const name = (friend ?? threat)?.name ?? 'them';
  const sway = (id: 'aid' | 'hinder', verb: string, value: number, detail: string): Choice => {
    const told = `${id}s ${name}`;
    const shown = { id, label: `${verb} ${name}`, icon: id };
    if (friend && !friend.retired) {
      const source = `${id === 'aid' ? 'Help from' : 'Hindered by'} ${hero.name}`;
      return { ...shown, detail, does: { kind: 'forward', hero: friend.id, value, source, told } };
    }
    const does: Result = threat ? { kind: 'note', threat: threat.id, told } : { kind: 'story', told };
    return { ...shown, detail: 'It may matter later', does };
  };
  const source = `Helping or resisting ${name}`;
  return [
    {
      id: 'insight',
      label: `Understand ${name}`,
      detail: '+1 later, when you help or resist them',
      icon: 'insight',
      does: { kind: 'forward', hero: hero.id, value: 1, source, optional: true, told: `understands ${name}` },
    },
    sway('aid', 'Aid', 1, '+1 on their next roll'),
    sway('hinder', 'Hinder', -1, '−1 on their next roll'),
  ];
}

/** Results that the hero's own moves add. */
function ownResults(view: View, hero: Hero, attempt: Attempt): Choice[] {
  const speeches = friendsOf(view, hero).length > 0 ? effectsOf(hero, 'inspire') : [];
  return [
    ...speeches
      .filter((effect) => effect.for === attempt.move)
      .map(({ move, name }): Choice => ({
        id: `aid:${move}`,
        label: name,
        detail: 'Every other hero gets +1 on their next roll',
        icon: 'aid',
        asks: mayTell('What do you say or do?'),
        does: { kind: 'inspire', source: name, told: `inspires everyone with ${name}` },
      })),
    ...effectsOf(hero, 'extra-result')
      .filter((effect) => effect.for === attempt.move)
      .map(({ move, name, result }, place) => ({
        ...story('talents', result, name, `uses ${name} (${result})`),
        id: `talents:${move}:${place}`,
      })),
  ];
}

/** The results that can apply, as the table stands now. There is always at least one. */
export function resultsFor(view: View, hero: Hero, attempt: Attempt): Choice[] {
  const swap = swapBehind(hero, attempt);
  const byMove = {
    fight: () => fightResults(view, hero, attempt),
    fix: () => fixResults(view, hero),
    stunt: () => stuntResults(hero, attempt),
    negotiate: () => negotiateResults(view, hero, attempt, swap?.notOn ?? []),
    read: () => readResults(view, hero, attempt),
  };
  return [...byMove[attempt.move](), ...ownResults(view, hero, attempt)].filter(
    ({ id }) => id === (swap?.onlyResult ?? id),
  );
}

export function hasExtraKills(hero: Hero): boolean {
  return (
    effectsOf(hero, 'extra-kills').length > 0 ||
    (effectsOf(hero, 'escort-kills').length > 0 && hero.troopers > 0)
  );
}

/** The minion groups that a hero's extra kills could fall on. */
export function extraKillOptions({ game }: View, hero: Hero, { piloting }: Attempt): Doing<Threat>[] {
  return foes(game)
    .filter(
      (threat) => threat.rank === 'minion' && canFight(hero, threat) && canReach(hero, threat, piloting),
    )
    .map((threat) => ({
      id: threat.id,
      label: threat.name,
      detail: `${threat.count} left`,
      icon: 'minion',
      does: threat,
    }));
}
