import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** Interfaces that containers and tunnels make, which a friend's phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|vEthernet)/;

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
export function lanOrigins(
  host: string,
  port: number,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string[] {
  if (!EVERY_INTERFACE.includes(host)) return isLoopback(host) ? [] : [originOf(host, port)];
  return Object.entries(interfaces)
    .toSorted(([left], [right]) => Number(VIRTUAL.test(left)) - Number(VIRTUAL.test(right)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .filter(({ address }) => !address.startsWith("169.254."))
    .map(({ address }) => originOf(address, port));
}

/** What limits count by. One IPv6 household holds a whole /64, so that is one address here. */
export function addressKey(ip: string): string {
  const address = ip.replace(/^::ffff:(?=\d+\.)/, "");
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(":");
}
