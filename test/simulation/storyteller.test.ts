import { seededRandom } from '@cantina/shared/engine/seeded.ts';
import { readPack } from '@cantina/shared/packs/read.ts';
import { rulesets } from '@cantina/shared/rulesets/registry.ts';
import { storytellers } from '@cantina/shared/rulesets/registry-storytellers.ts';
import { storybookMarkdown } from '@cantina/shared/storybook/markdown.ts';
import { storybookOf } from '@cantina/shared/storybook/storybook.ts';
import { wordsInView } from '@cantina/shared/table/storyteller/words.ts';
import { describe, expect, test } from 'vitest';
import { playStory, titles } from './stories.testkit.ts';
import { faultsOf, ToldTable } from './told.testkit.ts';

/** A table at the first go of The Secret Recipe, whose every die shows `dice.face`. */
function atFirstGo(heroes = ['Sela Voon', 'Captain Flint']) {
  const dice = { face: 6 };
  const table = new ToldTable(1, heroes.length, 'clone-wars', (sides) => Math.min(sides, dice.face));
  for (const [at, seat] of table.seats.entries())
    table.paper.act(seat, table.offers(seat, 'new-hero').find(({ label }) => label === heroes[at])!.intent);
  table.settle();
  table.until(() => table.story.ask?.kind === 'go');
  const [ana, ben] = table.seats as [string, string];
  const hero = (name: string) =>
    Object.values<any>(table.paper.state.game.heroes).find((each) => each.name === name);
  const whoseGo = () => table.paper.state.game.heroes[table.story.ask?.who ?? '']?.name;
  const words = () => wordsInView(table.paper.timeline.feed());
  const mc = (intent: any) => table.paper.act(table.paper.mc, intent);
  return { table, dice, ana, ben, hero, whoseGo, words, mc };
}

test('the games that say they have a storyteller have one', () => {
  expect(rulesets.filter(({ hasStoryteller }) => hasStoryteller).map(({ id }) => id)).toEqual(
    Object.keys(storytellers),
  );
});

// `npm run stories` plays a thousand of each. These four seeds are parties of 1, 2, 3 and 6, one in each style.
test.each(titles)('%s is played to an ending, in turn, with no line twice and no secret out', (title) => {
  for (const seed of [0, 7, 14, 23]) expect(playStory(title, seed).faults, `seed ${seed}`).toEqual([]);
});

describe('a go', () => {
  test('is one tap, with the real roll, and its words stay until somebody acts', () => {
    const { table, ana, whoseGo, words } = atFirstGo();
    expect(table.offers(ana, 'story').map(({ label, detail }) => `${label}: ${detail}`)).toEqual([
      'Blast the droids: Fight the Clankers',
      'Shout “He went that way!”: Negotiate',
      'Ride the pudding trolley: Pull a Stunt',
    ]);
    const { modifiers } = table.offers(ana, 'story')[2]!;
    table.tap(ana, 'Ride the pudding');
    expect(table.events.findLast(({ type }) => type === 'move-rolled').modifiers).toEqual(modifiers);
    expect(words()).toEqual(['Sela Voon zooms down the ramp on a ton of jelly. Droids dive for cover.']);
    expect(whoseGo()).toBe('Captain Flint');
  });

  test('cannot be taken out of turn, twice, or passed on', () => {
    const { table, ana, ben, hero } = atFirstGo();
    const { intent } = table.offers(ana, 'story')[2]!;
    expect(() => table.paper.act(ben, intent)).toThrow('It is Sela Voon’s go.');
    expect(() =>
      table.paper.act(ben, { type: 'move', hero: hero('Captain Flint').id, move: 'stunt' }),
    ).toThrow('Wait for');
    expect(() => table.paper.act(ana, { type: 'spotlight', character: hero('Captain Flint').id })).toThrow(
      'in turn',
    );
    table.paper.act(ana, intent);
    expect(() => table.paper.act(ana, intent)).toThrow('made already');
    table.settle();
    expect(() => table.paper.act(ana, intent)).toThrow('The story has gone on');
  });

  test('that misses brings a warning, and the next miss the real thing, and the story moves on', () => {
    const { table, dice, ana, ben, hero, words } = atFirstGo(['Captain Flint', 'B0-LT']);
    dice.face = 1;
    table.tap(ana, 'Ride the pudding');
    expect(words()).toEqual([
      'The trolley goes. Captain Flint stays behind.',
      'A droid bends down and starts to lift Pib’s tablecloth.',
    ]);
    table.tap(ben, 'Shout');
    expect(table.events.filter(({ type }) => type === 'mc-moved').map(({ hard }) => hard)).toEqual([
      false,
      true,
    ]);
    expect(hero('B0-LT').conditions).toEqual(['unarmed']);
    table.tap(ana, 'Blast');
    expect(table.story.ask!.question).toMatch(/^The waiter is called Pib/);
  });

  test('is not lost to being knocked out', () => {
    const { table, dice, ana, ben, hero, whoseGo } = atFirstGo();
    dice.face = 2;
    table.tap(ana, 'Ride the pudding');
    table.act(ana, table.offers(ana, 'answer').find(({ intent }) => intent.option === 'unconscious')!.intent);
    expect(hero('Sela Voon').unconscious).toBe(true);
    dice.face = 6;
    table.tap(ben, 'Shout');
    expect([whoseGo(), hero('Sela Voon').unconscious]).toEqual(['Sela Voon', false]);
  });
});

