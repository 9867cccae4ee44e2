import { randomInt } from 'node:crypto';
import type { Random } from '@cantina/shared/engine/dice.ts';

export const secureRandom: Random = (sides) => randomInt(1, sides + 1);
