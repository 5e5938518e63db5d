/** Loopback, private, carrier-grade NAT and link-local ranges. */
const LOCAL_IPV4 =
  /^(::ffff:)?(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./i;
/** The server names an IPv6 network by four groups, so `::1` comes from it as `0:0:0:0`. */
const LOCAL_IPV6 = /^(::1?$|(0+:){3}0+(:|$)|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/i;

/** Whether an address is not the internet's. It may be a proxy's, which every visitor shares. */
export function isLocalAddress(address: string): boolean {
  return LOCAL_IPV4.test(address) || LOCAL_IPV6.test(address);
}

/** The id in a link to a table or to its replay. Any other text is taken as the id itself. */
export function tableIdIn(text: string): string {
  return (/(?:^|\/)(?:t|replay)\/([0-9a-z]+)/i.exec(text.trim())?.[1] ?? text.trim()).toLowerCase();
}
