const NEAR_BOTTOM_PX = 40;

/** Keeps a growing list at its end, until its reader scrolls up and for as long as they stay there. */
export class Following {
  #isOn = true;
  #lastTop = 0;
  #isShifting = false;

  /** For when the list has grown. */
  keepUp(box: HTMLElement): void {
    if (this.#isOn) box.scrollTop = box.scrollHeight;
    this.#lastTop = box.scrollTop;
    this.#isShifting = false;
  }

  /** Lines have left the top. Until the next `keepUp` it is the browser that scrolls, not the reader. */
  expectShift(): void {
    this.#isShifting = true;
  }

  resume(): void {
    this.#isOn = true;
  }

  readonly onScroll = ({ currentTarget: box }: { readonly currentTarget: HTMLElement }): void => {
    if (this.#isShifting) return;
    const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM_PX;
    // Its own scrolling is reported after more lines may have come, so only going up lets go.
    if (isAtEnd || box.scrollTop < this.#lastTop) this.#isOn = isAtEnd;
    this.#lastTop = box.scrollTop;
  };
}
