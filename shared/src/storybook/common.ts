import type { Beat } from '../engine/beat.ts';
import type { Id } from '../engine/records.ts';
import { listed, sentence } from '../engine/words.ts';
import type { Role, StageSetup } from '../story/stage/still.ts';
import type { StoryEvent } from '../table/events.ts';
import { teller, type State } from '../table/state.ts';
import { quoted, theMc, thing } from './phrases.ts';
import type { Circumstances, Told } from './telling.ts';

// What every game tells in the same way.

export function tellScene(title: string, text: string, crawl = false): Told {
  const kind = crawl ? 'crawl' : 'scene';
  return { kind, title, quote: quoted(theMc, text), worth: crawl ? 8 : text ? 7 : 5 };
}

export function tellStory(event: StoryEvent, { table, story }: State): Told | undefined {
  switch (event.type) {
    case 'story.told':
      return event.who
        ? { who: event.who, quote: quoted(theMc, event.text), sort: 'outcome', worth: 6 }
        : undefined;
    case 'story.scene-set':
      return tellScene(event.scene.title, event.scene.text, event.scene.crawl);
    case 'story.clock-set': {
      const clock = story.clocks[event.clock];
      if (!clock || event.filled < clock.size) return undefined;
      return { words: `Time ran out: ${sentence(clock.name)}`, setback: true, worth: 6 };
    }
    case 'story.vote-closed': {
      const label = story.vote?.options[event.option]?.label ?? '';
      const lead = event.tied
        ? `The vote was a tie, so ${teller(table, 'the')} chose`
        : 'It was put to a vote, and they chose';
      return { words: `${lead}: “${sentence(label)}”`, worth: 5 };
    }
    default:
      return undefined;
  }
}

/** The beats that say all that there is to say. */
export function tellBeat(beat: Beat, nameOf: (who: Id) => string): Told | undefined {
  const subject = 'who' in beat && beat.who ? nameOf(beat.who) : 'the party';
  switch (beat.kind) {
    case 'treasure': {
      const words = ['came away with', 'was now the proud keeper of', 'got hold of'];
      const { who, what } = beat;
      return {
        kind: 'treasure',
        subject,
        who,
        words: words.map((verb) => `${verb} ${thing(what)}`),
        worth: 7,
      };
    }
    case 'part-with':
      return { subject, who: beat.who, words: `parted with ${thing(beat.what)}`, setback: true, worth: 3 };
    case 'hand': {
      const { who, whom, what } = beat;
      if (!whom) return undefined;
      return who
        ? { subject, who, whom, words: `gave ${thing(what)} to ${nameOf(whom)}`, worth: 4 }
        : { subject: nameOf(whom), who: whom, words: `picked up ${thing(what)}`, worth: 3 };
    }
    case 'finale': {
      const over = beat.what === 'The End';
      const words = over
        ? 'And so the adventure came to its end.'
        : 'And there the story rested, until next time.';
      return { kind: 'finale', title: beat.what, words, worth: 8, ...(over && { ending: words }) };
    }
    default:
      return undefined;
  }
}

/** `grand` is for someone who made an entrance. */
export function tellArrival(roles: readonly Role[], grand: boolean): Told {
  const hostile = roles.every(({ side }) => side === 'foe');
  const words = grand
    ? ['made a grand entrance', 'appeared, and all eyes turned']
    : hostile
      ? ['stood in the way', 'came looking for trouble', 'turned up']
      : roles.some(({ side }) => side === 'hero')
        ? ['took up position', 'joined the battle']
        : ['came into the story', 'turned up'];
  return {
    kind: 'entrance',
    sort: `arrival ${String(words)}`,
    newcomers: roles,
    words,
    whom: roles[0]?.id,
    worth: grand ? 7 : 4,
  };
}

interface McMoved {
  readonly hard: boolean;
  readonly heroes: readonly Id[];
  readonly text: string;
}

/** `ready` holds the words that the MC could have sent without typing, which are worth less than their own. */
export function tellMcMove(
  { hard, heroes, text }: McMoved,
  nameOf: (who: Id) => string,
  ready?: { readonly soft: string; readonly hard: string },
): Told {
  const own = text !== ready?.soft && text !== ready?.hard;
  const told = { quote: quoted(theMc, text), who: heroes.length === 1 ? heroes[0] : undefined };
  if (!hard) return { ...told, sort: 'warning', worth: own ? 5 : 2 };
  const title =
    heroes.length > 0 && heroes.length < 3 ? `Trouble for ${listed(heroes.map(nameOf))}` : 'Trouble!';
  return { ...told, kind: 'hard-move', title, worth: own ? 7 : 5 };
}

const verdicts = { won: 'The heroes won the fight.', lost: 'The heroes lost the fight.' };

export function isDecided(ending: string): boolean {
  return Object.values(verdicts).includes(ending);
}

function standing(roles: readonly Role[], side: Role['side']): boolean {
  return roles.some((role) => role.side === side && role.state !== 'down' && role.state !== 'away');
}

export function tellFightEnd<Game>(
  stage: StageSetup<Game>,
  { view, start, types }: Circumstances<Game, unknown>,
): Told {
  // Moving on clears the foes away first, which is no victory.
  const roles = stage.roles(types.includes('story.scene-set') ? start : view);
  const [heroes, foes] = [standing(roles, 'hero'), standing(roles, 'foe')];
  if (heroes && !foes) {
    const words = ['The heroes had won the fight!', 'The fight was won!', 'Victory went to the heroes!'];
    return { words, ending: verdicts.won, counts: { 'Fights won': 1 }, worth: 7 };
  }
  if (foes && !heroes) {
    const ending = verdicts.lost;
    return { words: `Not one hero was left standing. ${ending}`, ending, setback: true, worth: 8 };
  }
  return { words: 'The fighting stopped.', ending: 'The fight ended with no winner.', worth: 1 };
}

/** For a fight that nobody has ended. */
export function fightSoFar(roles: readonly Role[]): string {
  const [heroes, foes] = [standing(roles, 'hero'), standing(roles, 'foe')];
  if (heroes === foes) return 'The fight was still going on.';
  return heroes ? verdicts.won : verdicts.lost;
}

export function tellFall(who: Id, subject: string): Told {
  return { subject, who, words: 'fell to the dark side', setback: true, sort: 'fall', worth: 10 };
}
