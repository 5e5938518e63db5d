import type { Connection } from "@parlour/api";
import type { FastifyReply, FastifyRequest } from "fastify";
import { addressKey, isLoopback } from "./addresses";

const COOKIE = "parlour";
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Where the server can be reached from elsewhere. */
export interface Whereabouts {
  /** The origin of `--public-url`. */
  readonly publicOrigin: string | undefined;
  readonly lanOrigin: () => string | undefined;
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
  return where.publicOrigin ?? (isLoopback(hostname) ? where.lanOrigin() : undefined);
}

function cookieSetter(reply: FastifyReply): Connection["setCookie"] {
  const { request } = reply;
  return (token) =>
    void reply.setCookie(COOKIE, token, {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      maxAge: COOKIE_SECONDS,
      // Friends on a LAN come over plain HTTP, where a browser would drop a Secure cookie.
      secure: request.protocol === "https" || request.headers.origin?.startsWith("https:") === true,
    });
}

/** Without a reply it keeps no hold on the request, which a socket would carry for its life. */
export function connectionOf(
  request: FastifyRequest,
  reply: FastifyReply | undefined,
  where: Whereabouts,
): Connection {
  const { hostname } = request;
  const { authorization = "" } = request.headers;
  // A television may share a browser with a player, and must not be sent that player's cards.
  const isSpectating = /[?&]spectate=1(&|$)/.test(request.url);
  return {
    address: addressKey(request.ip),
    // A proxy's own Basic credentials are none of ours.
    bearer: /^Bearer\b/i.test(authorization)
      ? authorization.slice("Bearer".length).trim()
      : undefined,
    cookie: isSpectating ? undefined : request.cookies[COOKIE],
    isForeign: isForeign(request, where),
    // Asked for only when needed, as listing the network's interfaces is slow.
    publicOrigin: () => originForFriends({ hostname }, where) ?? null,
    setCookie: reply ? cookieSetter(reply) : () => undefined,
  };
}
