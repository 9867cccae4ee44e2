import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { saveAs } from './files.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Venue } from './venue.testkit.ts';

const calm = { reducedMotion: 'reduce' } as const;
const dusty = (person: Person) => person.page.locator('body.dusty').count();

async function withRealDice(venue: Venue) {
  const table = await venue.table('Kettle', 'the-child');
  await table.act({ type: 'settings', realDice: true });
  return table;
}

/** Opens a dialog by these taps, checks it, and closes it. */
async function peek(person: Person, name: string, ...taps: (string | RegExp)[]) {
  await person.tap(...taps);
  await person.button('Close').waitFor();
  await audit(person, name);
  await person.page.keyboard.press('Escape');
}

test('a Child is made, grows up and reaches a goal', async ({ venue }) => {
  const table = await withRealDice(venue);
  const { key } = await table.seat('Ana');
  const [ana, mc] = await Promise.all([
    table.open('phone', key, calm),
    table.open('laptop', table.key, calm),
  ]);
  const heard: string[] = [];
  ana.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
  );
  await ana.page.reload();

  await ana.sees('Who will you be?');
  await audit(ana, 'child-heroes');
  await ana.tap('Make my own hero', 'Child');
  await ana.field('Hero’s name').fill('Sprig');
  await ana.tap('Braided', 'Goggled');
  await audit(ana, 'child-look');
  await ana.tap('Next', /\+2\s*Weird/);
  await audit(ana, 'child-scores');
  await ana.tap('Next', 'Personal Angel', 'Linked', 'Rebel');
  await audit(ana, 'child-moves');
  await ana.tap('Next', 'When your good luck', 'Next', 'A home');
  await audit(ana, 'child-goal');
  await ana.tap('That is my hero');
  await ana.sees('Somewhere in the dust');
  const ben = await table.player('Ben');

  await mc.tap('The Last Seeds', 'On to the first scene', 'Done reading', 'Warden Brack', 'Auntie Fen');
  await mc.tap('Person', 'Keep them hidden');
  await audit(mc, 'child-add-person');
  await mc.tap('A road raider');
  await mc.sees('Hidden');

  // Weird +2 on 4 and 4 makes a lasting link. Charm and Weird are highlighted, so each roll marks experience.
  await ana.rolls('Linked', 4, 4);
  await ana.sees('= 10 Yes!');
  await audit(ana, 'child-link');
  await ana.tap('Protector');
  await ana.button('Hold 2 on Auntie Fen').waitFor();
  await audit(ana, 'child-play');
  await ana.tap('Hold 2 on Auntie Fen');
  await audit(ana, 'child-hold');
  await ana.tap('A gift');
  await ana.sees('2 barter');
  await mc.tap(/^Undo$/, 'Undo 1 action');
  await ana.button('Hold 2 on Auntie Fen').waitFor();
  await ana.stopsSeeing(/^\s*2 barter/);

  await ana.tap('Persuade', 'Warden Brack');
  await ana.unfold('What are my chances?');
  await audit(ana, 'child-roll');
  await ana.rolls('Warden Brack', 3, 3);
  await mc.sees('What proof does Warden Brack want first?');
  await mc.field('Your own words').fill('The tin, by sunset');
  await audit(mc, 'child-desk');
  await mc.tap('Answer');
  await ana.page.getByRole('group', { name: 'Just now' }).getByText('The tin, by sunset').waitFor();
  await ana.tap('Rebel', 'Do it');
  await ana.sees('3 of 5 marks');
  await ana.tap('More moves');
  await ana.rolls('Open Your Mind', 1, 1);
  await mc.tap('You hear thunder');

  // Growing up unlocks the goal, and the fifth mark buys it.
  await ana.tap('Hero', 'It happened');
  await mc.tap('Yes, it happened');
  await ana.sees('You have grown up a little');
  await ana.tap('Play', 'Rebel', 'Do it');
  await ana.sees('Five marks!');
  await audit(ana, 'child-advance');
  await ana.tap('Reach your goal: a home', 'Hero');
  await ana.sees('Goal reached: A home');
  await ana.tap('Things');
  await ana.sees('A house', '3 barter');
  await ana.tap('Sheet');

  await mc.tap('Menu', 'Stop for tonight');
  await audit(mc, 'child-stop');
  await mc.tap('Who knows you better?', 'Take a bow');
  await ana.sees('To be continued', 'was played by');
  await audit(ana, 'child-finale');
  await ana.tap('Take a bow');
  await ana.sees('Who knows you better than they did before?');
  await ana.tap(/gets \+1 Hx/);
  await table.pick('Sprig', ben.key);
  await ana.tap('Hero');
  await ana.sees('Hx +1 with Pip');
  await audit(ana, 'child-sheet');
  await mc.tap('Stop for tonight');

  await ana.sees('That is all for tonight');
  await ana.tap('Watch the replay');
  await ana.field('Moment').press('End');
  await ana.sees('Auntie Fen');
  await audit(ana, 'child-replay');
  expect(await dusty(ana)).toBe(1);
  expect(await ana.everyPane()).not.toContain('raider');
  expect(heard.join()).toContain('Auntie Fen');
  expect(heard.join()).not.toContain('raider');
  await ana.tap('Storybook');
  const recap = ana.page.getByRole('article');
  expect(await recap.innerText()).toMatch(/Sprig.*a home/);
  expect(await recap.innerText()).not.toMatch(/raider|stars/);
  await ana.shot('child-recap');
  const page = saveAs(await ana.download('Share', 'Save as a web page'));
  await ana.page.goto(`${venue.url}#/`);
  await expect.poll(() => dusty(ana)).toBe(0);
  await ana.page.goto(pathToFileURL(page).href);
  await ana.tap('Replay');
  await ana.field('Moment').press('End');
  await ana.sees('Sprig’s Protector');
  await audit(ana, 'child-offline');
  expect(await dusty(ana)).toBe(1);
});

