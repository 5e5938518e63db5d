import type { Cluedo } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import type { ReviewProps } from "@parlour/ui";
import { Pin, Plot, type Figure } from "@parlour/ui/plot";
import { useMemo, type ReactNode } from "react";
import { Badge } from "./Badge";
import type { DetailedReview } from "./detailed-review";
import { useText } from "./messages";
import type { Player } from "./players";
import { ALL_SOLUTIONS, heightOf, solutionsLine, turnAt } from "./solutions";

interface SolutionsPlotProps extends ReviewProps<Cluedo, DetailedReview> {
  readonly players: readonly Player[];
}

export function SolutionsPlot(props: SolutionsPlotProps): ReactNode {
  const { review, moment, players, onSeek, onShow } = props;
  const t = useText();
  const end = moment.events.length;
  const figure = useMemo(
    (): Figure => ({
      label: t("plot.title"),
      lines: players.map((_, seat) => solutionsLine(review, seat)),
      colours: players.map(({ colour }) => colour),
      until: end,
      isStepped: true,
      height: heightOf,
      format: String,
      levels: [1, 3, 10, 30, 100, ALL_SOLUTIONS],
      axis: t("plot.axis"),
      ticks: review.turns.flatMap(({ at }, turn) =>
        turn % 5 ? [] : [{ at, label: String(turn) }],
      ),
      rows: review.turns.map(({ at }, turn) => ({ at, label: t("turn", { turn }) })),
      nameMoment: (at) => t("turn", { turn: turnAt(review, at) }),
    }),
    [review, players, end, t],
  );

  const pinKey = (["certain", "right", "wrong"] as const).map((kind) => ({
    pin: <Badge kind={kind} />,
    meaning: t(`badge.${kind}`),
  }));

  return (
    <Plot figure={figure} moment={moment} onSeek={onSeek} onShow={onShow} pinKey={pinKey}>
      {review.seats.map(
        ({ certain }, seat) =>
          certain && (
            <Pin key={seat} across={(certain.event + 1) / end} up={0}>
              <Badge kind="certain" ring={itemAt(players, seat).colour} />
            </Pin>
          ),
      )}
      {review.seats.map(
        ({ accused }, seat) =>
          accused && (
            <Pin key={seat} across={(accused.event + 1) / end} up={heightOf(accused.solutions)}>
              <Badge
                kind={accused.correct ? "right" : "wrong"}
                ring={itemAt(players, seat).colour}
              />
            </Pin>
          ),
      )}
    </Plot>
  );
}