test('a Jedi is tempted when a hard move is coming, and the answer is remembered', () => {
  const { table, dice, ana, ben, hero, words } = atFirstGo(['Captain Flint', 'Sela Voon']);
  dice.face = 1;
  table.tap(ana, 'Ride the pudding');
  table.tap(ben, 'Shout');
  table.tap(ben, 'Give in');
  table.tap(ben, 'Enemies agree');
  expect(hero('Sela Voon').conditions).toEqual(['tempted']);
  expect(words().join(' ')).toContain('walk into the wall');
  dice.face = 6;
  table.until(() => table.story.ask?.question.startsWith('The dough is nearly'), 'badly');
  table.tap(
    table.seats.find((seat) => table.offers(seat, 'story').length > 0)!,
    'Invite him',
  );
  expect(table.toTheEnd('badly').story.scene!.text).toContain('gives the Jedi an extra cuddle');
});

test('dice that never come right lose kindly, and the campaign remembers it', () => {
  const table = new ToldTable(2, 3, 'clone-wars', () => 1).begin('The Great Hush').toTheEnd('never fighting');
  expect(table.story.ending).toEqual({ scene: 'one-small-dragon', title: 'One Small Dragon', lost: true });
  table.playNext('The Thunder Thief');
  expect(table.story.ending).toBeNull();
  expect(table.toTheEnd('never fighting').transcript().join(' ')).toContain(
    'Back for another parachute ride?',
  );
  expect(table.paper.book(table.seats[0]!).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Countess Hush', 'Fizz', 'The Rusty Kazoo']),
  );
});

test('foes are scaled to the party', () => {
  const droids = (players: number) => {
    const table = new ToldTable(1, players).begin();
    table.until(() => table.story.ask?.kind === 'go');
    return Object.values<any>(table.paper.state.game.threats).find(({ rank }) => rank === 'minion').count;
  };
  expect([1, 3, 6].map(droids)).toEqual([5, 10, 18]);
});

