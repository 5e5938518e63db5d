import { useRef, type DOMAttributes } from "react";

/**
 * Handlers for the table, so that animation never keeps a player waiting: any touch or key calls
 * `catchUp`. A control that this brings up under the finger is not pressed by the same touch.
 */
export function useHurry(catchUp: (() => void) | undefined): DOMAttributes<HTMLElement> {
  const touched = useRef<Node>(undefined);
  return {
    onKeyDownCapture: catchUp,
    onPointerDownCapture({ target }) {
      touched.current = catchUp && target instanceof Node ? target : undefined;
      catchUp?.();
    },
    onClickCapture(click) {
      const aimedAt = touched.current;
      touched.current = undefined;
      const pressed = click.target instanceof Element && click.target.closest("button, label");
      if (!aimedAt || !pressed || click.detail === 0 || pressed.contains(aimedAt)) return;
      click.preventDefault();
      click.stopPropagation();
    },
  };
}
