import type { Page } from 'playwright-core';

const frameMs = 1000 / 60;

/** How many frames were due while `work` ran, and how many of them the page missed. */
export async function framesDuring(
  page: Page,
  work: () => Promise<void>,
): Promise<{ due: number; missed: number }> {
  // As text, because the runner would add its own names to a function.
  await page.evaluate(`{
    window.drawn = [];
    const note = (time) => window.drawn && (drawn.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
  }`);
  await work();
  const times = await page.evaluate<number[]>('{ const times = drawn; drawn = null; times }');
  const due = Math.round((times.at(-1)! - times[0]!) / frameMs);
  return { due, missed: Math.max(0, due - (times.length - 1)) };
}
