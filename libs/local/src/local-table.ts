import { itemAt, type GameRecord, type Random } from "@parlour/engine";
import { GAME_IDS } from "@parlour/games";
import { chooseMove, cleanName, decide, decideDuty, guestSeats, isOver } from "@parlour/table";
import { nextDuty, redactEntry, Refusal, refusal, viewOf } from "@parlour/table";
import type { Duty, Entry, SeatId, Step, TableState, TableView, World } from "@parlour/table";
import { heldFrom, savedOf, summaryOf, type Held } from "./held-game";
import { decideJoin, DEVICE, layBranch, layTable, orThrow, stateAfter } from "./lay-table";
import type { Opening } from "./plan";
import type { Fault, LocalAnswer, LocalRequest, LocalStatus } from "./protocol";
import { readStored, recordOf, toStored, type Marks } from "./saved-game";
import type { Saves } from "./store";

/** As on a server. */
const MAX_ENTRIES = 20_000;
const SEEDS = 2 ** 31;

/** What the table's host does. Here that is anyone who holds the device. */
const FOR_THE_DEVICE: readonly LocalRequest["type"][] = [
  "configure",
  "addBot",
  "remove",
  "start",
  "handOver",
  "abandon",
];

export interface Surroundings {
  readonly saves: Saves;
  readonly now: () => number;
  readonly random: Random;
  readonly botPause: number;
  /** Called after every change, once it has been saved. */
  readonly onChange: (status: LocalStatus) => void;
}

class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(`The table has stopped: ${fault}.`);
  }
}

/**
 * Runs one table in a browser, as a server's host would: decide, save, and only then tell. Tabs
 * race as nodes do. The loser's save is refused, and it reads on and decides again.
 */
