import { createHash, randomBytes } from 'node:crypto';
import { randomId, randomText } from '@cantina/shared/engine/chance.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { secureRandom } from '../random.ts';
import type { KeyRow } from '../log/store.ts';

export function newId(): Id {
  return randomId(secureRandom);
}

/** Keys are 160 random bits, so a fast hash is enough to keep them off the disk. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

export function newKey(): string {
  return randomBytes(20).toString('hex');
}

export function issueKey(
  table: Id,
  grants: Partial<Pick<KeyRow, 'seat' | 'knock' | 'share'>>,
): { key: string; row: KeyRow } {
  const key = newKey();
  return { key, row: { hash: hashKey(key), table, seat: null, knock: null, share: null, ...grants } };
}

/** No vowels, so no words; no digits, so nothing to mistake for a letter. */
const inviteLetters = 'BCDFGHJKLMNPQRSTVWXZ';

export function newInvite(): string {
  return randomText(secureRandom, inviteLetters, 8);
}

export function cleanInvite(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
}
