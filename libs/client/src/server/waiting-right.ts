/** Over HTTP/1.1 a browser has six connections to a host, for all its tabs. Half stay free for calls. */
const MOST_WAITING = 3;

interface Word {
  readonly tab: number;
  readonly claims: boolean;
}

/** Lets only the tabs that were used last keep a poll waiting. Unlike Web Locks, it needs no HTTPS. */
export class WaitingRight {
  readonly #tab = Math.random();
  readonly #tabs = new BroadcastChannel("parlour.polling");
  /** The tabs that have claimed the right since this one did. */
  readonly #later = new Set<number>();

  constructor(private readonly onChange: () => void) {
    this.#tabs.onmessage = ({ data: { tab, claims } }: MessageEvent<Word>) =>
      this.#change(() => (claims ? this.#later.add(tab) : this.#later.delete(tab)));
  }

  get isHeld(): boolean {
    return this.#later.size < MOST_WAITING;
  }

  claim(): void {
    this.#tell(true);
    this.#change(() => this.#later.clear());
  }

  /** For a tab that is going away. */
  giveUp(): void {
    this.#tell(false);
  }

  close(): void {
    this.giveUp();
    this.#tabs.close();
  }

  #tell(claims: boolean): void {
    this.#tabs.postMessage({ tab: this.#tab, claims } satisfies Word);
  }

  #change(step: () => void): void {
    const wasHeld = this.isHeld;
    step();
    if (this.isHeld !== wasHeld) this.onChange();
  }
}
