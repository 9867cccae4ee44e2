import { networkInterfaces } from 'node:os';

/** The address that a phone on the same Wi-Fi most likely reaches, ahead of any from Docker or a VPN. */
function homeAddress(): string | undefined {
  const rank = (name: string, address: string): number =>
    (/^(docker|br-|veth|vEthernet|vmnet|vbox|virtualbox|utun|tun|tailscale)/i.test(name) ? 2 : 0) +
    (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(networkInterfaces())
    .flatMap(([name, list]) => (list ?? []).map((each) => ({ ...each, rank: rank(name, each.address) })))
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => a.rank - b.rank)[0]?.address;
}

export function urlsFor(
  host: string | undefined,
  port: number,
): { localUrl: string; networkUrl: string | null } {
  const url = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (host && host !== '0.0.0.0' && host !== '::') {
    return { localUrl: url(host), networkUrl: /^(localhost|127\.|::1$)/.test(host) ? null : url(host) };
  }
  const home = homeAddress();
  return { localUrl: url('localhost'), networkUrl: home ? url(home) : null };
}