export class LocalTable {
  #held: Held = { steps: [], notebooks: {} };
  #revision = 0;
  #isSaved = true;
  #fault: Fault | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly around: Surroundings,
  ) {}

  /** Its outcome is told to `onChange`. */
  open(opening: Opening): Promise<void> {
    return this.#unasked(async () => {
      if (opening.type === "saved") return this.#readOn();
      const laid = this.#lay(opening);
      return this.#change(() => ({ notebooks: {}, ...laid }));
    });
  }

  /** Takes in what another tab has saved. */
  refresh(): Promise<void> {
    return this.#unasked(async () => {
      if (this.#revision === 0) return;
      await this.#readOn().catch((error: unknown) => {
        if (!(error instanceof Stopped) || error.fault !== "no-storage") throw error;
      });
    });
  }

  /** In these, `seat` is the viewer's, or `null` for what everybody may see. */
  view(seat: SeatId | null): Promise<TableView> {
    return this.#inTurn(() => viewOf(this.#state, this.#guestAt(seat), this.around.now()));
  }

  entries(seat: SeatId | null, after: number): Promise<Entry[]> {
    return this.#inTurn(() => this.#entriesFor(this.#guestAt(seat), after));
  }

  marks(seat: SeatId | null): Promise<Marks> {
    return this.#inTurn(() => this.#held.notebooks[seat ?? ""] ?? {});
  }

  record(): Promise<GameRecord> {
    return this.#inTurn(() => {
      if (!isOver(this.#state)) throw refusal("not-over");
      return recordOf(savedOf(this.#held), summaryOf(this.#held));
    });
  }

  send(seat: SeatId | null, request: LocalRequest): Promise<LocalAnswer> {
    return this.#inTurn(async () => {
      try {
        await this.#change(() => this.#after(seat, request));
        return { version: this.#state.version };
      } catch (error) {
        if (error instanceof Refusal) return { refused: error.reason };
        this.#stop(error);
        return { refused: "table-damaged" };
      }
    });
  }

  /** No bot moves after this. */
  close(): void {
    this.#fault ??= "failed";
    clearTimeout(this.#timer);
  }

  get #state(): TableState {
    return stateAfter(this.#held.steps);
  }

  get #world(): World {
    return {
      now: this.around.now(),
      random: this.around.random,
      maxEntries: MAX_ENTRIES,
      // Nobody here has a connection to lose. Whoever holds the device can see who has gone.
      awaySince: () => 0,
      outages: [],
      newTableId: () => this.id,
    };
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Work that nobody waits for. If it fails, the table stops. */
  #unasked(work: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#fault) await work().catch((error: unknown) => this.#stop(error));
    });
  }

  #stop(error: unknown): void {
    if (!(error instanceof Stopped)) console.error(error);
    this.#fault ??= error instanceof Stopped ? error.fault : "failed";
    this.close();
    this.around.onChange({ fault: this.#fault });
  }

  #guestAt(seat: SeatId | null): string {
    return this.#state.seating.seats.find(({ id }) => id === seat)?.owner ?? DEVICE.id;
  }

  #entriesFor(guest: string, after: number): Entry[] {
    const { steps } = this.#held;
    return steps
      .slice(after)
      .map(({ entry }) => redactEntry(steps[entry.seq - 2]?.state, entry, guest));
  }

  #lay(opening: Exclude<Opening, { type: "saved" }>): Omit<Held, "notebooks"> {
    try {
      return opening.type === "playOn"
        ? layBranch(opening.from, this.#world)
        : { steps: layTable(opening.plan, opening.type === "start", this.#world) };
    } catch {
      throw new Stopped("refused");
    }
  }

  #after(seat: SeatId | null, request: LocalRequest): Held {
    const state = this.#state;
    const caller = { ...DEVICE, id: this.#guestAt(seat) };
    switch (request.type) {
      case "mark": {
        if (seat === null) throw refusal("not-seated");
        const { notebooks } = this.#held;
        const cells = Object.entries({ ...notebooks[seat], ...request.marks });
        const marks = Object.fromEntries(cells.filter(([, mark]) => mark !== ""));
        return { ...this.#held, notebooks: { ...notebooks, [seat]: marks } };
      }
      case "join":
        return this.#with(orThrow(decideJoin(state, request, this.#world)));
      case "rename": {
        const renamed = { ...caller, name: cleanName(request.name) };
        return this.#with(orThrow(decide(state, renamed, { type: "rename" }, this.#world)));
      }
      default: {
        const from = FOR_THE_DEVICE.includes(request.type) ? DEVICE : caller;
        return this.#with(orThrow(decide(state, from, request, this.#world)));
      }
    }
  }

  #with(more: readonly Step[]): Held {
    const held = this.#held;
    return more.length > 0 ? { ...held, steps: [...held.steps, ...more] } : held;
  }

  async #change(next: () => Held): Promise<void> {
    if (this.#fault) throw new Stopped(this.#fault);
    const held = next();
    if (held === this.#held) return;
    if (await this.#save(held)) {
      this.#take(held);
      return;
    }
    await this.#readOn();
    await this.#change(next);
  }

  /** Gives `false` if another tab has saved first. A table is kept from its deal onwards. */
  async #save(held: Held): Promise<boolean> {
    if (!stateAfter(held.steps).play) return true;
    const stored = toStored(savedOf(held), summaryOf(held), this.#revision + 1);
    const isWritten = await this.around.saves.write(this.id, stored).catch(() => undefined);
    if (isWritten === false) return false;
    // Each save holds the whole game, so the first that succeeds makes up for all that failed.
    this.#isSaved = isWritten === true;
    if (isWritten) this.#revision = stored.revision;
    return true;
  }

  async #readOn(): Promise<void> {
    const value = await this.around.saves.read(this.id).catch(() => {
      throw new Stopped("no-storage");
    });
    if (value === undefined) throw new Stopped("missing");
    const stored = readStored(value, GAME_IDS);
    if ("fault" in stored) throw new Stopped(stored.fault);
    if (stored.revision === this.#revision) return;
    if (!this.#isSaved || stored.revision < this.#revision) throw new Stopped("overtaken");
    const held = heldFrom(stored, this.#held.steps);
    if (!held) throw new Stopped("damaged");
    this.#revision = stored.revision;
    this.#take(held);
  }

  #take(held: Held): void {
    this.#held = held;
    const { seating, status } = this.#state;
    const people = guestSeats(seating).map(({ id }) => id);
    const { branch } = held;
    this.around.onChange({ game: seating.game, status, people, isSaved: this.#isSaved, branch });
    this.#awaitBot();
  }

  /** A table here has no clock and never expires, so bots are its only duty. */
  #awaitBot(): void {
    clearTimeout(this.#timer);
    const state = this.#state;
    const duty = nextDuty(state, this.around.botPause);
    if (duty?.task !== "bot" || this.#fault) return;
    // A device's clock can be set back.
    const delay = duty.at - Math.max(this.around.now(), state.waitingSince);
    const move = (): Held => (this.#state === state ? this.#afterBot(duty) : this.#held);
    this.#timer = setTimeout(() => void this.#unasked(() => this.#change(move)), delay);
  }

  #afterBot(duty: Extract<Duty, { task: "bot" }>): Held {
    const { seat, level } = duty;
    const { rules, play, seating } = this.#state;
    const seen = this.#entriesFor(itemAt(seating.seats, seat).owner, 0);
    const sight = {
      seat,
      options: seating.settings.options,
      events: seen.flatMap((entry) => (entry.kind === "game" ? entry.event : [])),
      legal: play ? rules.legal(play, seat) : [],
    };
    const seed = this.around.random(SEEDS);
    const command = chooseMove({ game: seating.game, level, sight, seed });
    return this.#with(orThrow(decideDuty(this.#state, { ...duty, command }, this.#world)));
  }
}
