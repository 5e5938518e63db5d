import { itemAt } from "@parlour/engine";
import type { Time } from "@parlour/store";
import { judged } from "./commands/playing";
import type { Draft } from "./draft";
import { nextDuty, type Duty } from "./schedule";
import type { TableState } from "./stream";
import type { Surroundings } from "./surroundings";

/** Duties further off than this are left to the sweeper, so that idle tables hold no timer. */
const TIMER_HORIZON_MS = 15 * 60_000;
const RETRY_MS = 1_000;
const SEEDS = 2 ** 31;

interface DutyTable {
  readonly committed: TableState;
  read(): Promise<TableState>;
  change(command: (draft: Draft) => void): Promise<void>;
}

/** Does what one table must do unasked: bots' moves, deadlines, and expiry. */
export class Duties {
  #cancelTimer: (() => void) | undefined;
  #working: Promise<void> | undefined;
  #isClosed = false;

  constructor(
    private readonly id: string,
    private readonly table: DutyTable,
    private readonly around: Surroundings,
  ) {}

  /** Whether a duty is timed or under way, so that the sweeper can pass this table by. */
  get isInHand(): boolean {
    return this.#cancelTimer !== undefined || this.#working !== undefined;
  }

  /** Sets the timer for the table's next duty. */
  plan(): void {
    this.#wakeAt(nextDuty(this.table.committed, this.around.botPause)?.at);
  }

  /** Does the duty if it is due, and otherwise times it. A failure is tried again shortly. */
  attend(): Promise<void> {
    const { clock, onError } = this.around;
    this.#working ??= this.#work().then(
      () => {
        this.#working = undefined;
        this.plan();
      },
      (error: unknown) => {
        this.#working = undefined;
        onError(error, this.id);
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
    const { clock } = this.around;
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (time === undefined || this.#isClosed || time > clock.now() + TIMER_HORIZON_MS) return;
    this.#cancelTimer = clock.at(time, () => {
      this.#cancelTimer = undefined;
      void this.attend();
    });
  }

  async #work(): Promise<void> {
    const { clock, botPause } = this.around;
    const state = await this.table.read();
    const duty = nextDuty(state, botPause);
    if (!duty || duty.at > clock.now()) return;

    const perform = await this.#prepare(state, duty);
    await this.table.change((draft) => {
      // While a bot thought, its seat's owner may have come back, or another node got there first.
      const current = nextDuty(draft.state, botPause);
      const isStillDue = current?.task === duty.task && current.at <= draft.now;
      if (isStillDue && draft.state.lastMove === state.lastMove) perform(draft);
    });
  }

  async #prepare(state: TableState, duty: Duty): Promise<(draft: Draft) => void> {
    if (duty.task === "expire") return (draft) => draft.note({ type: "abandoned", cause: "idle" });
    const { game, play, log, seating, version } = state;
    const { seat } = duty;
    const { id, standIn } = itemAt(seating.seats, seat);
    if (duty.task === "timeout") {
      return (draft) => draft.note({ type: "stoodIn", seat: id, cause: "timeout" });
    }

    const command = await this.around.think({
      game: seating.game,
      level: duty.level,
      sight: {
        seat,
        options: seating.settings.options,
        events: log.sight(seat, version),
        legal: play ? game.legal(play, seat) : [],
      },
      seed: this.around.random(SEEDS),
    });
    return (draft) => {
      const event = judged(draft, seat, command);
      draft.move(standIn ? { ...event, standIn: true } : event);
    };
  }
}
