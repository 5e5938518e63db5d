import { addressKey, type Connection, type Network } from "@parlour/api";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isLoopback } from "./addresses";

/** Where the server can be reached from elsewhere. */
export interface Whereabouts {
  /** The origin of `--public-url`. */
  readonly publicOrigin: string | undefined;
  /** The likeliest first. */
  readonly networks: () => Network[];
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).host : undefined;
}

/** Browsers say which site a request comes from. Other programs need not, and carry no risk. */
function isForeign({ headers, host }: FastifyRequest, { publicOrigin }: Whereabouts): boolean {
  const { origin } = headers;
  if (origin === undefined) return headers["sec-fetch-site"] === "cross-site";
  return origin !== publicOrigin && hostOf(origin) !== host;
}

/** The origin to put in links for friends, unless the request's own will do. */
export function originForFriends(
  { hostname }: Pick<FastifyRequest, "hostname">,
  where: Whereabouts,
): string | undefined {
  return where.publicOrigin ?? (isLoopback(hostname) ? where.networks()[0]?.origin : undefined);
}

/** The networks that the machine's own user may choose between. Others are told none. */
export function networksToChoose(
  { hostname, ip }: Pick<FastifyRequest, "hostname" | "ip">,
  where: Whereabouts,
): Network[] {
  const isOwnUser = isLoopback(hostname) && isLoopback(ip.replace(/^::ffff:/, ""));
  return isOwnUser && where.publicOrigin === undefined ? where.networks() : [];
}

function cookieWriters(
  request?: FastifyRequest,
): Pick<Connection, "setCookie" | "renewCookie" | "clearCookie"> {
  return {
    setCookie: async (token) => request?.server.sessionCookie.set(request, token),
    renewCookie: (token) => request?.server.sessionCookie.renew(request, token),
    clearCookie: () => request?.server.sessionCookie.clear(request),
  };
}

/** Without a reply it keeps no hold on the request, which a socket would carry for its life. */
export function connectionOf(
  request: FastifyRequest,
  reply: FastifyReply | undefined,
  where: Whereabouts,
): Connection {
  const { hostname, ip } = request;
  const { authorization = "" } = request.headers;
  return {
    address: addressKey(ip),
    isSocket: reply === undefined,
    userAgent: request.headers["user-agent"],
    // A proxy's own Basic credentials are none of ours.
    bearer: /^Bearer\b/i.test(authorization)
      ? authorization.slice("Bearer".length).trim()
      : undefined,
    cookies: request.server.sessionCookie.read(request),
    isForeign: isForeign(request, where),
    // Asked for only when needed, as listing the network's interfaces is slow.
    publicOrigin: () => originForFriends({ hostname }, where) ?? null,
    networks: () => networksToChoose({ hostname, ip }, where),
    ...cookieWriters(reply?.request),
  };
}
