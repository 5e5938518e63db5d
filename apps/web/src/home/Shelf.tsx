import { Button, Icon, lazyPart } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";
import { useHomeText } from "./messages";
import { usePlace } from "./place";
import type { TableCardsProps } from "./TableCards";

// A first visit to a quiet site shows no card.
const TableCards = lazyPart(() => import("./TableCards"));

export function Cards(props: TableCardsProps): ReactNode {
  return (
    <Suspense>
      <TableCards {...props} />
    </Suspense>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Shelf({ title, className = "mt-6 wide:mt-8", children }: ShelfProps): ReactNode {
  return (
    <section aria-label={title} className={className}>
      <div className="mb-3 flex items-center gap-4">
        <h2 className="font-display text-xl font-semibold wide:text-2xl">{title}</h2>
        <span className="flex-1 border-t" />
      </div>
      {children}
    </section>
  );
}

interface FirstCardsProps extends TableCardsProps {
  readonly shelf: string;
  readonly count: number;
}

export function FirstCards({ shelf, tables, count, isOwn }: FirstCardsProps): ReactNode {
  const t = useHomeText();
  const [showsAll, setShowsAll] = usePlace(shelf, false);
  return (
    <>
      <Cards tables={showsAll ? tables : tables.slice(0, count)} isOwn={isOwn} />
      {tables.length > count && (
        <div className="mt-2 text-center text-sm">
          <Button
            variant="quiet"
            icon={showsAll ? "up" : "down"}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t("pages.fewer") : t("pages.all", { count: tables.length })}
          </Button>
        </div>
      )}
    </>
  );
}

interface PagerProps {
  /** It is not current while it stands in for the page that was asked for. */
  readonly page: { readonly next: string | null; readonly isCurrent: boolean } | undefined;
  /** Those that led to this page. */
  readonly cursors: readonly string[];
  readonly onTurn: (cursors: readonly string[]) => void;
}

export function Pager({ page, cursors, onTurn }: PagerProps): ReactNode {
  const t = useHomeText();
  if (!page?.next && cursors.length === 0) return null;
  const older = page?.isCurrent ? (page.next ?? undefined) : undefined;
  return (
    <div className="mt-2 flex items-center justify-center text-sm whitespace-nowrap sm:gap-3 max-sm:[&>button]:px-2.5">
      <Button
        variant="quiet"
        icon="left"
        aria-disabled={cursors.length === 0}
        onClick={() => onTurn(cursors.slice(0, -1))}
      >
        {t("pages.newer")}
      </Button>
      <span aria-live="polite" className="text-muted">
        {t("pages.number", { page: cursors.length + 1 })}
      </span>
      <Button
        variant="quiet"
        aria-disabled={older === undefined}
        onClick={() => older && onTurn([...cursors, older])}
      >
        {t("pages.older")}
        <Icon name="right" />
      </Button>
    </div>
  );
}
