import { autoUpdate, computePosition, flip, offset, shift, size } from "@floating-ui/react-dom";

const MARGIN = { padding: 8 };

/** On whichever side of its button it fits, and never taller than the room there. */
const PLACING = [
  offset(4),
  flip({ ...MARGIN, crossAxis: false, flipAlignment: false }),
  shift(MARGIN),
  size({
    ...MARGIN,
    apply({ availableHeight, elements }) {
      elements.floating.style.maxHeight = `${availableHeight}px`;
    },
  }),
];

/** Keeps a menu's panel beside its button, until the function that it gives is called. */
export function keepBeside(opener: HTMLElement, panel: HTMLElement): () => void {
  return autoUpdate(opener, panel, () => {
    const options = { placement: "bottom-end", strategy: "fixed", middleware: PLACING } as const;
    void computePosition(opener, panel, options).then(({ x, y }) => {
      Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
    });
  });
}
