import type { ResultsSummary } from "@parlour/api";
import type { GameId } from "@parlour/games";
import { Button, buttonClass, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { useHomeText } from "../home/messages";
import { useMeText } from "./messages";
import { Blank, Card, RatingNumber } from "./parts";
import { RatingPlot } from "./RatingPlot";

interface RatingCardProps {
  readonly game: GameId;
  readonly summary: ResultsSummary;
  readonly onFind: () => void;
}

export function RatingCard({
  game,
  summary: { rating, history },
  onFind,
}: RatingCardProps): ReactNode {
  const t = useMeText();
  const actions = (
    <div className="flex flex-wrap justify-center gap-x-2 gap-y-1">
      <FindPlayers onFind={onFind} />
      <a
        href={`/leaderboard?game=${game}`}
        className={`${buttonClass("quiet")} text-sm phone:px-2`}
      >
        <Icon name="crown" />
        {t("board.title")}
      </a>
    </div>
  );
  if (!rating) {
    return (
      <Card title={t("rating.title")}>
        <Blank icon="chart">
          <p>{t("rating.none")}</p>
          {actions}
        </Blank>
      </Card>
    );
  }
  return (
    <Card title={t("rating.title")} aside={t("rating.games", { count: rating.games })}>
      <div className="flex flex-wrap items-center justify-between">
        <p className="font-display text-4xl leading-none font-bold text-accent wide:text-5xl">
          <RatingNumber {...rating} />
        </p>
        <div className="-mr-2 max-lg:hidden">{actions}</div>
      </div>
      {rating.provisional && <p className="mt-1 text-sm text-muted">{t("rating.settling")}</p>}
      {history.length > 0 && <RatingPlot history={history} />}
      <div className="mt-3 lg:hidden">{actions}</div>
    </Card>
  );
}

export function FindPlayers({ onFind }: Pick<RatingCardProps, "onFind">): ReactNode {
  const home = useHomeText();
  return (
    <Button data-guarded icon="search" onClick={onFind} className="text-sm phone:px-2.5">
      {home("open.find")}
    </Button>
  );
}
