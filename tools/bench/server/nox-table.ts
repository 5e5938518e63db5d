import type { Entry } from "@parlour/api";
import { Fold, itemAt, pick, range, seededRandom } from "@parlour/engine";
import { NOX_DEFAULTS, noxRules, type Nox, type NoxEvent } from "@parlour/nox";
import { RpcSocket } from "./rpc-socket";

export const SEATS = 4;

/** Four clients at one table, as the benchmark drives them on any server. */
export interface BenchTable {
  isOver(): boolean;
  /** Makes a random legal move, and resolves once every client has it. */
  move(): Promise<void>;
  close(): void;
}

const random = seededRandom(1);

/** One event as the four seats saw it, put back together: one fold then serves them all. */
function pooled(views: readonly NoxEvent[]): NoxEvent {
  const event = itemAt(views, 0);
  if (event.type === "drew") return itemAt(views, event.seat);
  if (event.type !== "dealt") return event;
  const hands = views.map((view, seat) => (view.type === "dealt" ? itemAt(view.hands, seat) : []));
  return { ...event, hands };
}

export class NoxTable implements BenchTable {
  readonly #fold = new Fold<Nox>(noxRules, { options: NOX_DEFAULTS, seats: SEATS });
  readonly #unread = range(SEATS).map((): Entry[] => []);
  readonly #heard = range(SEATS).map(() => 0);
  #version = 0;
  #look: (() => void) | undefined;

  private constructor(
    readonly id: string,
    readonly sockets: readonly RpcSocket[],
  ) {
    sockets.forEach((socket, seat) =>
      socket.watch(id, (entries) => {
        itemAt(this.#unread, seat).push(...entries);
        this.#heard[seat] = entries.at(-1)?.seq ?? 0;
        this.#look?.();
      }),
    );
  }

  static async open(port: number): Promise<NoxTable> {
    const anonymous = await RpcSocket.open(port);
    const sockets = await Promise.all(
      range(SEATS).map((seat) => anonymous.newGuest(`Seat ${seat}`)),
    );
    anonymous.close();
    const host = itemAt(sockets, 0);
    const creation = { game: "nox", listed: true };
    const { table } = await host.call<{ table: string }>("mutation", "table.create", creation);
    for (const socket of sockets) await socket.call("mutation", "table.sit", { table });
    const opened = new NoxTable(table, sockets);
    await opened.#commit(host, "table.start", {});
    return opened;
  }

  get version(): number {
    return this.#version;
  }

  isOver(): boolean {
    return this.#fold.state.status === "done";
  }

  move(): Promise<void> {
    const { state } = this.#fold;
    const seat = noxRules.onTurn(state);
    const command = pick(noxRules.legal(state, seat), random);
    const act = { id: `move-${this.#version}`, version: this.#version, command };
    return this.#commit(itemAt(this.sockets, seat), "table.act", act);
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }

  async #commit(socket: RpcSocket, path: string, input: object): Promise<void> {
    const { version } = await socket.call<{ version: number }>("mutation", path, {
      table: this.id,
      ...input,
    });
    await new Promise<void>((resolve) => {
      this.#look = () => {
        if (this.#heard.every((seq) => seq >= version)) resolve();
      };
      this.#look();
    });
    for (; this.#version < version; this.#version++) {
      const views = this.#unread.flatMap((entries) => entries.splice(0, 1));
      if (views[0]?.kind !== "game") continue;
      this.#fold.apply(pooled(views.map(({ event }) => event as NoxEvent)));
    }
  }
}
