import { need, type Id } from '../../engine/records.ts';
import { capital, counted, sentence } from '../../engine/words.ts';
import { fightSoFar, tellFightEnd, tellMcMove } from '../../storybook/common.ts';
import { inThePast, quoted, some, the } from '../../storybook/phrases.ts';
import type { Circumstances, Telling, Told, Wording } from '../../storybook/telling.ts';
import type { EventOf, GameEvent } from './events.ts';
import { natureOf, type Game } from './game.ts';
import { isMcMove, mcMoves } from './mc-moves.ts';
import { stageSetup } from './stage.ts';
import type { MoveId } from './terms.ts';

type Setting = Circumstances<Game, GameEvent>;

function nameIn(game: Game, id: Id | null | undefined): string | undefined {
  const threat = game.threats[id ?? ''];
  return threat ? the(threat.name, threat.count) : game.heroes[id ?? '']?.name;
}

function attempt(move: MoveId, aim: string | undefined): { worked: string; failed: Wording } {
  return {
    fight: {
      worked: `took on ${aim ?? 'the enemy'}`,
      failed: [
        `missed ${aim ?? 'the enemy'} completely`,
        `attacked ${aim ?? 'the enemy'} with no luck at all`,
      ],
    },
    stunt: {
      worked: 'pulled off a daring stunt',
      failed: ['tried a daring stunt that went all wrong', 'was a little too daring'],
    },
    fix: { worked: 'got to work with the tools', failed: 'tried a clever fix that did not work' },
    negotiate: {
      worked: `found the right words${aim ? ` for ${aim}` : ''}`,
      failed: aim ? `could not talk ${aim} round` : 'could not find the right words',
    },
    read: {
      worked: `took a good look at ${aim ?? 'things'}`,
      failed: `could not make ${aim ?? 'anyone'} out`,
    },
  }[move];
}

function tellRoll(event: EventOf<'move-rolled' | 'move-granted'>, game: Game): Told {
  const { move, target } = event.roll.attempt;
  const rolled = event.type === 'move-rolled';
  const missed = rolled && event.roll.band === 'miss';
  const { worked, failed } = attempt(move, nameIn(game, target));
  return {
    who: event.hero,
    whom: target ?? undefined,
    subject: nameIn(game, event.hero),
    words: missed ? failed : worked,
    setback: missed,
    attempt: rolled || event.how === 'just-works' ? 'first' : 'again',
    sort: `${move} ${missed}`,
    counts: { 'Rolls made': Number(rolled) },
    worth: 2,
  };
}

function resultWords(
  { result, told }: EventOf<'result-chosen'>,
  aim: string | undefined,
): Wording | undefined {
  const words: Readonly<Record<string, Wording>> = {
    seize: aim
      ? [`took ${aim} completely by surprise`, `was too quick for ${aim}`]
      : ['pulled off a daring stunt', 'went for it, and it worked', 'was quick, and it paid off'],
    edge: [`got the upper hand${aim ? ` over ${aim}` : ''}`, 'found just the right spot'],
    sneak: [`sneaked past${aim ? ` ${aim}` : ''} unseen`, 'slipped by without a sound'],
    foil: [`spoiled ${aim ? `the plans of ${aim}` : 'the enemy’s plans'}`, 'turned the tables'],
    pilot: ['flew clear of the danger', 'piloted the ship out of trouble'],
    press: `drove ${aim ?? 'the enemy'} back`,
    weapon: 'found a new weapon',
    'open-door': ['got a locked door open', 'found the way through a locked door'],
    'shut-down': ['pulled the plug on a whole system', 'found the off switch'],
    learn: ['dug up something important', 'searched the computer, and learnt something important'],
    gadget: 'built a gadget',
    invent: 'invented something new',
    allies: [`won ${aim ?? 'everyone'} over`, `got ${aim ?? 'the others'} to agree`],
    enemies: [`talked ${aim ?? 'the enemy'} round`, `got ${aim ?? 'the enemy'} to listen`],
    farewell: 'said farewell',
  };
  return (
    words[result] ??
    (told
      ? inThePast(told)
          .replace(/ them$/, ' someone')
          .replace(/ \(.*\)$/, '')
      : undefined)
  );
}

