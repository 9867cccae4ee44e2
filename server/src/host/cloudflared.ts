import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmod, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { refuse, Refusal } from '@cantina/shared/engine/refusal.ts';
import { causeOf } from '../report.ts';

export interface Release {
  readonly version: string;
  readonly url: string;
  readonly sha256: string;
}

const version = '2026.7.3';
const windows = [
  'windows-amd64.exe',
  '8635da433b6df8194746e88ed9d2589566c20e38bfc2a80e431a348b7c765841',
] as const;
const files: Record<string, readonly [name: string, sha256: string]> = {
  'linux x64': ['linux-amd64', '9d71c677db00134c1bd4144b7783486b654ad281b1ea62b4972098d19f770f17'],
  'linux arm64': ['linux-arm64', '65259e652a7bea08bf5df603233ab22b8bf3116af8df9f9206209af6a1b955c0'],
  'darwin x64': ['darwin-amd64.tgz', '70d1c8684fa6d14b5843787ec8d1ea8e18b23650e424f4ea43d849a506487c3b'],
  'darwin arm64': ['darwin-arm64.tgz', '90c5a4f914d705fd70c135dba6d80b1791d254b08d6d4136301941f88330dd09'],
  'win32 x64': windows,
  'win32 arm64': windows,
};

/** Cloudflare's own build for this computer, if there is one. */
export function pinnedRelease(): Release | undefined {
  const [name, sha256] = files[`${process.platform} ${process.arch}`] ?? [];
  const url = `https://github.com/cloudflare/cloudflared/releases/download/${version}/cloudflared-${name}`;
  return sha256 ? { version, url, sha256 } : undefined;
}

const installs: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'run "winget install --id Cloudflare.cloudflared"',
  darwin: 'run "brew install cloudflared"',
};

export const howToInstall =
  installs[process.platform] ?? 'download it from https://github.com/cloudflare/cloudflared/releases';

export function fetchedIn(folder: string): string {
  return join(folder, process.platform === 'win32' ? 'cloudflared.exe' : 'cloudflared');
}

/** Nothing is unpacked, kept or run unless it has the pinned checksum. */
export async function fetchRelease({ url, sha256 }: Release, folder: string): Promise<void> {
  let work: string | undefined;
  try {
    const reply = await fetch(url, { signal: AbortSignal.timeout(10 * 60 * 1000) });
    if (!reply.ok) throw new Error(`the answer was ${reply.status}`);
    const bytes = Buffer.from(await reply.arrayBuffer());
    if (createHash('sha256').update(bytes).digest('hex') !== sha256)
      refuse(
        'no-tunnel',
        `The download did not have the expected checksum, so it was thrown away. Try again, or ${howToInstall}.`,
      );
    work = await mkdtemp(join(folder, 'fetching-'));
    const packed = url.endsWith('.tgz');
    await writeFile(join(work, packed ? 'archive' : 'cloudflared'), bytes);
    if (packed) await promisify(execFile)('tar', ['-xzf', 'archive', 'cloudflared'], { cwd: work });
    await chmod(join(work, 'cloudflared'), 0o700);
    await rename(join(work, 'cloudflared'), fetchedIn(folder));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(
      'no-tunnel',
      `cloudflared could not be fetched (${causeOf(error)}). Try again, or ${howToInstall}.`,
    );
  } finally {
    if (work) await rm(work, { recursive: true, force: true });
  }
}
