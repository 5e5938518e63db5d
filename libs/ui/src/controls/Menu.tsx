import clsx from "clsx";
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "./Button";
import { Icon, type IconName } from "./Icon";

const CloseMenu = createContext<(() => void) | undefined>(undefined);

/** It weighs 6 kB, so it waits for a first touch. Offline, a menu opens in the corner without it. */
function loadPlacing(): Promise<typeof import("./menu-placing") | undefined> {
  return import("./menu-placing").catch(() => undefined);
}

interface MenuProps {
  readonly label: string;
  readonly icon?: IconName;
  /** What the button shows. Without it, the icon alone. */
  readonly face?: ReactNode;
  /** `MenuItem`s, which close the menu, and any other controls, which do not. */
  readonly children: ReactNode;
  readonly className?: string;
}

/** A button and the panel that it opens. Escape, tabbing out or a touch elsewhere closes it. */
export function Menu({ label, icon, face, children, className }: MenuProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement>();
  useEffect(() => {
    const load = (): void => void loadPlacing();
    addEventListener("pointerdown", load, { once: true });
    return () => removeEventListener("pointerdown", load);
  }, []);
  const close = (): void => {
    opener?.focus();
    setOpener(undefined);
  };
  const trigger = {
    "aria-expanded": opener !== undefined,
    className,
    onClick: ({ currentTarget }: MouseEvent<HTMLElement>) =>
      opener ? close() : setOpener(currentTarget),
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
      {opener && (
        <Panel label={label} opener={opener} onClose={close}>
          <CloseMenu value={close}>{children}</CloseMenu>
        </Panel>
      )}
    </>
  );
}

interface PanelProps {
  readonly label: string;
  readonly opener: HTMLElement;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function Panel({ label, opener, onClose, children }: PanelProps): ReactNode {
  const [panel, setPanel] = useState<HTMLElement | null>(null);
  const [isPlaced, setPlaced] = useState(false);
  useLayoutEffect(() => {
    if (!panel) return;
    const placing = loadPlacing().then((loaded) => {
      setPlaced(true);
      return loaded?.keepBeside(opener, panel);
    });
    return () => void placing.then((stop) => stop?.());
  }, [panel, opener]);

  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!panel) return;
    panel.focus({ preventScroll: true });
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    const onPointerDown = (event: PointerEvent): void => {
      const path = event.composedPath();
      if (!path.includes(panel) && !path.includes(opener)) close();
    };
    addEventListener("pointerdown", onPointerDown, first);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), first);
    return () => listening.abort();
  }, [panel, opener]);

  // It lies at the page's end, where nothing clips it, so Tab must be led back to its button.
  const wayOut = <span tabIndex={0} onFocus={onClose} className="fixed top-0" />;
  return createPortal(
    <>
      {wayOut}
      <div
        ref={setPanel}
        data-menu
        role="group"
        aria-label={label}
        tabIndex={-1}
        style={{ opacity: isPlaced ? 1 : 0 }}
        className="panel scroll-hinted fixed top-12 right-2 z-45 max-h-[calc(100dvh-3.5rem)] w-80 max-w-[calc(100vw-1rem)] animate-rise overflow-y-auto px-4 py-2 text-base text-text shadow-lifted outline-none"
      >
        {children}
      </div>
      {wayOut}
    </>,
    document.body,
  );
}

const ITEM =
  "-mx-2 flex min-h-touch w-[calc(100%+1rem)] items-center gap-3 rounded-lg px-2 text-left hover:bg-raised disabled:opacity-45";

interface MenuLinkProps {
  readonly href: string;
  readonly icon: IconName;
  readonly children: ReactNode;
}

export function MenuLink({ href, icon, children }: MenuLinkProps): ReactNode {
  return (
    <a href={href} onClick={use(CloseMenu)} className={ITEM}>
      <Icon name={icon} className="size-5 text-accent" />
      {children}
    </a>
  );
}

interface MenuItemProps extends ComponentProps<"button"> {
  readonly icon?: IconName;
  readonly danger?: boolean;
}

export function MenuItem({ icon, danger, onClick, children, ...rest }: MenuItemProps): ReactNode {
  const close = use(CloseMenu);
  return (
    <button
      type="button"
      onClick={(event) => {
        close?.();
        onClick?.(event);
      }}
      className={clsx(ITEM, danger && "text-alarm")}
      {...rest}
    >
      {icon && <Icon name={icon} className={clsx("size-5", !danger && "text-accent")} />}
      {children}
    </button>
  );
}
