import { rollNotation } from '@cantina/server/dice.ts';
import type { Intent } from '@cantina/shared/engine/entry.ts';
import { adventures as cloneWarsAdventures } from '@cantina/shared/rulesets/clone-wars/adventures/all.ts';
import { sceneRules as cloneWarsScenes } from '@cantina/shared/rulesets/clone-wars/scenes.ts';
import { stageSetup as cloneWarsStage } from '@cantina/shared/rulesets/clone-wars/stage.ts';
import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
import { adventures as sagaAdventures } from '@cantina/shared/rulesets/saga/adventures/all.ts';
import { sceneRules as sagaScenes } from '@cantina/shared/rulesets/saga/scenes.ts';
import { stageSetup as sagaStage } from '@cantina/shared/rulesets/saga/stage.ts';
import { encounter } from '@cantina/shared/rulesets/savage/encounter.ts';
import { sceneRules as savageScenes } from '@cantina/shared/rulesets/savage/scenes.ts';
import { stageSetup as savageStage } from '@cantina/shared/rulesets/savage/stage.ts';
import { adventures as childAdventures } from '@cantina/shared/rulesets/the-child/adventures/all.ts';
import { sceneRules as childScenes } from '@cantina/shared/rulesets/the-child/scenes.ts';
import { stageSetup as childStage } from '@cantina/shared/rulesets/the-child/stage.ts';
import { PaperTable } from '@cantina/shared/simulation/paper-table.ts';
import { moveOnIntent, openingIntent, usualPacking } from '@cantina/shared/story/scenes/moving-on.ts';
import { stillToPlace } from '@cantina/shared/story/scenes/opening.ts';
import { together, type SceneRules } from '@cantina/shared/story/scenes/scene-rules.ts';
import type { StageSetup } from '@cantina/shared/story/stage/still.ts';
import { sceneIntent, waysOn, type Adventure, type AdventureScene } from '@cantina/shared/table/adventure.ts';
import { describe, expect, test } from 'vitest';

const games: Record<string, [SceneRules, StageSetup, readonly Adventure[]]> = {
  'clone-wars': [cloneWarsScenes, cloneWarsStage, cloneWarsAdventures],
  'the-child': [childScenes, childStage, childAdventures],
  saga: [sagaScenes, sagaStage, sagaAdventures],
  savage: [savageScenes, savageStage, [encounter]],
};

/** An MC who taps what is highlighted and changes no default, through the functions that the desk's buttons call. */
class Evening {
  readonly table: PaperTable<any>;
  readonly scenes: SceneRules;
  readonly stage: StageSetup;
  readonly adventures: readonly Adventure[];

  constructor(game: string) {
    [this.scenes, this.stage, this.adventures] = games[game]!;
    this.table = new PaperTable(rulesetFor(game), { seed: 3, notation: rollNotation });
    for (const name of ['Ana', 'Ben', 'Cy']) {
      const seat = this.table.join(name);
      this.table.act(seat, this.table.offers(seat).find(({ group }) => group === 'new-hero')!.intent);
    }
  }

  get view() {
    return this.table.view(this.table.mc);
  }

  tap(intent: Intent): void {
    this.table.act(this.table.mc, intent);
    expect(this.table.rules.violations(this.table.state)).toEqual([]);
  }

  moveOn(scene: Intent, afresh = false): void {
    const packing = usualPacking(this.scenes, this.view, this.adventures, { scene, afresh });
    this.tap(moveOnIntent(this.scenes, this.view, scene, packing));
  }

  goTo(title: string, backdrop = 'cave', afresh = false): void {
    this.moveOn({ type: 'set-scene', title, backdrop }, afresh);
  }

  open(adventure: Adventure, scene: AdventureScene): void {
    this.moveOn(sceneIntent(adventure, scene));
    this.tap({ type: 'finish-reading' });
    const missing = () => stillToPlace(this.scenes, this.view, scene.cues, () => false);
    if (missing().length > 0) this.tap(together(missing().flatMap(({ intents }) => intents)));
    expect(missing()).toEqual([]);
  }

