/** An answer may be this late, and a reading this far off, with neither clock at fault. */
const SLACK_MS = 1_500;
const CHECK_MS = 1_000;
/** Nothing else tells a quiet page that the server's clock has been changed. */
const ASK_EVERY_MS = 20_000;

/** The time by which a table's deadlines pass. */
export interface Clock {
  readonly now: () => number;
  /** Calls the listener whenever the clock is corrected. Gives the function that stops it. */
  readonly follow: (listener: () => void) => () => void;
}

/** The device's two clocks. `steady` cannot be set, but may stand still while the device sleeps. */
export interface DeviceClocks {
  readonly steady: () => number;
  readonly wall: () => number;
}

const DEVICE: DeviceClocks = { steady: () => performance.now(), wall: () => Date.now() };

/** The server's time: its last reading, and the steady time since. */
export class ServerClock implements Clock {
  readonly #listeners = new Set<() => void>();
  /** Each is how far a clock is ahead of the steady one. */
  #offset: number | undefined;
  #wallOffset: number;
  #heardAt = 0;
  #asking: Promise<void> | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly read: () => Promise<string>,
    private readonly device = DEVICE,
  ) {
    this.#wallOffset = device.wall() - device.steady();
  }

  /** The device's own time, until the server has been heard. */
  readonly now = (): number => this.device.steady() + (this.#offset ?? this.#wallOffset);

  /** While anything follows it, the clock checks itself. */
  readonly follow = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
    this.#check();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    };
  };

  /** Takes a reading that has just come. Of two that nearly agree, the later time came quicker. */
  set(time: string): void {
    this.#heardAt = this.device.steady();
    const offset = Date.parse(time) - this.#heardAt;
    const lag = (this.#offset ?? Infinity) - offset;
    if (lag >= 0 && lag < SLACK_MS) return;
    this.#offset = offset;
    for (const listener of this.#listeners) listener();
  }

  /** Takes the time of something that seems to have just happened, and asks if it disagrees. */
  compare(time: string): void {
    if (Math.abs(Date.parse(time) - this.now()) > SLACK_MS) void this.ask();
  }

  /** Never rejects: after a failure the next check, or the next connection, asks again. */
  ask(): Promise<void> {
    return (this.#asking ??= this.read()
      .then(
        (time) => this.set(time),
        () => undefined,
      )
      .finally(() => (this.#asking = undefined)));
  }

  /** Resolves once the server has been heard. */
  async known(): Promise<void> {
    if (this.#offset === undefined) await this.ask();
  }

  /** When the device's two clocks part, it has slept or been set. Only the server can say which. */
  #check(): void {
    const steady = this.device.steady();
    const wallOffset = this.device.wall() - steady;
    const hasJumped = Math.abs(wallOffset - this.#wallOffset) > SLACK_MS;
    this.#wallOffset = wallOffset;
    if (hasJumped || steady - this.#heardAt >= ASK_EVERY_MS) void this.ask();
  }
}
