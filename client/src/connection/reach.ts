import type { Addresses } from '@cantina/shared/protocol/messages.ts';

export interface Reach {
  readonly base: string;
  readonly from: 'anywhere' | 'network' | 'machine';
}

const thisMachine = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/;
const thisNetwork =
  /^([^.]+|.*\.(local|lan|home|internal|home\.arpa)|(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** The best address to put in a link, and who can open it. `own` is the one in the address bar. */
export function reachOf({ publicUrl, networkUrl }: Addresses, own: string): Reach {
  const isMachine = (address: string): boolean => thisMachine.test(new URL(address).hostname);
  const base = publicUrl ?? (isMachine(own) ? (networkUrl ?? own) : own);
  if (isMachine(base)) return { base, from: 'machine' };
  const near = base === networkUrl || thisNetwork.test(new URL(base).hostname);
  return { base, from: near ? 'network' : 'anywhere' };
}
