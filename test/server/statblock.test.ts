import { expect, test } from 'vitest';
import { runCantina } from './cantina.testkit.ts';

const text =
  'Ferry Guard CL 2\r\nhp 15, ref 14, fort\r\n12, will 10, init +2, blaster rifle +4 3d8\r\nHums a lot';

test.concurrent('statblock --json gives the block and its doubts, from UTF-16 too', async () => {
  const input = Buffer.from(`\ufeff${text}`, 'utf16le');
  const { status, stdout } = await runCantina(['statblock', 'saga', '-', '--json'], { input });
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      block: expect.objectContaining({ name: 'Ferry Guard', fortitude: 12 }),
      doubts: ['not used: “Hums a lot”'],
    },
  ]);
});

test.concurrent('statblock tells the same in words', async () => {
  const { stdout } = await runCantina(['statblock', 'saga', '-'], { input: text });
  expect(stdout).toMatch(/^Name: Ferry Guard\n[^]*\nFortitude: 12\n[^]*\nCheck: not used: “Hums a lot”\n$/);
});

test.concurrent('statblock names the games that have one', async () => {
  expect(await runCantina(['statblock', 'clone-wars', '-'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no stat blocks to paste. Try saga/),
  });
});
