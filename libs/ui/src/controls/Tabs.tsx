import clsx from "clsx";
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { useKitText } from "../messages";
import type { SidePanel } from "../scene";

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabListProps {
  readonly label: string;
  readonly tabs: readonly SidePanel[];
  readonly value: string | null;
  readonly onChange: (id: string) => void;
  /** The id of the element that shows the chosen tab. */
  readonly panelId: string;
  readonly className?: string;
}

export function TabList({
  label,
  tabs,
  value,
  onChange,
  panelId,
  className,
}: TabListProps): ReactNode {
  const t = useKitText();
  const chosen = tabs.findIndex(({ id }) => id === value);
  const step = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const next =
      event.currentTarget.parentElement?.children[(from + by + tabs.length) % tabs.length];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  };
  return (
    <div
      role="tablist"
      aria-label={label}
      className={clsx("flex shrink-0 overflow-x-auto", className)}
    >
      {tabs.map(({ id, title, unread = 0 }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={index === chosen}
          aria-controls={index === chosen ? panelId : undefined}
          tabIndex={index === Math.max(chosen, 0) ? 0 : -1}
          onClick={() => onChange(id)}
          onKeyDown={(event) => step(event, index)}
          className="relative flex min-h-touch min-w-touch flex-auto shrink-0 items-center justify-center gap-1.5 border-b-2 border-transparent px-2 text-sm font-medium text-muted -outline-offset-2 hover:text-text aria-selected:border-accent aria-selected:bg-raised aria-selected:text-accent"
        >
          {title}
          {unread > 0 && (
            <>
              <span
                aria-hidden
                className="min-w-5 animate-pop rounded-full bg-oxblood-light px-1 text-xs leading-5 text-ivory"
              >
                {unread > 99 ? "99+" : unread}
              </span>
              <span className="sr-only">{t("unread", { count: unread })}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}

interface TabPanelProps {
  readonly id: string;
  readonly tab: SidePanel;
}

/** A column of known height, which scrolls if its content does not. */
export function TabPanel({ id, tab }: TabPanelProps): ReactNode {
  return (
    <div
      key={tab.id}
      id={id}
      role="tabpanel"
      aria-label={tab.title}
      tabIndex={0}
      className="relative flex min-h-0 flex-1 flex-col overflow-y-auto overscroll-contain -outline-offset-2"
    >
      {tab.content}
    </div>
  );
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly SidePanel[];
  /** Leave these two out to let the tabs keep their own state. */
  readonly value?: string;
  readonly onChange?: (id: string) => void;
  readonly className?: string;
}

/** Only the chosen tab's content is mounted. */
export function Tabs({ label, tabs, value, onChange, className }: TabsProps): ReactNode {
  const panelId = useId();
  const [own, setOwn] = useState(tabs.find(({ startsOpen }) => startsOpen)?.id);
  const tab = tabs.find(({ id }) => id === (value ?? own)) ?? tabs[0];
  if (!tab) return null;
  return (
    <div className={clsx("flex min-h-0 flex-col", className)}>
      <TabList
        label={label}
        tabs={tabs}
        value={tab.id}
        onChange={onChange ?? setOwn}
        panelId={panelId}
        className="border-b"
      />
      <TabPanel id={panelId} tab={tab} />
    </div>
  );
}
