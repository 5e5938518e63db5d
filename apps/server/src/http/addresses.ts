import { isIPv6 } from "node:net";
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";
import type { Network } from "@parlour/api";

const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** How Linux, macOS and Windows name the adapters of containers, virtual machines and tunnels. */
const VIRTUAL_NAMES = [
  /^(docker|podman|br-|veth|virbr|lx[cd]br|cni|flannel|bridge1\d\d|vmnet|vmenet|vnic|vboxnet)/i,
  /^(u?tun|tap|wg|zt|feth|ppp|ipsec)/i,
  /vmware|virtual|hyper-v|wsl|parallels|loopback|bluetooth/i,
  /vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|warp/i,
];
/** Windows may call any adapter "Ethernet 2". These are a tunnel's, VirtualBox's and VMware's. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0)/i;
/** 100.64.0.0/10, from which Tailscale and its like give addresses. */
const OVERLAY_ADDRESS = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;

/** A friend's phone is unlikely to reach such an adapter. */
function isVirtual({ name, mac, address }: NetworkInterfaceInfo & { name: string }): boolean {
  return (
    VIRTUAL_NAMES.some((pattern) => pattern.test(name)) ||
    VIRTUAL_MAC.test(mac) ||
    OVERLAY_ADDRESS.test(address)
  );
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0|\[::\])$/.test(hostname);
}

function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where the machine's own browser finds a server that listens on `host`. */
export function localOrigin(host: string, port: number): string {
  return originOf(EVERY_INTERFACE.includes(host) ? "localhost" : host, port);
}

/** Where others on the network find it, the likeliest first. */
export function lanNetworks(
  host: string,
  port: number,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): Network[] {
  if (!EVERY_INTERFACE.includes(host)) {
    return isLoopback(host) ? [] : [{ name: host, origin: originOf(host, port) }];
  }
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .filter(({ address }) => !address.startsWith("169.254."))
    .toSorted((left, right) => Number(isVirtual(left)) - Number(isVirtual(right)))
    .map(({ name, address }) => ({ name, origin: originOf(address, port) }));
}