describe('waiting', () => {
  test('lasts until every reader is ready, however long, and passes over one who has gone', () => {
    const table = new ToldTable(1, 2).begin();
    const [ana, ben] = table.seats as [string, string];
    table.settle(true);
    table.tap(ana, 'Begin');
    expect([table.story.scene!.crawl, table.paper.state.table.sittingOut]).toEqual([true, []]);
    table.away = [ben];
    table.settle();
    expect(table.story.scene!.title).toBe('The Wobbly Moon');
  });

  test('takes a go back from someone who has gone, answers for them, and includes them again', () => {
    const { table, dice, ana, ben, whoseGo } = atFirstGo();
    dice.face = 2;
    table.tap(ana, 'Ride the pudding');
    table.away = [ana];
    table.settle();
    expect([whoseGo(), table.paper.state.game.prompts]).toEqual(['Captain Flint', {}]);
    table.away = [];
    dice.face = 6;
    table.tap(ben, 'Shout');
    expect(whoseGo()).toBe('Sela Voon');
    table.act(ana, { type: 'step-out', out: true });
    expect(whoseGo()).toBe('Captain Flint');
  });

  test('sits out someone who keeps the others waiting for minutes, but never a child alone', () => {
    const [pair, alone] = [atFirstGo(), atFirstGo(['Sela Voon'])];
    for (const { table } of [pair, alone]) table.settle(true);
    expect([pair.whoseGo(), alone.whoseGo()]).toEqual(['Captain Flint', 'Sela Voon']);
    const { length } = alone.table.events;
    alone.table.away = [alone.ana];
    alone.table.settle(true);
    expect(alone.table.events).toHaveLength(length);
  });

  test('comes before a bot’s go, and a bot plays its own', () => {
    const { table, ana, whoseGo, words } = atFirstGo(['Sela Voon']);
    table.act(ana, { type: 'add-companion' });
    table.tap(ana, 'Ride the pudding');
    expect(words()).toHaveLength(1);
    table.tap(ana, 'Let Captain Flint have a go');
    expect(whoseGo()).toBe('Sela Voon');
    expect(table.toTheEnd().story.ending).not.toBeNull();
  });

  test('is all that happens during a pause', () => {
    const { table, ana, ben, whoseGo } = atFirstGo();
    table.paper.act(ana, table.offers(ana, 'story')[2]!.intent);
    table.act(ana, { type: 'pause' });
    expect([whoseGo(), table.offers(ben, 'story')]).toEqual(['Sela Voon', []]);
    table.act(ben, table.offers(ben, 'carry-on')[0]!.intent);
    expect(whoseGo()).toBe('Captain Flint');
  });
});

test('an oops is honoured only when the others agree, and buys no better dice', () => {
  const { table, dice, ana, ben, whoseGo } = atFirstGo(['Captain Flint', 'B0-LT']);
  dice.face = 1;
  table.tap(ana, 'Ride the pudding');
  table.act(ana, { type: 'signal', signal: 'oops' });
  table.tap(ben, 'No, it stands');
  expect([whoseGo(), table.paper.state.table.seats[ana]!.signal]).toEqual(['B0-LT', null]);
  table.act(ana, { type: 'signal', signal: 'oops' });
  expect(whoseGo()).toBe('B0-LT');
  table.tap(ben, 'Yes, take it back');
  dice.face = 6;
  table.tap(ana, 'Shout');
  expect(table.events.findLast(({ type }) => type === 'move-rolled').faces).toEqual([1, 1]);
});

describe('an adventure that a parent wrote', () => {
  function written(...scenes: object[]) {
    const table = new ToldTable(5, 2);
    const mc = (intent: any) => table.paper.act(table.paper.mc, intent);
    mc({ type: 'write-adventure', adventure: 'bath', title: 'The Runaway Bath' });
    for (const [at, scene] of scenes.entries())
      mc({ type: 'write-scene', adventure: 'bath', scene: `s${at}`, ...scene });
    return table.begin('The Runaway Bath');
  }
  const cue = (kind: string, intent: any) => ({ kind, label: intent.name ?? intent.type, intent });

  test('plays with only titles and a cast, and keeps its notes', () => {
    const table = written(
      {
        title: 'The landing',
        secret: 'The duck did it',
        tries: [{ say: 'I grab the tap', then: 'No roll. It is the duck.' }],
      },
      { title: 'The stairs', cues: [cue('place', { type: 'bring-on', name: 'Rubber Duck', foe: true })] },
      { title: 'Bedtime', read: 'Everyone is very clean.' },
    );
    table.until(() => table.story.ask?.kind === 'go');
    expect(table.story.ask!.options[0]).toMatchObject({ label: 'I grab the tap', detail: 'It just works' });
    expect(table.toTheEnd().story.ending).toEqual({ scene: 's2', title: 'Bedtime', lost: false });
    expect(faultsOf(table, 5)).toEqual([]);
    expect(table.transcript().join(' ')).toContain('Rubber Duck appears');
    expect(table.transcript().join(' ')).not.toMatch(/duck did it|It is the duck/);
  });

  test('ends even if it goes round in a circle, and a cue is refused', () => {
    const table = written(
      {
        title: 'One',
        ways: [{ to: 's1' }],
        cues: [cue('place', { type: 'add-threat', name: 'Suds', rank: 'minion', count: '999d6' })],
      },
      { title: 'Two', ways: [{ to: 's0' }] },
    );
    expect(table.toTheEnd().story.ending!.title).toBe('Two');
    expect(table.refused).toMatchObject([{ name: 'Suds' }]);
  });
});