  /** `way` is which of the ways on it takes at each fork. */
  play(adventure: Adventure, inScene: (scene: AdventureScene) => void = () => undefined, way = 0): void {
    this.moveOn(openingIntent(adventure), true);
    const path = [adventure.scenes[0]!];
    for (const scene of path) {
      this.open(adventure, scene);
      if (!scene.ending) inScene(scene);
      const ways = waysOn(adventure, scene);
      if (ways.length > 0) path.push(ways[way % ways.length]!.scene);
    }
    const written = path.at(-1)!.cues.find(({ kind }) => kind === 'ending');
    this.tap(written?.intent ?? together(this.scenes.ending(this.view)!.intents));
  }

  /** Everyone and everything that the table can see, but the heroes and their followers. */
  get here(): string[] {
    const roles = this.stage
      .roles(this.view)
      .filter(({ side, of, state }) => side !== 'hero' && !of && state !== 'away');
    return [...roles, ...Object.values(this.view.story.clocks)].map(({ name }) => name).sort();
  }

  get aboard(): (string | undefined)[] {
    const { heroes, ships } = this.view.game;
    return [...new Set(Object.values<any>(heroes).map(({ ship }) => ships[ship]?.name))];
  }

  get told(): string[] {
    return this.table.timeline.entries.at(-1)!.events.map(({ type }) => type);
  }
}

const [pib, granny, teapot, rain] = [
  'Pib the waiter',
  'Granny Ombo',
  'The Flying Teapot',
  'The rain arrives',
];
const kazoo = ['Fizz', 'The Rusty Kazoo'];
const hush = 'Countess Hush';
const kettle = ['Warden Brack', 'Auntie Fen'];
const newFriends = ['King Colander', 'Moth', 'The Gardener'];

/** Who and what each scene should hold, from reading it. */
const casts: Record<string, string[]> = {
  'wobbly-moon': ['Battle Droids', pib],
  'snoring-bridge': [pib, 'Mumbo the bridge', 'Super Battle Droids'],
  'gravy-pipes': [pib, 'Glug', 'Mop Droids'],
  'dumpling-factory': [pib, granny, 'Battle Droids', 'The cage reaches the hangar'],
  'baron-snood': [pib, granny, 'Baron Snood', 'The Gravy Boat', 'The dough fills the hangar'],
  scramble: [teapot, 'Chief Nuts', 'Nibbler Droids'],
  vultures: [teapot, 'Vulture Droids', 'Grandfather Glow'],
  comets: [teapot, 'The baby whale', 'The searchlight finds you'],
  wrecks: [teapot, 'The baby whale', 'Old Rivet', 'Magpie Droids'],
  gulper: [teapot, 'The baby whale', 'Admiral Sprocket', 'Tooth Droids', 'The jaws close'],
  'red-carpet': ['Oops-3', 'Bow-tie Droids'],
  'fibbing-echoes': ['Oops-3', 'Parrot Droids'],
  'musical-chairs': ['Oops-3', 'Titch the stool', 'Disco Droids'],
  'hall-of-prizes': ['Oops-3', 'Lost heroes', 'Statue Droids'],
  'darth-velvet': ['Oops-3', 'Darth Velvet', 'Cloak Droids', 'The Squabble Engine is full'],
  'silent-market': [...kazoo, 'Slipper Droids'],
  'bell-forest': [...kazoo, 'Dong the owl', 'Knitting Droids'],
  'drum-desert': [...kazoo, 'Boom the elephant', 'Carpet Droids'],
  'tower-of-jars': [...kazoo, 'The Big Ear', 'The airship leaves'],
  'countess-hush': [...kazoo, hush, 'Slipper Droids', 'The ship reaches space'],
  'bursting-clouds': [...kazoo, 'King Cumulus', 'Umbrella Droids'],
  'sleeping-garden': [...kazoo, 'Old Dawdle', 'Gnome Droids'],
  'toy-cellar': [...kazoo, 'Sergeant Stuffing', 'Tin Soldiers'],
  'shh-corridor': [...kazoo, 'Nanny Ironsides', 'The Countess hears you'],
  'thunder-attic': [...kazoo, hush, 'Postie Droids', 'The last post'],
  'pillow-moon': [...kazoo, 'Sheep Droids'],
  'dream-room': [...kazoo, 'Grue', 'Alarm Droids'],
  'moon-laundry': [...kazoo, 'Odd the slipper', 'Iron Droids'],
  'big-shush': [...kazoo, 'The Librarian', 'The voice floats away'],
  midnight: [...kazoo, hush, 'Bedbug Droids', 'Midnight'],
  'bare-shelf': [...kettle, rain],
  'toll-bridge': ['King Colander', rain],
  'glass-garden': [...newFriends, rain],
  'first-rain': [...kettle, ...newFriends, rain],
  'green-shoots': [...kettle, ...newFriends],
  'the-toll': ['Captain Sarn', 'Tough 1', 'Tough 2', 'Lookout', 'The storm closes the lift'],
  'the-gate': ['Battle Droid v1 squad', 'Toll Captain'],
};

