import { Button } from "@parlour/ui";
import { lazy, Suspense, type ReactNode } from "react";
import { useHomeText } from "./messages";
import { usePlace } from "./place";
import type { TableCardsProps } from "./TableCards";

// A first visit to a quiet site shows no card.
const TableCards = lazy(() => import("./TableCards"));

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
