import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOf } from './folder.ts';

// Even reading and deleting need a little room, so a file holds some back for when the disk is full.

export const spareBytes = 256 * 1024;

const spareIn = (folder: string): string => join(folder, 'cantina.spare');

const borrowed = new Set<string>();

/** It is put back by the next write, or else when the process ends. */
export function releaseSpare(folder: string): void {
  if (!existsSync(spareIn(folder))) return;
  rmSync(spareIn(folder));
  if (!borrowed.has(folder)) process.once('exit', () => keepSpare(folder));
  borrowed.add(folder);
}

/** Whether it is there now. */
export function keepSpare(folder: string): boolean {
  if (sizeOf(spareIn(folder)) === spareBytes) return true;
  try {
    writeFileSync(spareIn(folder), Buffer.alloc(spareBytes));
    return true;
  } catch {
    rmSync(spareIn(folder), { force: true });
    return false;
  }
}
