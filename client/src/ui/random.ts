import type { Random } from '@cantina/shared/engine/dice.ts';

/** For names and looks. Every die is rolled on the server. */
export const casualRandom: Random = (sides) => 1 + Math.floor(Math.random() * sides);

/** For what only this browser needs to tell apart. */
export function casualId(): string {
  return Math.random().toString(36).slice(2);
}
