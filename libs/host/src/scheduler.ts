import { itemAt } from "@parlour/engine";
import { decideDuty, nextDuty } from "@parlour/table";
import type { Duty, ReadyDuty, TableState, Time } from "@parlour/table";
import type { Environment } from "./environment";
import type { LiveTable } from "./live-table";

/** Duties further off than this are left to the sweeper, so that idle tables hold no timer. */
const TIMER_HORIZON_MS = 15 * 60_000;
const RETRY_MS = 1_000;
const SEEDS = 2 ** 31;

/** Does what one table must do unasked: bots' moves, deadlines, and expiry. */
export class Scheduler {
  #cancelTimer: (() => void) | undefined;
  #working: Promise<void> | undefined;
  #isClosed = false;

  constructor(
    private readonly table: LiveTable,
    private readonly env: Environment,
  ) {}

  /** Whether a duty is timed or under way, so that the sweeper can pass this table by. */
  get isBusy(): boolean {
    return this.#cancelTimer !== undefined || this.#working !== undefined;
  }

  /** Sets the timer for the table's next duty. */
  plan(): void {
    this.#wakeAt(nextDuty(this.table.state, this.env.botPause)?.at);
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
        this.#wakeAt(clock.now() + RETRY_MS);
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

  async #work(): Promise<void> {
    const { clock, botPause } = this.env;
    await this.table.read();
    // Taken in one step with the log below, which a commit may have lengthened since the read.
    const { state } = this.table;
    const duty = nextDuty(state, botPause);
    if (!duty || duty.at > clock.now()) return;

    const ready = await this.#prepare(state, duty);
    await this.table.change((latest, world) => {
      // While a bot thought, its seat's owner may have come back, or another node got there first.
      const current = nextDuty(latest, botPause);
      const isStillDue = current?.task === duty.task && current.at <= world.now;
      return isStillDue && latest.lastMove === state.lastMove
        ? decideDuty(latest, ready, world)
        : [];
    });
  }

  async #prepare({ rules, play, seating }: TableState, duty: Duty): Promise<ReadyDuty> {
    if (duty.task !== "bot") return duty;
    const { seat, level } = duty;
    const sight = {
      seat,
      options: seating.settings.options,
      events: this.table.log.sight(itemAt(seating.seats, seat).owner),
      legal: play ? rules.legal(play, seat) : [],
    };
    const seed = this.env.random(SEEDS);
    return {
      ...duty,
      command: await this.env.chooseMove({ game: seating.game, level, sight, seed }),
    };
  }
}
