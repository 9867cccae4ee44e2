import type { Storybook } from './chapter.ts';

/**
 * Makes a storybook into one HTML file, with no script, that fetches nothing. The browser's build supplies it, as `press.js`.
 * `picture` gives a data URL, or nothing for one that is gone. A `standing` picture may be cut out of its paper.
 */
export type Press = (
  book: Storybook,
  picture: (hash: string, as?: 'standing') => Promise<string | undefined>,
) => Promise<string>;
