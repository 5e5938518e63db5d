import type { ResultsSummary } from "@parlour/api";
import type { GameId } from "@parlour/games";
import { Button, IconButton, useKitText } from "@parlour/ui";
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useHomeText } from "../home/messages";
import { useTableOpener } from "../home/open-table";
import { useDayName } from "./dates";
import { useMeText } from "./messages";
import { Blank, Card } from "./parts";

const FIRST_PEOPLE = 6;

interface BarProps {
  readonly good: number;
  readonly bad?: number;
  readonly all: number;
}

/** Brass from the left for what went well, and oxblood from the right for what did not. */
function Bar({ good, bad = 0, all }: BarProps): ReactNode {
  const width = (count: number): string => `${all && (100 * count) / all}%`;
  return (
    <div
      aria-hidden
      className="mt-1.5 flex h-1.5 justify-between overflow-hidden rounded-full bg-raised"
    >
      <span className="brass" style={{ width: width(good) }} />
      <span className="bg-oxblood-light" style={{ width: width(bad) }} />
    </div>
  );
}

export function Bots({
  game,
  bots,
}: { readonly game: GameId } & Pick<ResultsSummary, "bots">): ReactNode {
  const t = useMeText();
  const kit = useKitText();
  const { open, busy } = useTableOpener();
  return (
    <Card title={t("bots.title")}>
      <ul className="flex flex-1 flex-col justify-around gap-2">
        {bots.map(({ level, rating, played, won }) => (
          <li key={level} className="flex items-center gap-4">
            <div className="min-w-0 flex-1">
              <p className="flex flex-wrap items-baseline gap-x-2">
                {kit(`level.${level}`)}{" "}
                <span title={t("bots.rating")} className="mr-auto text-xs text-muted tabular-nums">
                  {rating}
                </span>{" "}
                <span className={clsx("text-sm tabular-nums", won === 0 && "text-muted")}>
                  {t("bots.tally", { played, won })}
                </span>
              </p>
              <Bar good={won} all={played} />
            </div>
            <IconButton
              data-guarded
              variant="secondary"
              icon={busy?.options?.level === level ? "clock" : "play"}
              label={t("bots.play", { level })}
              aria-disabled={busy !== undefined}
              onClick={() => open({ game, company: "bots", options: { level } })}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function People({
  game,
  people,
}: { readonly game: GameId } & Pick<ResultsSummary, "people">): ReactNode {
  const t = useMeText();
  const home = useHomeText();
  const kit = useKitText();
  const dayOf = useDayName();
  const { open, busy } = useTableOpener();
  const [showsAll, setShowsAll] = useState(false);
  if (people.length === 0) {
    return (
      <Card title={t("people.title")}>
        <Blank icon="people">
          <p>{t("people.none")}</p>
          <Button data-guarded icon="link" onClick={() => open({ game, company: "friends" })}>
            {home(busy ? "laying" : "open.friends")}
          </Button>
        </Blank>
      </Card>
    );
  }
  return (
    <Card title={t("people.title")} aside={t("people.legend")}>
      <ul className="mt-1 flex flex-col gap-3.5">
        {(showsAll ? people : people.slice(0, FIRST_PEOPLE)).map((person, index) => {
          const { name, played, ahead, behind, lastAt } = person;
          return (
            <li key={index}>
              <p className="flex items-baseline justify-between gap-3">
                <bdi className="truncate">{name ?? kit("removed")}</bdi>{" "}
                <b
                  role="img"
                  aria-label={t("people.score", { ahead, behind })}
                  className="shrink-0 font-semibold tabular-nums"
                >
                  {ahead} : {behind}
                </b>
              </p>
              <p className="text-xs text-muted">
                {t("people.met", { played, day: dayOf(lastAt) })}
              </p>
              <Bar good={ahead} bad={behind} all={played} />
            </li>
          );
        })}
      </ul>
      {people.length > FIRST_PEOPLE && (
        <Button
          variant="quiet"
          icon={showsAll ? "up" : "down"}
          onClick={() => setShowsAll(!showsAll)}
          className="mt-2 -mb-2 self-center text-sm"
        >
          {showsAll ? home("pages.fewer") : home("pages.all", { count: people.length })}
        </Button>
      )}
    </Card>
  );
}
