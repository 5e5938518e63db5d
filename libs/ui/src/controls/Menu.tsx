import clsx from "clsx";
import { useId, useState } from "react";
import type { ComponentProps, ReactNode, ToggleEvent } from "react";
import { Button, IconButton } from "./Button";
import { Icon, type IconName } from "./Icon";

const MARGIN = 8;

interface MenuProps {
  readonly label: string;
  readonly icon?: IconName;
  /** What the button shows. Without it, the icon alone. */
  readonly face?: ReactNode;
  /** `MenuItem`s, which close the menu, and any other controls, which do not. */
  readonly children: ReactNode;
  readonly className?: string;
}

/** Puts the popover on whichever side of its button has more room. */
function place({ style }: HTMLElement, button: DOMRect): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const isBelow = button.top < clientHeight - button.bottom;
  const width = Math.min(320, clientWidth - 2 * MARGIN);
  style.width = `${width}px`;
  style.left = `${Math.max(MARGIN, Math.min(button.right, clientWidth - MARGIN) - width)}px`;
  style.top = isBelow ? `${button.bottom + 4}px` : "auto";
  style.bottom = isBelow ? "auto" : `${clientHeight - button.top + 4}px`;
  style.maxHeight = `${(isBelow ? clientHeight - button.bottom : button.top) - 2 * MARGIN}px`;
}

/** A button and its popover. Escape, or a touch elsewhere, closes it. */
export function Menu({ label, icon, face, children, className }: MenuProps): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const trigger = { popoverTarget: id, "aria-expanded": isOpen, "data-heavy": true, className };
  const onBeforeToggle = ({ target, currentTarget, newState }: ToggleEvent<HTMLElement>): void => {
    if (target !== currentTarget) return;
    const button = currentTarget.previousElementSibling;
    if (button) place(currentTarget, button.getBoundingClientRect());
    setOpen(newState === "open");
  };
  return (
    <>
      {face === undefined ? (
        <IconButton icon={icon ?? "menu"} label={label} {...trigger} />
      ) : (
        <Button icon={icon} aria-label={label} {...trigger}>
          {face}
        </Button>
      )}
      <div
        id={id}
        popover="auto"
        role="group"
        aria-label={label}
        onBeforeToggle={onBeforeToggle}
        className="panel scroll-hinted right-auto animate-rise overflow-y-auto px-4 py-2 text-base text-text shadow-lifted"
      >
        {children}
      </div>
    </>
  );
}

interface MenuItemProps extends ComponentProps<"button"> {
  readonly icon?: IconName;
  readonly danger?: boolean;
}

export function MenuItem({ icon, danger, onClick, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <button
      type="button"
      onClick={(event) => {
        event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
        onClick?.(event);
      }}
      className={clsx(
        "-mx-2 flex min-h-touch w-[calc(100%+1rem)] items-center gap-3 rounded-lg px-2 text-left hover:bg-raised disabled:opacity-45",
        danger && "text-alarm",
      )}
      {...rest}
    >
      {icon && <Icon name={icon} className={clsx("size-5", !danger && "text-accent")} />}
      {children}
    </button>
  );
}
