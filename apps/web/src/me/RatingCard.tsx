import type { ResultsSummary } from "@parlour/api";
import type { GameId } from "@parlour/games";
import { buttonClass, Icon } from "@parlour/ui";
import type { ReactNode } from "react";
import { useMeText } from "./messages";
import { Blank, Card, RatingNumber } from "./parts";
import { RatingPlot } from "./RatingPlot";

interface RatingCardProps {
  readonly game: GameId;
  readonly summary: ResultsSummary;
}

export function RatingCard({ game, summary: { rating, history } }: RatingCardProps): ReactNode {
  const t = useMeText();
  const leaderboard = (
    <a href={`/leaderboard?game=${game}`} className={`${buttonClass("quiet")} text-sm phone:px-2`}>
      <Icon name="crown" />
      {t("board.title")}
    </a>
  );
  if (!rating) {
    return (
      <Card title={t("rating.title")}>
        <Blank icon="chart">
          <p>{t("rating.none")}</p>
          <div className="flex flex-wrap justify-center gap-2">
            <FindPlayers />
            {leaderboard}
          </div>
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
        <div className="-mr-2">{leaderboard}</div>
      </div>
      {rating.provisional && <p className="mt-1 text-sm text-muted">{t("rating.settling")}</p>}
      {history.length > 0 && <RatingPlot history={history} />}
    </Card>
  );
}

export function FindPlayers(): ReactNode {
  const t = useMeText();
  return (
    <a href="/" className={buttonClass()}>
      <Icon name="people" />
      {t("rating.find")}
    </a>
  );
}
