import type { Table } from "@parlour/client";
import { ownSeat } from "@parlour/table";
import { Button, buttonClass, EndScreen, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { Banner } from "../site/Banner";
import { HomeLink } from "../site/Page";
import { useExit } from "../table/requests";
import { usePlayText } from "./messages";

export function EndActions({ table: { id, view } }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const rematch = useExit("rematch");
  const mayRematch = view.youHost || ownSeat(view) !== undefined;
  const isOffered = view.rematch !== null && !rematch.isGoing;
  const replay = view.you === null ? `/replay/${id}` : `/replay/${id}?seat=${view.you}`;
  return (
    <div className="flex grow flex-wrap justify-center gap-2 phone:gap-1.5 phone:*:grow phone:*:px-2 phone:[&_svg]:hidden">
      {mayRematch && (
        <Button variant="primary" icon={rematch.isGoing ? "clock" : "repeat"} onClick={rematch.go}>
          <span aria-live="polite">{t(isOffered ? "end.accept" : "end.rematch")}</span>
        </Button>
      )}
      {!mayRematch && view.rematch && (
        <a href={`/t/${view.rematch}`} className={buttonClass("primary")}>
          <Icon name="eye" />
          {t("end.follow")}
        </a>
      )}
      <a href={replay} className={buttonClass()}>
        <Icon name="play" />
        {t("end.replay")}
      </a>
      {view.you === null ? (
        <HomeLink variant="quiet" />
      ) : (
        <a href={`${replay}&review=1`} className={buttonClass()}>
          <Icon name="chart" />
          {t("end.review")}
        </a>
      )}
    </div>
  );
}

interface AbandonedProps {
  readonly table: Table;
  readonly tv: boolean;
}

/** The end of a game that has no last event, so that its scene cannot know it is over. */
export function Abandoned({ table, tv }: AbandonedProps): ReactNode {
  const t = usePlayText();
  const cause = table.view.abandoned;
  return (
    cause && (
      <div className="contents [&>button]:bottom-18">
        <EndScreen title={t("unfinished")} actions={!tv && <EndActions table={table} />}>
          {t(`abandoned.${cause}`)}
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
