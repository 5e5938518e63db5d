import clsx from "clsx";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { Sheet, type SheetProps } from "./Sheet";

/** Modal. Focus starts on the element marked `data-autofocus`, if there is one. */
export function Dialog(props: SheetProps): ReactNode {
  return props.open && <OpenDialog {...props} />;
}

function OpenDialog(props: SheetProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-label={props.title}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        props.onClose();
      }}
      onKeyDown={(event) => event.stopPropagation()}
      onMouseDown={(event) => {
        // The second half of the double click that opened it lands on the backdrop.
        if (event.target === event.currentTarget && event.detail < 2) props.onClose();
      }}
      className={clsx(
        "panel m-auto max-h-[calc(100dvh-1.5rem)] w-md max-w-[calc(100vw-1.5rem)] animate-rise flex-col text-text shadow-lifted backdrop:bg-black/65 open:flex",
        props.className,
      )}
    >
      <Sheet {...props} />
    </dialog>
  );
}