function tellResult(event: EventOf<'result-chosen'>, { view: { game }, earlier }: Setting): Told {
  const { hero, result, text } = event;
  const roll = earlier.findLast((each) => each.type === 'move-rolled' || each.type === 'move-granted');
  const whom = (roll?.hero === hero && roll.roll.attempt.target) || undefined;
  const subject = need(game.heroes, hero).name;
  const usual = ['counsel', 'heal', 'calm', 'enemies', 'gadget', 'invent'].includes(result)
    ? 6
    : result === 'edge'
      ? 3
      : 4;
  const words = resultWords(event, nameIn(game, whom));
  return {
    who: hero,
    whom,
    subject,
    words,
    quote: quoted(subject, text),
    sort: result,
    kind: result === 'gadget' || result === 'invent' ? 'treasure' : undefined,
    worth: text ? 8 : words ? usual : 0,
  };
}

function tellHit({ hero, threat, name, source, destroyed, left }: EventOf<'threat-hit'>, game: Game): Told {
  const { count = 0, rank } = game.threats[threat ?? ''] ?? {};
  const finished = threat !== null && left === 0;
  const all =
    destroyed === 1 ? the(name) : destroyed === 2 ? `the last two ${name}` : `the last ${destroyed} ${name}`;
  const part =
    destroyed > 1 ? some(name, destroyed) : name.startsWith('a ') ? name : `one of ${the(name, 2)}`;
  const victims = finished ? (count === 1 && /s$/.test(name) ? `the last of ${the(name, 2)}` : all) : part;
  const verbs =
    natureOf(need(game.heroes, hero)) === 'jedi'
      ? ['cut down', 'sent {} flying', 'toppled']
      : ['blasted', 'knocked over', 'sent {} flying'];
  const words = (finished ? ['finished off', 'put an end to', 'brought down'] : verbs).map(
    (verb) =>
      `${(verb.includes('{}') ? verb : `${verb} {}`).replace('{}', () => victims)}${source && ` with ${source}`}`,
  );
  return {
    who: hero,
    whom: threat ?? undefined,
    subject: nameIn(game, hero),
    words,
    sort: finished ? 'finish' : 'hit',
    fells: finished,
    fate: finished ? 'beaten' : undefined,
    counts: { 'Enemies beaten': destroyed },
    // The blow that finishes a group always outranks those that wore it down.
    worth: finished ? (rank === 'moderate' || destroyed > 1 ? 7 : 6) : Math.min(5.5, 3 + destroyed / 4),
  };
}

const marks = {
  angry: 'made {} lose all patience',
  injured: 'landed a real blow on {}',
  unarmed: 'knocked the weapon away from {}',
  tempted: 'shook the resolve of {}',
  'guns-jammed': 'jammed the guns of {}',
  'hyperdrive-broken': 'broke the hyperdrive of {}',
  'shields-down': 'knocked out the shields of {}',
};
const ailments = {
  angry: 'got very cross',
  injured: ['got hurt', 'took a nasty knock'],
  unarmed: 'was left with no weapon',
  tempted: 'felt the pull of the Dark Side',
};
const damage = { 'guns-jammed': 'guns', 'hyperdrive-broken': 'hyperdrive', 'shields-down': 'shields' };

function tellThreat(event: EventOf<'threat-changed' | 'threat-removed'>, game: Game): Told | undefined {
  const old = need(game.threats, event.type === 'threat-changed' ? event.threat.id : event.threat);
  const major = old.rank === 'major';
  const told = { whom: old.id, subject: the(old.name, old.count), crowns: true };
  if (event.type === 'threat-changed') {
    const { rank, name, count } = event.threat;
    if ((old.rank === 'npc') === (rank === 'npc')) return undefined;
    if (rank !== 'npc')
      return {
        ...told,
        crowns: false,
        words: 'turned against the heroes!',
        setback: true,
        fate: 'turned',
        worth: 8,
      };
    const renamed = name === old.name ? '' : `, known from then on as ${name}`;
    const words = `stopped being ${count > 1 ? 'enemies, and became friends' : 'an enemy, and became a friend'}${renamed}!`;
    return { ...told, words, fate: 'befriended', worth: major ? 10 : 9 };
  }
  if (event.how === 'flees')
    return { ...told, words: ['ran away!', 'turned tail and fled!'], fate: 'fled', worth: major ? 9 : 5 };
  if (event.how !== 'falls') return undefined;
  const counts = { 'Enemies beaten': old.rank === 'npc' ? 0 : old.count };
  const words = `${old.count > 1 ? 'were' : 'was'} defeated${major ? ' at last!' : ''}`;
  return { ...told, words, fate: 'beaten', counts, worth: major ? 9 : 5 };
}

function leaving(how: string): string {
  const known: Readonly<Record<string, string>> = {
    'Join the Dark Side': 'fell to the Dark Side',
    Redeployed: 'left for a new posting',
    'New Model': 'made way for a new model',
  };
  return known[how] ?? (/^Retired?$/.test(how) ? 'left the story' : `left the story: ${how}`);
}

