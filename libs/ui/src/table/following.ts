const NEAR_BOTTOM_PX = 40;

/** Keeps a growing list at its end, until its reader scrolls up and for as long as they stay there. */
export class Following {
  #isOn = true;
  #lastTop = 0;

  /** For when the list has grown. */
  keepUp(box: HTMLElement): void {
    if (this.#isOn) box.scrollTop = box.scrollHeight;
    this.#lastTop = box.scrollTop;
  }

  resume(): void {
    this.#isOn = true;
  }

  readonly onScroll = ({ currentTarget: box }: { readonly currentTarget: HTMLElement }): void => {
    const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_BOTTOM_PX;
    // Its own scrolling is reported after more lines may have come, so only going up lets go.
    if (isAtEnd || box.scrollTop < this.#lastTop) this.#isOn = isAtEnd;
    this.#lastTop = box.scrollTop;
  };
}