/** Those whom a scene's notes speak of while they are somewhere else. */
const elsewhere: Record<string, string[]> = {
  'wobbly-moon': [granny, 'Baron Snood'],
  vultures: ['Admiral Sprocket'],
  'red-carpet': ['Darth Velvet'],
  'silent-market': [hush],
  'bursting-clouds': [hush],
  'sleeping-garden': [hush],
  'shh-corridor': [hush],
  'dream-room': [hush],
  'bare-shelf': ['Moth'],
  'toll-bridge': ['Moth'],
};

/** A name as the notes would have it: "Pib" for "Pib the waiter", and "Snood" or "Baron" for "Baron Snood". */
function isMentioned(name: string, notes: string): boolean {
  const words =
    name.match(/\b\p{Lu}[\p{L}\d-]+/gu)?.filter((word) => !/^(The|Droids?|Battle)$/.test(word)) ?? [];
  return (
    notes.includes(name) || words.some((word) => new RegExp(`(?<=[\\p{Ll},:] )${word}\\b`, 'u').test(notes))
  );
}

const shipped = Object.entries(games).flatMap(([game, [, , all]]) =>
  all.map((adventure) => ({ game, adventure })),
);

describe.each(shipped)('$adventure.title, by its highlighted buttons alone', ({ game, adventure }) => {
  test('has in each scene who should be there, and nobody else', () => {
    for (const way of [0, 1]) {
      const evening = new Evening(game);
      evening.play(adventure, ({ id }) => expect.soft(evening.here, id).toEqual(casts[id]!.toSorted()), way);
    }
  });

  test('has all that a scene’s notes mention on the table, or a cue away', () => {
    const [first, second] = [new Evening(game), new Evening(game)];
    const everyone = new Set<string>();
    first.play(adventure, () => first.scenes.leftovers(first.view).forEach(({ name }) => everyone.add(name)));
    for (const state of ['The fight', 'The map']) everyone.delete(state);
    let checked = 0;
    second.play(adventure, ({ id, secret, withoutFighting, tries, villains, moveOn, cues }) => {
      const notes = [secret, withoutFighting, moveOn, ...[...tries, ...villains].flatMap(Object.values)].join(
        ' ',
      );
      const cued = cues
        .filter(({ kind }) => kind === 'hard')
        .map(({ intent }) => JSON.stringify([intent.foe, intent.group]));
      const mentioned = [...everyone].filter((name) => isMentioned(name, notes));
      const absent = mentioned.filter((name) => ![...second.here, ...cued].join().includes(name));
      expect.soft(absent.sort(), id).toEqual(elsewhere[id]?.toSorted() ?? []);
      if (/countdown|\btick\b|\bclock\b/i.test(notes)) expect(second.view.story.clocks, id).not.toEqual({});
      checked += mentioned.length;
    });
    expect(checked).toBeGreaterThan(0);
  });

  test('ends with the finale', () => {
    const evening = new Evening(game);
    evening.play(adventure);
    expect(evening.told).toContain(game === 'clone-wars' ? 'adventure-ended' : 'story.credits-rolled');
    expect(evening.view.game.order ?? null).toBeNull();
  });
});

