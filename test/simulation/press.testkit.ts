import { createRequire } from 'node:module';
import type { Storybook } from '@cantina/shared/storybook/chapter.ts';

/** A storybook as the built press makes it, with every picture a dot. */
export async function printed(book: Storybook): Promise<string> {
  const { press } = await import(createRequire(import.meta.url).resolve('../../dist/client/press.js'));
  return press(book, async (hash: string) => `data:image/png;base64,${hash}`);
}
