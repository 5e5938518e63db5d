import { itemAt } from "@parlour/engine";
import type { Nox, NoxReview } from "@parlour/nox";
import { useLocale, type ReviewProps } from "@parlour/ui";
import { Chapter, OwnGame, Pin, Plot, spread, type Figure } from "@parlour/ui/plot";
import { useMemo, type ReactNode } from "react";
import { useText } from "./messages";
import { remarksOn } from "./remarks";
import { byRounds } from "./rounds";
import { Numeral, TurningPlay } from "./TurningPlay";

const PIN_GAP = 0.065;
const RING = <span className="block size-4 rounded-full border-2 border-accent" />;

export function Review(props: ReviewProps<Nox, NoxReview>): ReactNode {
  const { review, moment, onSeek, onShow } = props;
  const t = useText();
  const locale = useLocale();
  const { events, seats, at } = moment;
  const names = seats.map(({ name }) => name);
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
  const pinKey = [
    { pin: <Numeral index={0} />, meaning: t("chances.numeral") },
    { pin: RING, meaning: t("chances.ring") },
  ];

  return (
    <>
      <OwnGame {...props} remarksFor={(seat) => remarksOn(review, seat, names, locale)} />
      <Chapter title={t("chances.title")} about={t("chances.about")}>
        <div className="pt-3">
          <Plot
            figure={figure}
            moment={moment}
            onSeek={onSeek}
            onShow={onShow}
            pinKey={turningPoints.length > 0 ? pinKey : undefined}
          >
            {spread(
              turningPoints.map(({ event }) => (event + 1) / events.length),
              PIN_GAP,
            ).map((across, index) => (
              <Pin key={index} across={across} up={1.08}>
                <Numeral index={index} />
              </Pin>
            ))}
            {turningPoints.map(({ event, seat, after }) => (
              <Pin key={event} across={(event + 1) / events.length} up={itemAt(after, seat)}>
                {RING}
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
