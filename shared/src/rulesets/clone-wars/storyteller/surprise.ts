import { pick } from '../../../engine/chance.ts';
import type { Random } from '../../../engine/dice.ts';
import { clipped } from '../../../engine/words.ts';
import type { Card } from '../../../story/book/card.ts';
import {
  afterOffering,
  surprise,
  type Surprise,
  type SurpriseKind,
} from '../../../story/surprises/surprise.ts';
import { the, thing } from '../../../storybook/phrases.ts';
import {
  ownFlags,
  type Adventure,
  type AdventureScene,
  type Cue,
  type SceneStep,
} from '../../../table/adventure.ts';

export const surpriseId = 'surprise';

// prettier-ignore
const tables = {
  villains: ['Count Grumble', 'Darth Sniffles', 'Captain Crumbs the pirate', 'Baroness Bossy', 'General Gloom', 'Professor Pinch'],
  minions: ['Battle Droids', 'Bucket Droids', 'Wind-up Droids', 'Grabber Droids', 'Spider Droids'],
  treasures: ['The singing crystal', 'The birthday cake', 'The last dragon egg', 'The key to everything', 'The golden spanner', 'The map of lost moons'],
  schemes: ['to use as a doorstop', 'just to be annoying', 'to power a giant custard cannon', 'so that nobody else can have any fun', 'to swap for a bigger hat'],
} as const;

const blank = { secret: '', withoutFighting: '', moveOn: '', tries: [], villains: [] };

function placing(name: string, rank: string, more: object = {}): Cue {
  return { kind: 'place', label: name, intent: { type: 'add-threat', name, rank, nature: 'other', ...more } };
}

function step(ask: string | undefined, more: Partial<SceneStep> = {}): SceneStep {
  return { ask: clipped(ask ?? 'What do you do?', 500), tries: [], ...more };
}

/** A chase after something stolen, with a fork, through new places and with whoever the campaign's book remembers. */
export function surpriseAdventure(random: Random, cards: readonly Card[]): Adventure {
  // A card that the table has not met is the MC's secret.
  const met = cards.filter(({ first, name }) => first && name.length <= 40);
  const people = met.filter(({ kind, name }) => kind === 'person' && !/s$/.test(name));
  const one = (rows: readonly string[]): string => pick(random, rows) ?? '';
  const [oldFoe, oldFriend] = [true, false].map((foe) =>
    pick(
      random,
      people.filter((card) => card.foe === foe),
    ),
  );
  let offered: string[] = [];
  const draw = (
    kind: SurpriseKind,
    known: readonly string[] = cards.map(({ name }) => name),
  ): Surprise | undefined => {
    const backdrops = [
      'desert',
      'jungle',
      'city',
      'cave',
      'temple',
      'ice',
      'factory',
      'cantina',
      'ruins',
      'camp',
      'crossing',
      'glasshouse',
    ];
    const found = surprise(random, kind, {
      world: 'galaxy',
      still: { scene: null, actors: [] },
      backdrops,
      offered,
      known,
    });
    if (found) offered = afterOffering(offered, found);
    // After a long campaign, an old place will do.
    return found ?? (known.length > 0 ? draw(kind, []) : undefined);
  };
  const place = (id: string, lead: string): AdventureScene => {
    const { name = 'Somewhere new', text = '', backdrop = 'desert', mood } = draw('place') ?? {};
    return { ...blank, id, title: name, backdrop, ...(mood && { mood }), read: `${lead} ${text}`, cues: [] };
  };

  const [villain, minions, treasure] = [
    oldFoe?.name ?? one(tables.villains),
    one(tables.minions),
    one(tables.treasures),
  ];
  const [stranger, it, thief] = [draw('person'), thing(treasure), the(villain)];
  const friend = oldFriend?.name ?? stranger?.name ?? 'Auntie Pockets';
  const mob = placing(minions, 'minion', { nature: 'droid', count: 12 });
  const branch = (id: string): AdventureScene => ({
    ...place(id, 'The trail leads on.'),
    steps: [step(draw('complication')?.text), step(draw('complication')?.text)],
    ways: [{ to: 'lair' }],
  });
  const [left, right] = [branch('left'), branch('right')];
  const start = place('start', 'This is where it happened.');
  const ending = { ...blank, backdrop: start.backdrop, place: start.title };
  const title = `${treasure} is missing!`;

  const scenes: AdventureScene[] = [
    {
      ...start,
      read: `${start.read} Here comes ${the(friend)}, waving for help. ${oldFriend ? 'It is good to see an old friend!' : (stranger?.text ?? '')}`,
      cues: [placing(friend, 'npc'), mob],
      steps: [
        step(
          `Some ${minions} have stayed behind, to stop anyone from following. How will you get past them?`,
          { against: minions },
        ),
        step(`The thief has left a trail, but it is very faint. How will you follow it?`, {
          done: 'You have found it! But a little way on, the trail splits in two.',
        }),
      ],
      ways: [left, right].map(({ id, title: label }) => ({ label, to: id })),
    },
    left,
    right,
    {
      ...place('lair', 'At last you reach the hideout.'),
      cues: [
        placing(villain, 'major'),
        mob,
        { kind: 'clock', label: 'The getaway', intent: { type: 'add-clock', name: 'The getaway', size: 4 } },
      ],
      steps: [
        step(`There is ${thief}, loading ${it} into a ship! But a wall of ${minions} is in the way.`, {
          against: minions,
        }),
        step(`${oldFoe ? '“Not you again!”' : '“You cannot stop me!”'} Now it is just you and ${thief}.`, {
          against: villain,
          exit: 'flees',
          done: `“Keep it, then! I never wanted it anyway!” And that is the last that you see of ${thief}.`,
        }),
      ],
      late: 'The engines roar, and the ship is gone.',
      ways: [{ to: 'lost', if: ownFlags.late }, { to: 'won' }],
    },
    {
      ...ending,
      id: 'won',
      title: 'Safe and sound',
      ending: 'won',
      read: `You carry ${it} all the way back, and get an enormous hug from ${the(friend)}. “You found it, so you look after it!” There is cake for everyone.`,
      cues: [{ kind: 'treasure', label: treasure, intent: { type: 'give-thing', name: treasure } }],
    },
    {
      ...ending,
      id: 'lost',
      title: 'Next time!',
      ending: 'lost',
      read: `You trudge back without ${it}. But you still get a hug from ${the(friend)}. “You came when I called. That is what matters.” And you have written down the ship’s number.`,
      cues: [],
    },
  ];
  const crawl = `${oldFoe ? `Remember ${thief}? You have not heard the last of that name!\n\n` : ''}${treasure} was taken in the night by ${thief}, ${one(tables.schemes)}.\n\nOnly a few brave heroes can get it back…`;
  return { id: surpriseId, title, pitch: 'The storyteller made this one up.', minutes: 20, crawl, scenes };
}
