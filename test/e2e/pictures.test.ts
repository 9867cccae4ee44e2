import { limits } from '@cantina/shared/engine/limits.ts';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { api } from '../server/cantina.testkit.ts';
import { audit } from './audit.testkit.ts';
import { picture as plainPicture } from './files.testkit.ts';
import type { Person } from './person.testkit.ts';
import { test } from './suite.testkit.ts';

type Spot = readonly [across: number, down: number];

/** Presses and drags on a square sheet, by shares of its side. The caller lifts. */
async function drag({ page }: Person, sheet: string, spots: readonly Spot[]): Promise<void> {
  const { x, y, width, height } = (await page.getByRole('img', { name: sheet }).boundingBox())!;
  const side = Math.min(width, height);
  for (const [index, [across, down]] of spots.entries()) {
    await page.mouse.move(x + width / 2 + (across - 0.5) * side, y + height / 2 + (down - 0.5) * side);
    if (index === 0) await page.mouse.down();
  }
}

async function stroke(person: Person, sheet: string, ...spots: Spot[]): Promise<void> {
  await drag(person, sheet, spots);
  await person.page.mouse.up();
}

const linesOn = ({ page }: Person, sheet: string): Locator =>
  page.getByRole('img', { name: sheet }).locator('.line');

/** A picture's size, and its colours at some spots. */
function sampled(page: Page, url: string, spots: readonly Spot[]) {
  return page.evaluate(
    async ([src, spots]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const { width, height } = image;
      const paper = new OffscreenCanvas(width, height).getContext('2d')!;
      paper.drawImage(image, 0, 0);
      return {
        width,
        height,
        colours: spots.map(([x, y]) => [...paper.getImageData(x * width, y * height, 1, 1).data]),
      };
    },
    [url, spots] as const,
  );
}

/** As a phone held upright takes it: lying on its side, red at the left, with a note to turn it and where it was taken. */
async function phonePhoto(page: Page): Promise<Buffer> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 1500 });
    const paper = canvas.getContext('2d')!;
    for (const [half, colour] of ['red', 'blue'].entries())
      Object.assign(paper, { fillStyle: colour }).fillRect(1500 * half, 0, 1500, 1500);
    return canvas.toDataURL('image/jpeg');
  });
  const plain = Buffer.from(url.split(',')[1]!, 'base64');
  const segment = (marker: number, body: Buffer) =>
    Buffer.concat([Buffer.from([0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255]), body]);
  const tiff = [
    '4d4d002a 00000008 0002',
    '0112 0003 00000001 00060000', // turn it a quarter clockwise
    '8825 0004 00000001 00000026 00000000', // the GPS block is at byte 38
    '0001 001b 0007 00000008 00000038 00000000', // and its one field at byte 56
  ];
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(tiff.join('').replaceAll(' ', ''), 'hex'),
    Buffer.from('zq-place'),
  ]);
  const comments = Array<Buffer>(180).fill(segment(0xfe, Buffer.alloc(64_000, 'zq-note')));
  return Buffer.concat([plain.subarray(0, 2), segment(0xe1, exif), ...comments, plain.subarray(2)]);
}

test('an 11 MB photo arrives upright, shrunk and bare, stays on a player’s shelf, and can be deleted', async ({
  venue,
}) => {
  const table = await venue.table();
  const [mc, ana] = [await table.open('laptop'), await table.open('phone', (await table.player('Ana')).key)];
  await mc.tap('Campaign', 'Pictures');
  await mc.upload('Add a picture', {
    name: 'cat.heic',
    mimeType: 'image/heic',
    buffer: Buffer.from('\0\0\0\x18ftypheic'),
  });
  await mc.sees('This browser cannot read that file as a picture');

  const buffer = await phonePhoto(mc.page);
  expect(buffer.length).toBeGreaterThan(11e6);
  await mc.upload('Add a picture', { name: 'garden.jpg', mimeType: 'image/jpeg', buffer });
  await mc.tap('garden.jpg');
  await ana.page.getByAltText('What the MC is showing').waitFor();
  const { picture } = (await table.look()).view.table;
  const { key } = await table.call('POST', '/shares', {});
  const fetched = () => api(venue.server.url, 'GET', `/api/tables/${table.id}/pictures/${picture}`, { key });
  const { bytes } = await fetched();
  expect(bytes.toString('latin1')).not.toMatch(/Exif|zq-/);
  expect(bytes.length).toBeLessThan(limits.drawingBytes);
  const { width, height, colours } = await sampled(
    mc.page,
    `data:image/jpeg;base64,${bytes.toString('base64')}`,
    [
      [0.5, 0.2],
      [0.5, 0.8],
    ],
  );
  expect([width, height, ...colours.map(([red, , blue]) => (red! > blue! ? 'red' : 'blue'))]).toEqual([
    1024,
    2048,
    'red',
    'blue',
  ]);

  await mc.tap('Put the picture away');
  await ana.tap('Menu', 'Draw');
  await ana.button('Picture 1').locator('img').waitFor();
  await mc.tap('Campaign', 'Use or delete', 'Delete', 'Delete for good');
  await ana.sees('Every picture that the MC shows is kept here');
  expect((await fetched()).status).toBe(404);
});

