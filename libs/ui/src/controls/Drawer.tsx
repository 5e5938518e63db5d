import clsx from "clsx";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { Sheet, type SheetProps } from "./Sheet";

/** A paper sheet at the edge. It is not modal: the table stays in sight and in play. */
export function Drawer(props: SheetProps): ReactNode {
  return props.open && <OpenDrawer {...props} />;
}

function OpenDrawer(props: SheetProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const drawer = ref.current;
    drawer?.focus();
    return () => {
      if (opener instanceof HTMLElement && drawer?.contains(document.activeElement)) opener.focus();
    };
  }, []);
  return (
    <div
      ref={ref}
      role="dialog"
      aria-label={props.title}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.stopPropagation();
        props.onClose();
      }}
      className={clsx(
        "paper fixed right-0 bottom-0 z-40 flex animate-rise flex-col shadow-lifted outline-none forced-colors:border",
        "upright:h-[56dvh] upright:w-full upright:rounded-t-2xl sideways:h-dvh sideways:w-1/2 wide:h-dvh wide:w-[calc(clamp(19rem,26vw,30rem)+0.75rem)]",
        props.className,
      )}
    >
      <Sheet {...props} />
    </div>
  );
}
