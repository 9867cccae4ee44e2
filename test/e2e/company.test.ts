import { expect } from 'vitest';
import { audit } from './audit.testkit.ts';
import { midGame } from './mid-game.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';
import type { Table } from './venue.testkit.ts';

test('a cheer rises from its hero on every screen, until the MC mutes the seat', async ({ venue }) => {
  const table = await venue.table();
  const [ana, ben] = [await table.player('Ana'), await table.player('Ben')];
  await table.act({ type: 'spotlight', character: ben.hero });
  const screens = [await table.open('phone', ana.key), await table.open('laptop')];
  const [phone] = screens as [Person];
  await phone.tap('Cheer');
  await audit(phone, 'cheers');
  const gaps = screens.map(({ page }) =>
    page.waitForFunction((hero) => {
      const [cheer, figure] = ['[data-cheer=love]', `[data-actor="${hero}"] .figure`].map((each) =>
        document.querySelector(each)?.getBoundingClientRect(),
      );
      return (
        cheer &&
        figure && {
          across: Math.abs(cheer.x + cheer.width / 2 - figure.x - figure.width / 2),
          above: cheer.y < figure.y,
        }
      );
    }, ana.hero),
  );
  await phone.tap('I love it');
  for (const gap of await Promise.all(gaps)) {
    const { across, above } = (await gap.jsonValue())!;
    expect([across < 20, above]).toEqual([true, true]);
  }
  await table.act({ type: 'mute', seat: ana.seat, muted: true });
  await phone.button('Cheer').waitFor({ state: 'detached' });
});

/** A phone that keeps what it was asked to say in `said`, as the test's browser has no voice. */
async function littlePhone(table: Table, key: string): Promise<Person> {
  const person = await table.open('phone', key);
  await person.page.evaluate(() => {
    const said: string[] = ((window as any).said = []);
    speechSynthesis.speak = ({ text }) => void said.push(text);
  });
  return person;
}

const pictures = ({ page }: Person) => page.getByRole('group', { name: 'Big pictures' }).getByRole('button');
const said = ({ page }: Person) => page.evaluate<string>('said.splice(0).join(" ")');
const says = (person: Person, words: RegExp) =>
  expect.poll(() => said(person), { timeout: 20_000 }).toMatch(words);

test('a little one plays by pictures and by ear, and a whisper is never read out', async ({ venue }) => {
  const table = await venue.table();
  const { key, hero } = await table.player('Ana');
  await table.act({ type: 'add-threat', name: 'Crab Droids', rank: 'minion', count: 4 });
  const [mc, ana] = [await table.open('laptop'), await littlePhone(table, key)];
  await mc.tap('Menu', 'People', 'Little one’s mode');
  await pictures(ana).first().waitFor();
  await table.act({ type: 'spotlight', character: hero });
  await says(ana, /^Your go.* Fight Crab Droids Or: Jump Or: Talk to Crab Droids$/);

  await ana.tap('More');
  await ana.sees('Read a Person');
  await venue.server.loadDice([6, 6]);
  await ana.tap('Big pictures', 'Fight Crab Droids');
  await audit(ana, 'little-picked');
  await ana.tap('Go!');
  await says(ana, /Pick what happens/);
  await ana.shot('little-result');
  await ana.tap('Destroy Crab Droids');
  await ana.stopsSeeing('Pick what happens');

  await said(ana);
  await table.act({ type: 'tempt', hero, text: 'Take the last biscuit.', whispered: true });
  await ana.tap('Resist');
  await audit(ana, 'little-tempted');
  expect(await said(ana)).toBe('');
  await ana.tap('Go!');
  await ana.stopsSeeing('This is a whisper');
  await table.act({ type: 'tempt', hero, text: 'Take two biscuits.', whispered: false });
  await says(ana, /two biscuits/);
});

test.for(['the-child', 'saga', 'savage', 'skirmish'])(
  'in %s, two taps on a picture play it',
  async (ruleset, { venue }) => {
    const { table, key } = await midGame(venue, ruleset);
    const { view } = await table.look();
    if (view.story.scene?.reading) await table.act({ type: 'finish-reading' });
    const { id: seat } = Object.values<any>(view.table.seats).find(({ name }) => name === 'Ana');
    await table.act({ type: 'little-one', seat, on: true });
    // In a fight, the MC lets the foes' turns go by.
    while (
      ruleset === 'savage' &&
      !(await table.look(key)).offers.some(({ group, intent }) => intent && group === 'turn')
    )
      await table.act(
        (await table.look()).offers.find(
          ({ group, intent }) => intent && (group === 'turn' || group === 'answer'),
        ).intent,
      );
    const ana = await littlePhone(table, key);
    const before = JSON.stringify((await table.look()).view);
    await pictures(ana).first().waitFor();
    await audit(ana, `little-${ruleset}`);
    if ((await pictures(ana).count()) > 1) await pictures(ana).first().click();
    await pictures(ana).first().click();
    await expect
      .poll(async () => JSON.stringify((await table.look()).view), { timeout: 20_000 })
      .not.toBe(before);
  },
);
