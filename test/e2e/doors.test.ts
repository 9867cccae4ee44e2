import { expect } from 'vitest';
import { test } from './suite.testkit.ts';
import type { Table } from './venue.testkit.ts';

const phone = { viewport: { width: 360, height: 740 } };

async function answer(table: Table, admit: boolean) {
  const knocks = Object.keys((await table.look()).view.table.knocks);
  expect(knocks).toHaveLength(1);
  await table.act({ type: 'answer-knock', knock: knocks[0], admit });
}

const namesAt = async (table: Table) =>
  Object.values<any>((await table.look()).view.table.seats).map(({ name }) => name);

test('a returning child is recognised, can ask twice, and gets past a lock only with the MC’s say', async ({
  venue,
}) => {
  const table = await venue.table();
  const ana = await table.player('Ana');
  const child = await venue.visit('phone', `#/join/${table.invite}`, phone);
  await child.field('Your name').fill(' ána');
  await child.tap('Join the game');
  await child.sees('Is that you?', 'Sela Voon the Jedi');
  await child.shot('door-is-that-you');
  await child.tap('I am Ana');
  await child.sees('Knock, knock');
  await child.shot('door-waiting');
  await child.tap('I am not Ana', 'Keep waiting as Ana');
  await answer(table, false);
  await child.sees('Not this time');
  await child.page.reload();
  await child.sees('Not this time');
  await child.shot('door-turned-away');
  await child.tap('Ask again');
  await child.button('I am Ana').waitFor();
  expect(await child.button('Carry on').count()).toBe(0);

  await table.act({ type: 'settings', door: 'locked' });
  await child.field('Your name').fill('Stranger');
  await child.tap('Join the game');
  await child.sees('Nobody of that name plays here', 'locked to new people');
  await child.shot('door-locked');
  expect(await child.page.content()).not.toContain('Sela');
  await child.field('Your name').fill('ana');
  await child.tap('Ask to come in');
  await child.sees('Knock, knock');
  await answer(table, true);
  await child.isConnected();
  expect(await namesAt(table)).toEqual(['MC', 'Ana']);

  await table.act({ type: 'settings', door: 'open' });
  await table.act({ type: 'remove-seat', seat: ana.seat });
  await child.sees('The MC has removed you');
  await child.shot('door-removed');
  await child.field('Invitation code').fill('BBBB BBBB');
  await child.tap('Join');
  await child.sees('No table has that invitation code');
  await child.shot('door-dead-invitation');
  await child.field('Invitation code').fill(table.invite);
  await child.tap('Join');
  await child.sees('Who are you?');
  expect(await child.button('Carry on').count()).toBe(0);

  await table.seat('Sam');
  await child.field('Your name').fill('Sam');
  await child.tap('Join the game', 'No, I am new here');
  await child.isConnected();
  expect(await namesAt(table)).toEqual(['MC', 'Ana', 'Sam', 'Sam']);
  await table.call('DELETE', '');
  await child.sees('It may have been deleted');
  await child.shot('door-deleted');
  await child.tap('Take it off my list');
  await child.sees('Join a game');
});

test('a whisper for the MC follows a hand-over, and the old MC gets a name', async ({ venue }) => {
  const table = await venue.table();
  const [ana, ben] = [await table.player('Ana'), await table.player('Ben')];
  const [mc, child] = [await table.open('laptop'), await table.open('phone', ben.key, phone)];
  await child.tap('Story');
  await child.field('Who hears it').selectOption('Whisper to the MC');
  await mc.tap('Menu', 'People', 'Mute');
  await mc.sees('They could join again');
  await mc.shot('door-people');
  await mc.tap('Make MC');
  await mc.field('Your name as a player').fill('Dad');
  await mc.shot('door-hand-over');
  await mc.tap('Make MC');
  await child.page.getByRole('option', { name: 'Whisper to Dad' }).waitFor({ state: 'attached' });
  await child.field('Message').fill('I am the spy');
  await child.tap('Send');
  const feedOf = async (key: string) => JSON.stringify(await table.call('GET', '/feed', undefined, key));
  await expect.poll(() => feedOf(ana.key)).toContain('Ben whispers to Ana: I am the spy');
  expect(await feedOf(table.key)).not.toContain('spy');
});