describe('Clone Wars', () => {
  const [recipe, whales, hero] = cloneWarsAdventures as [Adventure, Adventure, Adventure];

  test('friends and ships go on through all three adventures, and heroes pilot only in flight', () => {
    const evening = new Evening('clone-wars');
    const flying: Record<string, unknown> = {};
    for (const adventure of [recipe, whales, hero])
      evening.play(adventure, ({ id }) => evening.aboard.some(Boolean) && (flying[id] = evening.aboard));
    expect(flying).toEqual({ scramble: [teapot], vultures: [teapot], comets: [teapot], gulper: [teapot] });
    expect(evening.here).toEqual(expect.arrayContaining([pib, granny, 'The Gravy Boat', teapot, 'Oops-3']));
    expect(evening.view.game.adventure).toBe(3);
  });

  test('the next adventure leaves the last one’s villain and countdown behind', () => {
    const evening = new Evening('clone-wars');
    evening.play(recipe);
    evening.goTo('A new adventure', 'hangar', true);
    expect(evening.here).toEqual([granny, pib, 'The Gravy Boat']);
    expect(evening.view.game.phase).toBe('playing');
  });

  test('in an MC’s own scenes, heroes step off in a cave and are aboard again in space', () => {
    const evening = new Evening('clone-wars');
    evening.tap({ type: 'add-ship', name: 'Moth', crew: 'all' });
    evening.tap({ type: 'add-threat', name: 'Wasps', rank: 'minion', count: 4 });
    evening.goTo('Orbit', 'space');
    expect([evening.here, evening.aboard]).toEqual([['Moth', 'Wasps'], ['Moth']]);
    evening.goTo('A cave');
    expect([evening.here, evening.aboard]).toEqual([['Moth'], [undefined]]);
    evening.tap({ type: 'add-ship', name: 'Wreck' });
    expect(evening.stage.roles(evening.view).filter(({ state }) => state === 'parked')).toMatchObject([
      { name: 'Moth' },
    ]);
    evening.tap({ type: 'remove-ship', ship: Object.keys(evening.view.game.ships)[1] });
    evening.goTo('Away', 'space');
    expect(evening.aboard).toEqual(['Moth']);
  });

  test('a countdown and a villain go on until they are done with, and nobody is brought twice', () => {
    const evening = new Evening('clone-wars');
    evening.goTo('One');
    for (const name of ['Running', 'Run out']) evening.tap({ type: 'add-clock', name, size: 2 });
    evening.tap({ type: 'set-clock', clock: Object.keys(evening.view.story.clocks)[1], filled: 2 });
    evening.tap({ type: 'add-threat', name: 'Countess Émi', rank: 'major' });
    const [scene] = recipe.scenes as [AdventureScene];
    const cues = ['countess emi', 'Moths'].map(
      (name) =>
        ({ kind: 'place', label: name, intent: { type: 'add-threat', name, rank: 'major' } }) as const,
    );
    evening.open(recipe, { ...scene, cues });
    expect(evening.here).toEqual(['Countess Émi', 'Moths', 'Running']);
  });
});

describe('The Last Seeds', () => {
  const seeds = childAdventures[0]!;

  test('keeps the rain’s count from the first scene to the first drop, even when it is full', () => {
    const evening = new Evening('the-child');
    const counts: (number | undefined)[] = [];
    evening.play(seeds, () => {
      const [clock] = Object.values(evening.view.story.clocks);
      counts.push(clock?.filled);
      if (clock && clock.filled < clock.size)
        evening.tap({ type: 'set-clock', clock: clock.id, filled: clock.filled + 2 });
    });
    expect(counts).toEqual([0, 2, 4, 6, undefined]);
  });

  test('ends by asking every player about Hx', () => {
    const evening = new Evening('the-child');
    evening.play(seeds);
    expect(Object.values<any>(evening.view.game.prompts).map(({ kind }) => kind)).toEqual(
      Array(3).fill('history'),
    );
  });
});

test.each([
  ['saga', { type: 'add-combatants', foe: 'tough', side: 'heroes' }, 'Tough'],
  ['savage', { type: 'add-foes', foe: 'droideka', side: 'heroes' }, 'Droideka'],
  ['the-child', { type: 'add-npc', name: 'Rook' }, 'Rook'],
])('in %s a friend comes into the next adventure, and the fight does not', (game, arrival, friend) => {
  const evening = new Evening(game);
  evening.tap(arrival);
  const [adventure] = evening.adventures as [Adventure];
  evening.moveOn(openingIntent(adventure), true);
  evening.open(adventure, adventure.scenes[0]!);
  evening.goTo('Elsewhere', 'cave', true);
  expect(evening.here).toEqual([friend]);
  expect(evening.scenes.leftovers(evening.view).map(({ name }) => name)).toEqual([friend]);
  expect(evening.view.game.order ?? null).toBeNull();
});