test('a child’s drawing outlives Back and a reload, waits for the MC, and becomes a friend', async ({
  venue,
}) => {
  const table = await venue.table();
  const [ana, ben] = [
    await table.open('phone', (await table.player('Ana')).key),
    await table.open('phone', (await table.player('Ben')).key),
  ];
  const mc = await table.open('laptop');
  const paper = 'Your paper';
  await ana.tap('Menu', 'Draw', /^Draw$/, 'Green');
  await stroke(ana, paper, [0.5, 0.2], [0.8, 0.5], [0.5, 0.8], [0.2, 0.5], [0.5, 0.2]);
  await stroke(ana, paper, [0.05, 0.05], [0.1, 0.1]);
  await ana.tap('Start again', 'Undo', 'Undo');
  await audit(ana, 'drawing-pad');
  await ana.page.goBack();
  await ana.sees('What you have been shown');
  await ana.page.reload();
  await ana.tap('Menu', 'Draw', /^Draw$/);
  await linesOn(ana, paper).waitFor();
  await ana.tap('Done');
  await ana.field('Its name').fill('Blobby');
  await ana.tap('Send it to the MC');
  await ana.sees('is waiting for the MC');

  await mc.tap('Have a look');
  await audit(mc, 'drawing-use');
  expect(await ben.everyPane()).not.toContain('Blobby');
  await mc.tap('A friend');
  await ana.stopsSeeing('is waiting for the MC');
  const [friend] = Object.values<any>((await table.look()).view.game.threats);
  expect(friend).toMatchObject({ name: 'Blobby', rank: 'npc' });
  const standing = await ben.page.locator(`[data-actor="${friend.id}"] image[href]`).getAttribute('href');
  const { colours } = await sampled(ben.page, standing!, [
    [0.02, 0.02],
    [0.5, 0.5],
  ]);
  expect([colours[0]![3], colours[1]]).toEqual([0, [255, 255, 255, 255]]);
});

test('the table sketches, points and drags faces together, and the strokes replay', async ({ venue }) => {
  const table = await venue.table();
  const [anas, bens] = [await table.player('Ana'), await table.player('Ben')];
  const [ana, ben] = [await table.open('phone', anas.key), await table.open('phone', bens.key)];
  const [shared, shown] = ['The shared sheet', 'What the MC is showing'];
  const logged = async () => (await table.look()).view.table;
  await table.act({ type: 'show-sheet' });
  await ben.button('Sketch on it').waitFor();
  await ana.tap('Sketch on it');
  await drag(ana, shared, [
    [0.2, 0.2],
    [0.5, 0.3],
    [0.8, 0.2],
  ]);
  await linesOn(ben, shown).waitFor();
  expect((await logged()).strokes).toEqual({});
  await ana.page.mouse.up();
  await stroke(ana, shared, [0.2, 0.6], [0.8, 0.6]);
  await expect.poll(async () => Object.keys((await logged()).strokes)).toHaveLength(2);
  await ana.tap('Eraser');
  await stroke(ana, shared, [0.5, 0.5], [0.5, 0.7]);
  await expect.poll(async () => Object.keys((await logged()).strokes)).toHaveLength(1);

  await ana.tap((await table.look()).view.game.heroes[bens.hero].name);
  await ana.page.locator('dialog [data-face]').waitFor();
  await stroke(ana, shared, [0.075, 0.925], [0.3, 0.7], [0.5, 0.5]);
  await expect.poll(async () => Math.round((await logged()).faces.blank[bens.hero].x / 100)).toBe(5);
  await ben.page.getByRole('img', { name: shown }).click();
  await ana.page.locator('dialog .ping', { hasText: 'Ben' }).waitFor();
  await audit(ana, 'sketching');

  await table.act({ type: 'settings', sketching: false });
  await ana.stopsSeeing('Sketch together');
  await table.act({ type: 'show-picture', picture: null });
  await ben.page.goto(`${venue.url}#/replay/${table.id}`);
  const entries = (await table.call('GET', '/entries', undefined, bens.key)).entries;
  const first = entries.findIndex(({ events }: any) => events[0].type === 'table.sketch-drawn');
  await ben.field('Moment').fill(`${first}`);
  for (const count of [1, 2, 1]) {
    await ben.tap('Step forward');
    await expect.poll(() => linesOn(ben, shown).count()).toBe(count);
  }
});

test('a picture is offered as a ship only in a game that can make one', async ({ venue }) => {
  for (const [game, offered] of Object.entries({ 'clone-wars': 1, skirmish: 0 })) {
    const table = await venue.table('Ours', game);
    await table.call('POST', '/pictures', plainPicture.buffer);
    const mc = await table.open('laptop');
    await mc.tap('Campaign', 'Pictures', 'Use or delete');
    await mc.button('A foe').waitFor();
    expect(await mc.button('A ship').count(), game).toBe(offered);
  }
});
