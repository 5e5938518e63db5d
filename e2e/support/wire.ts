import type { Page, WebSocketRoute } from "@playwright/test";

/** Stands between a page and the server's socket, to listen to the frames and to lose them. */
export class Wire {
  readonly sent: string[] = [];
  readonly received: string[] = [];
  /** A cut wire says nothing, not even that it is cut: as when a phone has slept. */
  isCut = false;
  /** The wire is cut just after it has carried a frame from the page that matches. */
  cutAfter: RegExp | undefined;
  readonly #sockets: WebSocketRoute[] = [];
  readonly #dead = new WeakSet<WebSocketRoute>();

  static async tap(page: Page) {
    const wire = new Wire();
    await page.routeWebSocket(/\/trpc/, (socket) => wire.#carry(socket));
    // Or the page would find its way round a cut wire.
    await page.route(/\/trpc\/poll/, (route) => route.abort("connectionrefused"));
    return wire;
  }

  /** Closes the page's end of each socket, so that a test need not wait for the page to notice. */
  drop() {
    for (const socket of this.#sockets.splice(0)) void socket.close();
  }

  /** The table's entries that reached the page, in the order in which they did. */
  get entries() {
    return this.received
      .filter((frame) => frame.startsWith("{"))
      .map((frame) => JSON.parse(frame).result)
      .flatMap((result) => (result?.type === "data" && result.id ? result.data.data : []));
  }

  /** The input of every call of this procedure that the page made, heard or not. */
  calls(path: string) {
    return this.sent
      .filter((frame) => frame.includes(`"${path}"`))
      .flatMap((frame) => JSON.parse(frame))
      .filter(({ params }) => params?.path === path)
      .map(({ params }) => params.input);
  }

  #carry(socket: WebSocketRoute) {
    if (this.isCut) return socket.close();
    this.#sockets.push(socket);
    const server = socket.connectToServer();
    const isAlive = () => {
      if (this.isCut) this.#dead.add(socket);
      return !this.#dead.has(socket);
    };
    socket.onMessage((frame) => {
      this.sent.push(String(frame));
      if (!isAlive()) return;
      server.send(frame);
      if (this.cutAfter?.test(String(frame))) {
        this.cutAfter = undefined;
        this.isCut = true;
      }
    });
    server.onMessage((frame) => {
      if (!isAlive()) return;
      this.received.push(String(frame));
      socket.send(frame);
    });
  }
}
