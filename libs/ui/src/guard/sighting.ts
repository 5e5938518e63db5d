import type { Sighting } from "./guard";

function scrollAround(control: Element): Sighting["scroll"] {
  const scroll = { x: 0, y: 0 };
  for (let around = control.parentElement; around; around = around.parentElement) {
    scroll.x += around.scrollLeft;
    scroll.y += around.scrollTop;
  }
  return scroll;
}

export function sightingOf(control: Element): Sighting {
  const name =
    control.getAttribute("data-meaning") ??
    control.getAttribute("aria-label") ??
    control.textContent;
  const isDisabled = control.matches(":disabled, [aria-disabled=true]");
  return {
    meaning: `${isDisabled} ${name}`,
    box: control.getBoundingClientRect(),
    scroll: scrollAround(control),
    pageHeight: document.documentElement.scrollHeight,
    isDragged: control.closest("[data-dragged=true]") !== null,
  };
}

/** The animations that may be carrying any of these controls, such as a camera's zoom. */
export function animationsAround(controls: readonly Element[]): Animation[] {
  return document
    .getAnimations()
    .filter(
      ({ effect, playState }) =>
        playState === "running" &&
        effect instanceof KeyframeEffect &&
        effect.getTiming().iterations !== Infinity &&
        controls.some((control) => effect.target?.contains(control)),
    );
}
