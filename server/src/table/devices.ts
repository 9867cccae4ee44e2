import { limits } from '@cantina/shared/engine/limits.ts';
import type { Id } from '@cantina/shared/engine/records.ts';
import { refuse } from '@cantina/shared/engine/refusal.ts';
import { clipped, oneLine } from '@cantina/shared/engine/words.ts';
import type { Device } from '@cantina/shared/protocol/messages.ts';
import type { KeyRow, LogStore } from '../log/store.ts';
import { hashKey, issueKey } from './keys.ts';
import type { LiveTable } from './live-table.ts';

const hourMs = 60 * 60 * 1000;
const unopenedLinks = 3;

export function deviceOf({ hash, device }: KeyRow, ownKey: string): Device {
  return {
    id: hash.slice(0, 12),
    name: device
      ? device.name || 'A link that has not been opened'
      : 'A script, an unopened link or an older device',
    seen: device?.seen ?? null,
    current: hash === hashKey(ownKey),
  };
}

async function nameFrom(userAgent: string): Promise<string> {
  const { default: Bowser } = await import('bowser');
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, 300) || 'unknown');
  return clipped(
    oneLine(os.name && browser.name ? `${browser.name} on ${platform.model ?? os.name}` : 'A script'),
    60,
  );
}

/** The note is only to help people tell devices apart, so a full disk does without it. */
export async function noteDevice(store: LogStore, key: string, userAgent = ''): Promise<void> {
  const [hash, seen] = [hashKey(key), Date.now()];
  const known = (await store.key(hash))?.device;
  if (known?.name && seen - known.seen < hourMs) return;
  await store.noteDevice(hash, { name: await nameFrom(userAgent), seen }).catch(() => undefined);
}

export function signOut(store: LogStore, table: LiveTable, keys: readonly KeyRow[]): Promise<void> {
  const hashes = keys.map(({ hash }) => hash);
  return table.inTurn(async () => {
    await store.removeKeys(hashes);
    table.listeners.forEach((listener) => listener.signedOut?.(hashes));
  });
}

/** A key of its own for another device, so that either can be signed out alone. */
export function issueLink(store: LogStore, table: LiveTable, seat: Id | null): Promise<string> {
  return table.inTurn(async () => {
    const own = (await store.seatKeys(table.id)).filter((each) => each.seat === seat);
    const stale = own.filter(({ device }) => device?.name === '').slice(0, 1 - unopenedLinks);
    if (own.length - stale.length >= limits.devices)
      refuse('limit', `A seat has at most ${limits.devices} devices. Sign one out first.`);
    await store.removeKeys(stale.map(({ hash }) => hash));
    const { key, row } = issueKey(table.id, { seat });
    await store.addKey({ ...row, device: { name: '', seen: Date.now() } });
    return key;
  });
}
