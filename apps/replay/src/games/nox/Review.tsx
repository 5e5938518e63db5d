import { itemAt } from "@parlour/engine";
import type { Nox, NoxReview } from "@parlour/nox";
import { useMemo, type ReactNode } from "react";
import type { Figure } from "../../plot/figure";
import { Pin, Plot } from "../../plot/Plot";
import { Chapter } from "../../review/Chapter";
import type { ReviewProps } from "../game-replay";
import { useText } from "./messages";
import { byRounds } from "./rounds";
import { Numeral, TurningPlay } from "./TurningPlay";

export function Review({ review, moment, onSeek, onShow }: ReviewProps<Nox, NoxReview>): ReactNode {
  const t = useText();
  const { events, seats, at } = moment;
  const { chances, turningPoints } = review;
  const figure = useMemo(
    (): Figure => ({
      ...byRounds(events, events.length, t),
      label: t("chances.title"),
      lines: seats.map((_, seat) =>
        chances.map(({ at, bySeat }) => ({ at, value: itemAt(bySeat, seat) })),
      ),
      isStepped: false,
      height: (chance) => chance,
      format: (chance) => t("chance", { chance }),
      levels: [0, 0.25, 0.5, 0.75, 1],
    }),
    [events, seats, chances, t],
  );

  return (
    <>
      <Chapter title={t("chances.title")} about={t("chances.about")}>
        <div className="pt-2">
          <Plot figure={figure} moment={moment} onSeek={onSeek} onShow={onShow}>
            {turningPoints.map(({ event }, index) => (
              <Pin key={event} across={(event + 1) / events.length} up={1.07}>
                <Numeral index={index} />
              </Pin>
            ))}
          </Plot>
        </div>
      </Chapter>
      <Chapter
        title={t("plays.title")}
        about={t(turningPoints.length > 0 ? "plays.about" : "plays.none")}
      >
        <ol className="flex flex-col gap-3">
          {turningPoints.map((point, index) => (
            <TurningPlay
              key={point.event}
              point={point}
              index={index}
              seats={seats}
              isNow={at === point.event || at === point.event + 1}
              onShow={onShow}
            />
          ))}
        </ol>
      </Chapter>
    </>
  );
}
