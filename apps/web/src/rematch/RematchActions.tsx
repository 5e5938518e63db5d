import { AtNextTable, useRequest, type Rematch, type Table } from "@parlour/client";
import { isOver, ownSeat } from "@parlour/table";
import { Button, buttonClass, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { useShowRefusal } from "../site/refusals";
import { useRematchText } from "./messages";
import { BUTTON_ROW, OpenOffer } from "./OpenOffer";

type News = "withdrawn" | "closed" | "over" | "started" | "startedWithoutYou";

function newsOf({ view }: Table, { phase, next }: Rematch): News | undefined {
  if (!next) return undefined;
  if (phase === "closed") return next.view.abandoned === "withdrawn" ? "withdrawn" : "closed";
  if (isOver(next.view)) return "over";
  return phase === "startedWithoutYou" && ownSeat(view) ? phase : "started";
}

interface RematchActionsProps {
  readonly table: Table;
  readonly rematch: Rematch;
  readonly tv: boolean;
  /** The end screen's other buttons, which share a row with these. */
  readonly children: ReactNode;
}

/** The rematch on the end screen, in each of its phases. */
export function RematchActions({ table, rematch, tv, children }: RematchActionsProps): ReactNode {
  const t = useRematchText();
  const asking = useRequest({ mutationFn: rematch.ask, onError: useShowRefusal() });
  const { phase, next, mayAsk } = rematch;
  if (next && rematch.isOpen) {
    return (
      <AtNextTable rematch={rematch}>
        <OpenOffer old={table} next={next} rematch={rematch} tv={tv}>
          {children}
        </OpenOffer>
      </AtNextTable>
    );
  }
  const news = newsOf(table, rematch);
  const { rated } = table.view;
  const isWithYou = phase === "startedWithYou";
  return (
    <>
      <p role="status" className="leading-tight font-semibold empty:hidden tv:text-2xl">
        {news && t(news)}
      </p>
      <div className={BUTTON_ROW}>
        {mayAsk && (
          <Button
            data-guarded
            variant={rated ? "secondary" : "primary"}
            icon={asking.isPending ? "clock" : "repeat"}
            onClick={() => asking.mutate()}
          >
            <span>
              {t(phase === "none" ? "ask" : "askAgain")}
              {rated && (
                <span className="block text-xs leading-none font-normal"> {t("unrated")}</span>
              )}
            </span>
          </Button>
        )}
        {next && phase !== "closed" && !tv && (
          <a
            data-guarded
            href={`/t/${next.id}`}
            className={buttonClass(mayAsk ? "secondary" : "primary")}
          >
            <Icon name={isWithYou ? "right" : "eye"} />
            {t(isWithYou ? "join" : "watch")}
          </a>
        )}
        {children}
      </div>
    </>
  );
}
