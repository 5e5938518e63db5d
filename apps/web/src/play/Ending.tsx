import { isOfCompany, muchStoodIn, type Rematch, type Table } from "@parlour/client";
import { itemAt } from "@parlour/engine";
import { isOver } from "@parlour/table";
import { Button, buttonClass, EndScreen, Icon, lazyPart, listOf, useLocale } from "@parlour/ui";
import type { IconName } from "@parlour/ui";
import clsx from "clsx";
import { Suspense, useMemo, type ReactNode } from "react";
import { RematchActions } from "../rematch/RematchActions";
import { Banner } from "../site/Banner";
import { useSiteText } from "../site/messages";
import { Tally } from "../tally/Tally";
import { usePlayText } from "./messages";
import { NextLevel } from "./NextLevel";

const RatedEnding = lazyPart(() => import("../rated/RatedEnding"));

/** The site's part of the end screen. A television gets its words, and no buttons. */
export function useEndActions(
  table: Table,
  rematch: Rematch,
  tv: boolean,
  solvers: ReactNode,
): ReactNode {
  const t = usePlayText();
  const site = useSiteText();
  const locale = useLocale();
  const { id, view } = table;
  const stoodIn = useMemo(() => (isOver(table.view) ? muchStoodIn(table) : []), [table]);
  const hasWords = stoodIn.length > 0 || rematch.next || view.gamesBefore || solvers;
  if (!isOver(view) || (tv && !hasWords)) return undefined;

  const names = stoodIn.map((seat) => itemAt(view.seats, seat).name);
  const replay = view.you === null ? `/replay/${id}` : `/replay/${id}?seat=${view.you}`;
  const isCompany = isOfCompany(view);
  // The offer needs the room more.
  const isSmall = isCompany && rematch.next !== undefined;
  const link = (href: string, icon: IconName, label: string): ReactNode => (
    <a
      href={href}
      title={label}
      data-guarded
      data-icon={isSmall ? "" : undefined}
      className={clsx(buttonClass(), isSmall && "px-2!")}
    >
      <Icon name={icon} />
      <span className={clsx(isSmall && "sr-only")}>{label}</span>
    </a>
  );
  return (
    <div className="flex min-w-0 grow flex-col gap-1.5 wide:gap-2">
      <Tally table={table} place="end" />
      {/* On a low screen, an offer's buttons need the room. */}
      <div className={clsx("empty:hidden", isCompany && rematch.isOpen && "sideways:hidden")}>
        {solvers}
      </div>
      {names.length > 0 && (
        <p className="text-xs leading-tight text-muted wide:text-sm tv:text-xl">
          {t("end.standIns", { count: names.length, names: listOf(locale, names) })}
        </p>
      )}
      {(view.youBarred ?? rematch.next?.view.youBarred) && <p>{t("barred")}</p>}
      {view.rated && view.you !== null && (
        <Suspense fallback={<div className="min-h-touch" />}>
          <RatedEnding table={table} rematch={rematch} />
        </Suspense>
      )}
      {!tv && !view.rated && rematch.phase === "none" && <NextLevel table={table} />}
      <RematchActions table={table} rematch={rematch} tv={tv}>
        {!tv && link(replay, "play", t("end.replay"))}
        {view.you !== null && link(`${replay}&review=1`, "chart", t("end.review"))}
        {!tv && (!isCompany || rematch.phase === "declined") && link("/", "home", site("home"))}
      </RematchActions>
    </div>
  );
}

interface AbandonedProps {
  readonly table: Table;
  readonly why?: string;
  readonly actions: ReactNode;
}

/** The end of a game that has no last event, so that its scene cannot know it is over. */
export function Abandoned({ table, why, actions }: AbandonedProps): ReactNode {
  const t = usePlayText();
  const cause = table.view.abandoned;
  return (
    cause && (
      <div className="contents [&>button]:bottom-18">
        <EndScreen title={t("unfinished")} actions={actions}>
          {why ?? t(`abandoned.${cause}`)}
        </EndScreen>
      </div>
    )
  );
}

/** For a spectator who is looking at an earlier moment. It does not tell who won. */
export function GameOverBanner({ onShowEnding }: { readonly onShowEnding: () => void }): ReactNode {
  const t = usePlayText();
  const show = (
    <Button variant="primary" onClick={onShowEnding}>
      {t("end.show")}
    </Button>
  );
  return (
    <Banner icon="flag" actions={show}>
      {t("end.over")}
    </Banner>
  );
}
