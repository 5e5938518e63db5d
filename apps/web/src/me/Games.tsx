import type { GameResult } from "@parlour/api";
import { itemAt } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import { Icon, useKitText } from "@parlour/ui";
import { Fragment, type ReactNode } from "react";
import { leaveBy, returnTo, usePlace } from "../home/place";
import { Pager } from "../home/Shelf";
import { useDayName } from "./dates";
import { useMeText } from "./messages";
import { Awaited, Card, Change, Diamond } from "./parts";
import { useResultsPage } from "./queries";
import { verdictOf } from "./verdict";

const ROW = "-mx-2 flex items-center gap-3 rounded-lg px-2 py-2";

/** The games that count, newest first. */
export function Games({ game }: { readonly game: GameId }): ReactNode {
  const t = useMeText();
  const [cursors, setCursors] = usePlace<readonly string[]>(`results ${game}`, []);
  const { data, isPlaceholderData, failureReason } = useResultsPage(game, cursors.at(-1));
  return (
    <Card title={t("games.title")}>
      {data ? (
        <ul
          aria-busy={isPlaceholderData}
          className="divide-y divide-line/50 transition-opacity aria-busy:opacity-50"
        >
          {data.games.map((result) => (
            <li key={result.table}>
              <GameRow result={result} />
            </li>
          ))}
        </ul>
      ) : (
        <Awaited failure={failureReason} />
      )}
      {data?.games.some(({ hasReplay }) => !hasReplay) && (
        <p className="mt-1 text-xs text-muted">{t("games.pruned")}</p>
      )}
      <Pager
        page={data && { next: data.next, isCurrent: !isPlaceholderData }}
        cursors={cursors}
        onTurn={setCursors}
      />
    </Card>
  );
}

function GameRow({ result }: { readonly result: GameResult }): ReactNode {
  const t = useMeText();
  const dayOf = useDayName();
  const { table, at, seats, you, change, hasReplay } = result;
  const { place } = itemAt(seats, you);
  const verdict = verdictOf(result);
  const face = (
    <>
      <Diamond isBrass={verdict === "won"} className="m-1.5 size-7">
        {verdict === "placed" ? (
          place
        ) : (
          <Icon name={verdict === "won" ? "crown" : "minus"} className="size-4" />
        )}
      </Diamond>
      <div className="min-w-0 flex-1">
        <p className="flex items-baseline gap-2">
          <span className={verdict === "won" ? "font-semibold text-accent" : undefined}>
            {t(`games.${verdict}`, { place, seats: seats.length })}
          </span>{" "}
          {change && <Change by={change.after - change.before} />}{" "}
          <time dateTime={at} className="ml-auto shrink-0 text-xs text-muted">
            {dayOf(at)}
          </time>
        </p>
        <p className="line-clamp-2 text-sm wrap-anywhere text-muted">
          <Others seats={seats.filter((_, seat) => seat !== you)} />
        </p>
      </div>
    </>
  );
  if (!hasReplay) return <div className={ROW}>{face}</div>;
  const href = `/replay/${table}`;
  return (
    <a
      data-guarded
      data-meaning={href}
      href={href}
      title={t("games.replay")}
      ref={returnTo}
      onClick={leaveBy}
      className={`${ROW} hover:bg-raised`}
    >
      {face}
      <Icon name="right" className="size-5 text-accent" />
    </a>
  );
}

/** People by name, and then the table's own bots, counted by level. */
function Others({ seats }: Pick<GameResult, "seats">): ReactNode {
  const t = useMeText();
  const kit = useKitText();
  const levels = seats.flatMap(({ bot }) => (bot && bot !== "external" ? bot : []));
  const people = seats.filter(({ bot }) => !bot || bot === "external");
  const names = [
    ...people.map(({ name }) => name ?? kit("removed")),
    ...[...new Set(levels)].map((level) =>
      t("games.bots", { level, count: levels.filter((each) => each === level).length }),
    ),
  ];
  return names.map((name, index) => (
    <Fragment key={index}>
      {index > 0 && ", "}
      <bdi>{name}</bdi>
    </Fragment>
  ));
}