test('it carries on from whatever a person has done in its seat', () => {
  const { table, ana, hero, mc } = atFirstGo();
  mc({ type: 'storyteller', on: false });
  expect(table.offers(ana, 'story')).toEqual([]);
  mc({ type: 'set-scene', title: 'A detour' });
  mc({ type: 'add-threat', name: 'Wasps', rank: 'minion', count: 40 });
  mc({ type: 'call-roll', hero: hero('Captain Flint').id, move: 'fix' });
  mc({ type: 'correct-hero', hero: hero('Sela Voon').id, unconscious: true });
  mc({ type: 'storyteller', on: true });
  table.settle();
  table.until(() => table.story.vote, 'well');
  expect(table.story.scene!.title).toBe('A detour');
  expect(table.toTheEnd().story.ending).not.toBeNull();
});

test('a surprise brings back someone from the book, and never one whom the table has not met', () => {
  const table = new ToldTable(3, 2).begin('The Great Hush').toTheEnd('well');
  table.paper.act(table.paper.mc, { type: 'write-card', kind: 'person', name: 'Darth Spoiler', foe: true });
  const met = table.paper.book(table.seats[0]!).map(({ name }) => name);
  for (let round = 0; round < 3; round++) {
    table.playNext('Surprise me').until(() => table.story.scene!.title !== '' && !table.story.scene!.crawl);
    const [friend] = Object.values<any>(table.paper.state.game.threats);
    expect(met).toContain(friend.name);
    expect(table.toTheEnd('well').transcript().join()).not.toContain('Spoiler');
  }
  expect(Object.keys(table.paper.state.table.adventures)).toEqual(['surprise']);
});

test('the storybook quotes what came of a go, in that go’s panel', () => {
  const { table, ana } = atFirstGo();
  table.tap(ana, 'Ride the pudding');
  expect(storybookMarkdown(storybookOf(table.paper.timeline))).toMatch(
    /The storyteller:\*\* “Sela Voon zooms down the ramp[^\n]*\n[>\s]*Sela Voon /,
  );
});

test('the referee of 5150 sees a solo battle through, and offers another', () => {
  const table = new ToldTable(4, 1, 'skirmish');
  const [ana] = table.seats as [string];
  const { paper } = table;
  const random = seededRandom(4);
  table.act(ana, { type: 'add-companion' });
  table.tap(ana, 'Last Orders');
  expect(Object.keys(paper.state.game.hidden).length).toBeGreaterThan(0);
  expect(paper.view(ana).game.hidden).toEqual({});
  while (!paper.state.game.battle.ending)
    table.act(ana, paper.rules.bot!(paper.view(ana), paper.viewer(ana), paper.offers(ana), random)!.intent);
  expect(table.story.ask!.question).toBe('Pick a battle');
});

test.each([
  ['[{title: A, last: true}, {title: B}]', 'The scene “B” cannot be reached: no way leads to it.'],
  ['[{title: A, ways: [{to: A}]}]', 'The scene “A” has no way on to an ending'],
  ['[{title: A, ways: [{to: B, if: late}]}, {title: B}]', 'The scene “A” may have no way on'],
  [
    '[{title: A, memories: [{if: Saw the cat, text: Miaow}]}]',
    'asks about the flag “Saw the cat”, which is never set.',
  ],
  ['[{title: A, steps: [{warning: Creak}]}]', 'The scene “A” has no cue called “Creak”.'],
  [
    '[{title: A, sets: SAW  the cät, ways: [{to: B, if: saw the cat}, {to: B, unless: Saw the cat}]}, {title: B}]',
    '',
  ],
])('a pack with the scenes %s is told: %s', (scenes, message) => {
  const { problems = [] } = readPack(
    `name: P\ngame: clone-wars\nadventures:\n  - title: T\n    scenes: ${scenes}`,
    rulesets,
  );
  expect(problems).toMatchObject(message ? [{ message: expect.stringContaining(message), line: 5 }] : []);
});
