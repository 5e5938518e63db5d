import { itemAt } from "@parlour/engine";
import { decideDuty, guestSeats, isOver, nextDuty } from "@parlour/table";
import type { Duty, ReadyDuty, TableState, Time } from "@parlour/table";
import type { BotQueue, Claim } from "./bot-queue";
import { isDamage, type Environment } from "./environment";
import type { LiveTable } from "./live-table";
import type { Uptime } from "./uptime";

/** Duties further off than this are left to the sweeper, so that idle tables hold no timer. */
const TIMER_HORIZON_MS = 15 * 60_000;
const RETRY_MS = 1_000;
const SEEDS = 2 ** 31;

/** `hard` bots search, in threads of their own. The others are quick. */
export type BotQueues = Readonly<Record<"hard" | "quick", BotQueue>>;

/** Does what one table must do unasked: bots' moves, deadlines, and expiry. */
export class Scheduler {
  #cancelTimer: (() => void) | undefined;
  #working: Promise<void> | undefined;
  #isClosed = false;

  constructor(
    private readonly table: LiveTable,
    private readonly env: Environment,
    private readonly bots: BotQueues,
    private readonly uptime: Uptime,
  ) {}

  /** Whether a duty is timed or under way, so that the sweeper can pass this table by. */
  get isBusy(): boolean {
    return this.#cancelTimer !== undefined || this.#working !== undefined;
  }

  /** Sets the timer for the table's next duty. */
  plan(): void {
    this.#wakeAt(this.#dutyOf(this.table.state)?.at);
  }

  /** Does the duty if it is due, and otherwise times it. A failure is tried again shortly. */
  run(): Promise<void> {
    const { clock, onError } = this.env;
    this.#working ??= this.#work().then(
      () => {
        this.#working = undefined;
        this.plan();
      },
      (error: unknown) => {
        this.#working = undefined;
        onError(error, this.table.id);
        if (!isDamage(error)) this.#wakeAt(clock.now() + RETRY_MS);
      },
    );
    return this.#working;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#wakeAt(undefined);
    await this.#working;
  }

  #wakeAt(time: Time | undefined): void {
    const { clock } = this.env;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (time === undefined || this.#isClosed || time > clock.now() + TIMER_HORIZON_MS) return;
    this.#cancelTimer = clock.at(time, () => {
      this.#cancelTimer = undefined;
      void this.run();
    });
  }

  #dutyOf(state: TableState): Duty | undefined {
    return nextDuty(state, this.env.botPause, this.uptime.outages);
  }

  async #work(): Promise<void> {
    const { clock, botPause, store } = this.env;
    const state = await this.table.read();
    const duty = this.#dutyOf(state);
    if (!duty) return;
    if (duty.at > clock.now()) {
      const wasMoved = duty.at !== nextDuty(state, botPause)?.at;
      if (wasMoved) await store.streams.postpone(this.table.id, duty.at, state.version);
      return;
    }
    if (duty.task !== "bot") await this.uptime.confirm(duty.at);

    const ready = duty.task === "bot" ? await this.#withMove(state, duty) : duty;
    if (!ready) return;
    await this.table.change((latest, world) => {
      // While a bot thought, its seat's owner may have come back, or another node got there first.
      const current = this.#dutyOf(latest);
      const isStillDue = current?.task === duty.task && current.at === duty.at;
      return isStillDue && latest.lastMove === state.lastMove
        ? decideDuty(latest, ready, world)
        : [];
    });
  }

  #claim({ seating }: TableState): Claim {
    const isPlayed = guestSeats(seating).some(({ standIn }) => !standIn);
    return {
      isAwaited: isPlayed || this.table.presence.isAttended,
      lane: `${this.table.address ?? seating.creator} ${isPlayed ? "plays" : "watches"}`,
    };
  }

  /** Gives `undefined` if the game has moved on while the bot waited for its turn to think. */
  #withMove(
    state: TableState,
    duty: Extract<Duty, { task: "bot" }>,
  ): Promise<ReadyDuty | undefined> {
    const { rules, play, seating, lastMove } = state;
    const { seat, level } = duty;
    return this.bots[level === "hard" ? "hard" : "quick"].run(this.#claim(state), async () => {
      if (!play || this.table.state.lastMove !== lastMove || isOver(this.table.state))
        return undefined;
      const sight = {
        seat,
        options: seating.settings.options,
        events: this.table.log.sight(itemAt(seating.seats, seat).owner),
        legal: rules.legal(play, seat),
      };
      const request = { game: seating.game, level, sight, seed: this.env.random(SEEDS) };
      return { ...duty, command: await this.env.chooseMove(request) };
    });
  }
}
