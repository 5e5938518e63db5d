import type { IncomingMessage } from "node:http";
import type { Services } from "@parlour/api";
import type { FastifyInstance, FastifyRequest } from "fastify";

/** The first release's one name. Cookies ignore ports, so all servers on a host share it. */
const SHARED_NAME = "parlour";
/** The longest that browsers keep a cookie. */
const MAX_AGE = 400 * 24 * 60 * 60;

declare module "fastify" {
  interface FastifyInstance {
    readonly sessionCookie: SessionCookie;
  }
}

/**
 * Keeps a browser's token under a name of this store's own. It still reads the shared name, and
 * writes it too, unless that would erase another server's guest.
 */
export class SessionCookie {
  readonly #name: string;
  readonly #sessions: Services["sessions"];
  /** The `Set-Cookie` lines for each request's answer. */
  readonly #lines = new WeakMap<IncomingMessage, string[]>();

  constructor(storeId: string, sessions: Services["sessions"]) {
    this.#name = `${SHARED_NAME}_${storeId}`;
    this.#sessions = sessions;
  }

  /** Call it after the cookie and WebSocket plugins, and before any route. */
  register(app: FastifyInstance): void {
    app.decorate<SessionCookie>("sessionCookie", this);
    app.addHook("onSend", (request, reply, _payload, done) => {
      const lines = this.#lines.get(request.raw);
      if (lines) reply.header("set-cookie", lines);
      done();
    });
    // The answer to an upgrade is written by `ws`, and not by Fastify.
    app.websocketServer.on("headers", (headers, request) => {
      for (const line of this.#lines.get(request) ?? []) headers.push(`Set-Cookie: ${line}`);
    });
  }

  /** The shared name comes first, as a program that knows only that one may change guests by it. */
  read({ url, cookies }: FastifyRequest): string[] {
    // A television may share a browser with a player, and must not be sent that player's cards.
    if (/[?&]spectate=1(&|$)/.test(url)) return [];
    return [
      ...new Set([cookies[SHARED_NAME], cookies[this.#name]].flatMap((token) => token ?? [])),
    ];
  }

  async set(request: FastifyRequest, token: string): Promise<void> {
    const shared = request.cookies[SHARED_NAME];
    const isFree = !shared || shared === request.cookies[this.#name] || (await this.#knows(shared));
    this.#write(request, token, isFree);
  }

  /** For a token that is known to be good. It never undoes a `set` in the same batch of calls. */
  renew(request: FastifyRequest, token: string): void {
    if (this.#lines.has(request.raw)) return;
    this.#write(request, token, request.cookies[SHARED_NAME] === token);
  }

  /** For after the call's own renewal, which has shown whose the shared name is. */
  clear(request: FastifyRequest): void {
    const isOurs = this.#lines.get(request.raw)?.some((line) => line.startsWith(`${SHARED_NAME}=`));
    this.#write(request, "", isOurs === true);
  }

  /** A page may do nothing but open a socket, whose calls can set no cookie. */
  async renewOnUpgrade(request: FastifyRequest): Promise<void> {
    for (const token of this.read(request))
      if (await this.#knows(token)) this.renew(request, token);
  }

  /** A store that is down fails the calls that need it, and not the cookie's upkeep. */
  #knows(token: string): Promise<boolean> {
    return this.#sessions.guestOf(token).then(Boolean, () => false);
  }

  #write(request: FastifyRequest, token: string, sharedToo: boolean): void {
    const { server, protocol, headers } = request;
    const options = {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      maxAge: token === "" ? 0 : MAX_AGE,
      // Friends on a LAN come over plain HTTP, where a browser would drop a Secure cookie.
      secure: protocol === "https" || headers.origin?.startsWith("https:") === true,
    } as const;
    // The shared name comes first, for programs that read only the first cookie.
    const names = sharedToo ? [SHARED_NAME, this.#name] : [this.#name];
    const lines = names.map((name) => server.serializeCookie(name, token, options));
    this.#lines.set(request.raw, lines);
  }
}
