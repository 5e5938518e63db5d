import { Button, buttonClass, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { HomeLink } from "../site/Page";
import type { Table } from "../table/feed";
import { useRequests } from "../table/requests";
import { ownSeat } from "../table/standing";
import { usePlayText } from "./messages";

export function EndActions({ table: { id, view } }: { readonly table: Table }): ReactNode {
  const t = usePlayText();
  const { busy, rematch } = useRequests(id);
  const mayRematch = view.youHost || ownSeat(view) !== undefined;
  const isOffered = view.rematch !== null && busy === undefined;
  const replay = view.you === null ? `/replay/${id}` : `/replay/${id}?seat=${view.you}`;
  return (
    <div className="flex grow flex-wrap justify-center gap-2 phone:gap-1.5 phone:*:grow phone:*:px-2 phone:[&_svg]:hidden">
      {mayRematch && (
        <Button variant="primary" icon={busy ? "clock" : "repeat"} onClick={rematch}>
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
