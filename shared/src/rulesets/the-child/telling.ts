import { need, type Id } from '../../engine/records.ts';
import { tellMcMove } from '../../storybook/common.ts';
import { inThePast, quoted, the, theMc } from '../../storybook/phrases.ts';
import type { Circumstances, Telling, Told, Wording } from '../../storybook/telling.ts';
import type { EventOf, GameEvent } from './events.ts';
import { hasPrompt, isBeaten, nameOf, type Game } from './game.ts';
import { links } from './links.ts';
import { isMcMove, mcMoves } from './mc-moves.ts';
import { doing, moves } from './moves/all.ts';
import { playbookName } from './playbooks.ts';
import { stageSetup } from './stage.ts';
import { backdrops, type LinkId } from './terms.ts';

function called(game: Game, id: Id): string {
  return id in game.heroes ? nameOf(game, id) : the(nameOf(game, id));
}

/** Finishes "Pip tried to…". */
function trying(
  game: Game,
  { hero, attempt: { move, target } }: EventOf<'move-rolled' | 'move-granted'>,
): string {
  const aim = target === null ? undefined : called(game, target);
  const basic: Readonly<Record<string, string>> = {
    'act-under-fire': 'keep a cool head in danger',
    threaten: `scare ${aim ?? 'them'} into giving way`,
    seize: aim ? `overpower ${aim}` : 'take something by force',
    persuade: `talk ${aim ?? 'them'} round`,
    'read-situation': 'work out what was going on',
    'read-person': `work out what ${aim ?? 'they'} really wanted`,
  };
  const own = doing(move, game.heroes[hero]);
  const aimed: Readonly<Record<string, string>> = {
    Help: 'help someone',
    Interfere: 'get in the way of someone',
    'pinch something': 'pinch something from someone',
    'melt a heart': 'melt the heart of someone',
    'make a link': 'get to know someone',
    'plead for mercy': 'beg someone for mercy',
  };
  return basic[move] ?? (aimed[own] ?? own).replace('someone', () => aim ?? 'someone');
}

function tellRoll(event: EventOf<'move-rolled' | 'move-granted'>, game: Game): Told {
  const { hero, attempt } = event;
  const counts = { 'Rolls made': Number(event.type === 'move-rolled') };
  if (moves[attempt.move]?.action?.roll === 'harm') return { counts, worth: 0 };
  const band = event.type === 'move-rolled' ? event.band : event.how;
  const deed = trying(game, event);
  const words = {
    miss: [`tried to ${deed}, with no luck`, `did not manage to ${deed}`],
    partial: [`only just managed to ${deed}`, `tried to ${deed}, and it half worked`],
    success: [`managed to ${deed}`, `set out to ${deed}, and did it beautifully`],
    'just-works': `found it easy to ${deed}`,
    'no-roll': `decided to ${deed}`,
  }[band];
  const told = { who: hero, whom: attempt.target ?? undefined, subject: nameOf(game, hero), words, counts };
  const worth = band === 'success' ? 5 : band === 'miss' ? 2 : 4;
  return { ...told, attempt: 'first', setback: band === 'miss', sort: band, worth };
}

const ties: Record<LinkId, string> = {
  friend: 'made a friend of {}',
  protector: 'found a protector in {}',
  mentor: 'found a teacher in {}',
  bully: 'was picked on by {}',
  taskmaster: 'was put to work by {}',
  deceiver: 'was taken in by {}',
  distrust: 'lost the trust of {}',
};

function tellHero(event: Extract<GameEvent, { hero: Id }>, game: Game): Told | undefined {
  const hero = game.heroes[event.hero];
  if (!hero) return undefined;
  const did = (words: Wording, worth: number, setback = false): Told => ({
    who: hero.id,
    subject: hero.name,
    words,
    worth,
    setback,
  });
  switch (event.type) {
    case 'hero-retired':
      return event.how === 'harm' ? did('was too badly hurt to go on', 9, true) : did('left the story', 5);
    case 'hero-returned':
      return did('came back!', 6);
    case 'link-set': {
      const { kind, npc, spent } = event.link;
      if (spent) return undefined;
      const { good } = links[kind];
      const words = ties[kind].replace('{}', () => called(game, npc));
      return {
        ...did(words, good ? 8 : 6, !good),
        whom: npc,
        fate: kind === 'friend' ? 'befriended' : undefined,
      };
    }
    case 'debt-owed':
      return {
        ...did(`now owed ${called(game, event.debt.to)} something: “${event.debt.what}”`, 5, true),
        whom: event.debt.to,
      };
    case 'debt-settled':
      return did('paid off a debt', 5);
    case 'harm-taken':
      return event.taken > 0
        ? did(event.taken > 1 ? 'got badly hurt' : ['got hurt', 'took a knock'], 3, true)
        : undefined;
    case 'scar-taken':
      return did('pulled through, with a scar to show for it', 7);
    case 'hero-matured':
      return { ...did('grew up a little', 8), counts: { 'Times someone grew up': 1 } };
    case 'advance-taken':
      return event.values.reached === undefined ? undefined : did(`${inThePast(event.told)}!`, 10);
    case 'playbook-changed':
      return did(`grew into a ${playbookName(event.playbook, event)}`, 9);
    default:
      return undefined;
  }
}

function tell(event: GameEvent, { view: { game } }: Circumstances<Game, GameEvent>): Told | undefined {
  const said = (by: Id | null, text: string): Told | undefined => {
    const hero = game.heroes[by ?? ''];
    return text
      ? { who: hero?.id, quote: quoted(hero?.name ?? theMc, text), worth: hero ? 8 : 6 }
      : undefined;
  };
  switch (event.type) {
    case 'move-rolled':
    case 'move-granted':
      return tellRoll(event, game);
    case 'choice-made':
      return said(event.by, event.text);
    case 'question-answered': {
      const told = said(event.by, event.text);
      return told && { ...told, title: event.question, kind: 'deed' };
    }
    case 'prompt-opened': {
      const { kind, hero } = event.prompt;
      if (kind !== 'brink') return undefined;
      return { who: hero, words: `Everything went dark for ${nameOf(game, hero)}.`, setback: true, worth: 7 };
    }
    case 'npc-harmed': {
      const npc = need(game.npcs, event.npc);
      const beaten = isBeaten({ ...npc, harm: event.harm }) && !isBeaten(npc);
      const words = beaten ? `put ${the(npc.name)} out of the fight` : `landed a blow on ${the(npc.name)}`;
      const told = { who: event.by, whom: npc.id, subject: nameOf(game, event.by), words };
      return event.taken > 0 ? { ...told, worth: beaten ? 7 : 4 } : undefined;
    }
    case 'mc-moved':
      return tellMcMove(
        event,
        (id) => nameOf(game, id),
        isMcMove(event.move) ? mcMoves[event.move] : undefined,
      );
    default:
      return 'hero' in event ? tellHero(event, game) : undefined;
  }
}

export const telling: Telling<Game, GameEvent> = {
  stage: stageSetup,
  space: backdrops[0],
  tell,
  fateOf(game, id) {
    const { retired } = need(game.heroes, id);
    if (retired) return retired === 'harm' ? 'Was too badly hurt to go on.' : 'Left the story.';
    return hasPrompt(game, id, 'brink') ? 'Was still waiting for help at the end.' : undefined;
  },
  downfalls: ({ npcs }) =>
    Object.fromEntries(
      Object.values(npcs).map((npc) => [
        npc.id,
        isBeaten(npc) ? { fate: 'beaten', label: 'Put out of the fight' } : null,
      ]),
    ),
};
