import type { Cluedo } from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { useLocale, type ReviewProps } from "@parlour/ui";
import { Chapter, OwnGame } from "@parlour/ui/plot";
import { useMemo, type ReactNode } from "react";
import { useWording } from "../words/wording";
import type { DetailedReview } from "./detailed-review";
import { useText } from "./messages";
import { Notebooks } from "./Notebooks";
import { lineColour } from "./players";
import { PlayerVerdict } from "./PlayerVerdict";
import { remarksOn } from "./remarks";
import { turnAt } from "./solutions";
import { SolutionsPlot } from "./SolutionsPlot";
import { Suggestions } from "./Suggestions";
import { Summary } from "./Summary";

export function Review(props: ReviewProps<Cluedo, DetailedReview>): ReactNode {
  const { review, moment, reader, onShow } = props;
  const t = useText();
  const locale = useLocale();
  const { seats, at } = moment;
  const words = useWording({ ...moment, at: 1 }, null);
  const { suspects, envelope } = itemAt(moment.states, 1).context;
  const players = useMemo(
    () =>
      suspects.map((suspect, seat) => ({
        suspect,
        name: itemAt(seats, seat).name,
        colour: lineColour(suspect),
      })),
    [suspects, seats],
  );
  const soonest = (seat: number): number =>
    itemAt(review.seats, seat).certain?.turn ?? review.turns.length;
  const won = (seat: number): number =>
    Number(itemAt(review.seats, seat).accused?.correct === true);
  const bySoonest = [...seats.keys()].sort(
    (left, right) => soonest(left) - soonest(right) || won(right) - won(left),
  );
  const turn = turnAt(review, at);

  return (
    <>
      <OwnGame {...props} remarksFor={(seat) => remarksOn(review, seat, words, locale)} />
      {envelope && <Summary review={review} words={words} envelope={envelope} />}
      <Chapter title={t("plot.title")} about={t("plot.about")}>
        <SolutionsPlot {...props} players={players} />
      </Chapter>
      <Chapter title={t("known.title")}>
        <div className="flex flex-col gap-2">
          {bySoonest.map((seat) => (
            <PlayerVerdict
              key={seat}
              review={review}
              players={players}
              words={words}
              seat={seat}
              events={moment.events}
              onShow={onShow}
            />
          ))}
        </div>
      </Chapter>
      <Chapter title={t("notebook.title")} about={t("notebook.about")}>
        <Notebooks {...props} players={players} />
      </Chapter>
      <Chapter title={t("asked.title")} about={t("asked.about")}>
        <Suggestions
          key={reader}
          first={reader}
          suggestions={review.suggestions}
          players={players}
          words={words}
          current={review.suggestions.find((each) => each.turn === turn)?.event}
          onShow={onShow}
        />
      </Chapter>
    </>
  );
}