test('a hurt Child takes a scar, is rescued, and is put right by the MC', async ({ venue }) => {
  const table = await withRealDice(venue);
  const { key, hero } = await table.player('Ana');
  await table.player('Ben');
  for (const name of ['A stray dog', 'The gate guard']) await table.act({ type: 'add-npc', name });
  const [ana, mc] = await Promise.all([
    table.open('phone', key, calm),
    table.open('laptop', table.key, calm),
  ]);

  await table.act({ type: 'correct-hero', hero, harm: 3 });
  await mc.tap('Harm');
  await audit(mc, 'child-harm');
  await mc.tap('3 harm', 'Got it');
  await ana.tap('Got it');
  await ana.sees('Will you take a scar instead?');
  await audit(ana, 'child-scar');
  await ana.tap('Take the harm', 'Yes, I am sure');
  await ana.sees('Your clock has reached 12');
  await audit(ana, 'child-brink');
  await ana.rolls('Personal Angel', 1, 1);
  await ana.tap('Take a scar: Jumpy');
  await mc.tap('Someone new');
  await mc.field('What are they called?').fill('Doc Rivet');
  await mc.tap('Done');
  await mc.sees('What does Doc Rivet want from Pip');
  await mc.tap('Answer');
  await ana.sees('Harm at 9 o’clock', 'Jumpy');

  await mc.tap('Call roll');
  await audit(mc, 'child-call');
  await mc.tap('Ask for Harm Roll');
  await ana.rolls('Harm Roll', 1, 1);
  await ana.sees('= 5 Phew!');
  await ana.shot('child-rolled');

  await peek(mc, 'child-mc-move', 'MC move', 'Hurt them');
  await mc.tap('The gate guard');
  await mc.unfold('Ties with Pip');
  await mc.tap('Taskmaster');
  await audit(mc, 'child-person');
  await mc.tap('Close', 'The gate guard gives Pip an order');
  await ana.tap('Agree');
  await mc.tap('Leave these people behind');
  await expect
    .poll(() => ana.page.getByRole('list', { name: 'People' }).getByRole('listitem').count())
    .toBe(0);
  await mc.tap('A stray dog', 'Bring them back');
  await ana.sees('A stray dog is here again');
  await audit(mc, 'child-table');
  await mc.tap(/^Pip.*Child/, 'Correct');
  for (const part of ['Bonuses and penalties', 'Scores and moves', 'Growing up and goals'])
    await mc.unfold(part);
  await mc.tap('Jumpy');
  await audit(mc, 'child-correct');
  await ana.stopsSeeing(/^\s*Jumpy/);
  await peek(ana, 'child-rules', 'Rules');
});

test('a claim can be taken back while a miss waits for the MC', async ({ venue }) => {
  const table = await venue.table('Claims', 'the-child');
  const { key, hero } = await table.player('Ana');
  await venue.server.loadDice([1, 1]);
  await table.act({ type: 'move', hero, move: 'act-under-fire' }, key);
  const { offers } = await table.look(key);
  await table.act(offers.find(({ intent }) => intent?.type === 'claim').intent, key);
  const ana = await table.open('phone', key);
  await ana.tap('Not yet');
  await expect
    .poll(async () => Object.values((await table.look()).view.game.prompts))
    .toMatchObject([{ kind: 'miss' }]);
});