function tellHero(event: Extract<GameEvent, { hero: Id }>, game: Game): Told | undefined {
  const hero = game.heroes[event.hero];
  if (!hero) return undefined;
  const told = { who: hero.id, subject: hero.name };
  const setback = (words: Wording, worth: number): Told => ({ ...told, words, worth, setback: true });
  switch (event.type) {
    case 'threat-marked': {
      const words = marks[event.condition].replace('{}', () => nameIn(game, event.threat) ?? 'the enemy');
      return { ...told, whom: event.threat, words, worth: 7 };
    }
    case 'cost-paid':
      if (event.cost !== 'other' || event.imposed) return undefined;
      return { ...setback('paid a price', event.text ? 5 : 1), quote: quoted(hero.name, event.text) };
    case 'condition-gained':
      return event.delayed ? undefined : { ...setback(ailments[event.condition], 2), sort: event.condition };
    case 'consciousness-set':
      return event.unconscious
        ? setback('was knocked out', 6)
        : { ...told, words: 'woke up again', worth: 3 };
    case 'separation-set':
      return event.separated
        ? setback('was cut off from the others', 4)
        : { ...told, words: 'found the others again', worth: 3 };
    case 'escort-set': {
      const lost = hero[event.kind] - event.count;
      return event.why === 'lost' && lost > 0
        ? setback(`lost ${counted(lost, event.kind.slice(0, -1))}`, 2)
        : undefined;
    }
    case 'padawan-set':
      if (!event.padawan || hero.padawan) return undefined;
      return { ...told, words: `took ${event.padawan.name} as a Padawan`, worth: 7 };
    case 'hero-retired':
      return { ...told, words: leaving(event.how), worth: event.how === 'Retired' ? 4 : 9 };
    default:
      return undefined;
  }
}

function tell(event: GameEvent, setting: Setting): Told | undefined {
  const { game } = setting.view;
  const ship = (id: Id): Pick<Told, 'whom' | 'subject'> => ({
    whom: id,
    subject: the(need(game.ships, id).name),
  });
  switch (event.type) {
    case 'move-rolled':
    case 'move-granted':
      return tellRoll(event, game);
    case 'result-chosen':
      return tellResult(event, setting);
    case 'threat-hit':
      return tellHit(event, game);
    case 'threat-changed':
    case 'threat-removed':
      return tellThreat(event, game);
    case 'threat-grew': {
      const { name } = need(game.threats, event.threat);
      return { whom: event.threat, words: `${event.by} more of ${the(name, 2)} poured in.`, worth: 2 };
    }
    case 'mc-moved':
      return tellMcMove(
        event,
        (id) => nameIn(game, id) ?? '',
        isMcMove(event.move) ? mcMoves[event.move] : undefined,
      );
    case 'ship-damaged':
      return { ...ship(event.ship), words: `lost its ${damage[event.condition]}`, setback: true, worth: 3 };
    case 'ship-repaired': {
      const fixer = setting.earlier.findLast((each) => each.type === 'result-chosen')?.hero;
      const { whom, subject: name } = ship(event.ship);
      const part = damage[event.condition];
      return fixer
        ? { who: fixer, whom, subject: nameIn(game, fixer), words: `mended the ${part} of ${name}`, worth: 5 }
        : { whom, subject: name, words: `had its ${part} back`, worth: 2 };
    }
    case 'ship-jumped':
      return { ...ship(event.ship), words: 'jumped to hyperspace!', worth: 6 };
    case 'ship-lost':
      return {
        ...ship(event.ship),
        words: 'was destroyed, and the crew took to the lifeboats',
        fate: 'wrecked',
        worth: 8,
      };
    case 'alarm-set':
      return event.raised
        ? { words: ['The alarm went off!', 'Then the alarm began to ring.'], worth: 3 }
        : undefined;
    case 'battle-ended':
      return tellFightEnd(stageSetup, setting);
    default:
      return 'hero' in event ? tellHero(event, game) : undefined;
  }
}

export const telling: Telling<Game, GameEvent> = {
  stage: stageSetup,
  tell,
  fateOf(game, id) {
    const { retired, unconscious } = need(game.heroes, id);
    const words =
      retired === null ? (unconscious ? 'was still knocked out at the end' : undefined) : leaving(retired);
    return words && sentence(capital(words));
  },
  unfinished: (view) => (view.game.battle ? fightSoFar(stageSetup.roles(view)) : undefined),
};
