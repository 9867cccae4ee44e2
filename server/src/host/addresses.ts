import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Adapter } from '@cantina/shared/protocol/host.ts';

const virtualNames =
  /^(docker|br-|bridge\d|virbr|veth|vmnet|vmenet|vnic|vbox|lxc|lxd|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|ham\d|feth)|vmware|virtual|hyper-v|wsl|vpn|tailscale|wireguard|zerotier|hamachi|nordlynx|mullvad|warp|loopback/i;
/** Windows may call these "Ethernet 2". They are the host ends of VMware, VirtualBox and Parallels, and tunnels, which have none. */
const virtualHardware = /^(00:50:56:c0|0a:00:27|00:1c:42:00:00|00:00:00:00:00:00)/i;
/** Tailscale and its like, and VirtualBox's own network. */
const virtualAddresses = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])|192\.168\.56)\./;

/** The likeliest for a phone on the home's Wi-Fi comes first. */
export function adaptersIn(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): Adapter[] {
  const rank = ({ virtual, address }: Adapter): number =>
    2 * Number(virtual) + Number(!address.startsWith('192.168.'));
  return Object.entries(interfaces)
    .flatMap(([name, list = []]) =>
      list
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address, mac }) => ({
          name,
          address,
          virtual: virtualNames.test(name) || virtualHardware.test(mac) || virtualAddresses.test(address),
        })),
    )
    .sort((a, b) => rank(a) - rank(b));
}

export function urlOf(name: string, port: number): string {
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

/** The one address that `--host` keeps the server to, if it does. */
export function boundTo(host: string | undefined): string | undefined {
  return host && host !== '0.0.0.0' && host !== '::' ? host : undefined;
}

/** `picked` is an adapter's name or address. A virtual one is named only if it was picked. */
export function homeAddress(adapters: readonly Adapter[], picked: string | undefined): string | undefined {
  const isPicked = ({ name, address }: Adapter): boolean =>
    address === picked || name.toLowerCase() === picked?.toLowerCase();
  return (adapters.find(isPicked) ?? adapters.find(({ virtual }) => !virtual))?.address;
}
