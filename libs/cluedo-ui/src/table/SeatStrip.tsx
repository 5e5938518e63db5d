import { cluedoRules, type CluedoState, type Suggestion } from "@parlour/cluedo";
import { Icon, useKitText, type SeatView } from "@parlour/ui";
import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Arrival } from "../cards/Arrival";
import { Avatar } from "../cards/Illustration";
import type { Wording } from "../words/wording";

interface SeatStripProps {
  readonly words: Wording;
  readonly state: CluedoState;
  readonly seats: readonly SeatView[];
  /** The suggestion whose answers are shown. */
  readonly suggestion: Suggestion | null;
  readonly animate: boolean;
  /** They lie after the seats. */
  readonly spares: ReactNode;
}

/** The seats where there is no room for plates: portraits, with the answers and the clock. */
export const SeatStrip = memo(function SeatStrip(props: SeatStripProps) {
  const { words, state, seats, suggestion, animate, spares } = props;
  const { t } = words;
  const kit = useKitText();
  const { suspects, out, turn } = state.context;
  const acting = state.status === "done" ? null : (cluedoRules.awaited(state) ?? turn);
  return (
    <div
      data-strip
      className="col-span-full flex gap-1 text-[0.6875rem] leading-none sideways:w-11 sideways:flex-col"
    >
      {suspects.map((suspect, seat) => {
        const view = seats[seat];
        const showed = suggestion?.refuted?.seat === seat;
        const hasAnswered = showed || suggestion?.passed.includes(seat);
        const label = [
          view?.name,
          seat === acting && kit("seat.acting"),
          out.includes(seat) && kit("seat.out"),
          view?.away && kit("seat.away"),
          hasAnswered && t(showed ? "tray.showed" : "tray.passed"),
        ];
        return (
          <div
            key={suspect}
            aria-current={seat === acting ? true : undefined}
            title={view?.name}
            onClick={view?.onTap}
            className={clsx(
              "flex grow items-center justify-center gap-1 rounded-lg border p-px sideways:flex-col sideways:py-1",
              seat === acting ? "brass border-brass-light" : "wood",
              view?.away && "border-dashed",
            )}
          >
            <div role="img" aria-label={label.filter(Boolean).join(", ")} className="relative">
              <Avatar
                suspect={suspect}
                className={clsx("size-7", out.includes(seat) && "opacity-60 grayscale")}
              />
              {seat === words.you && (
                <span className="absolute -bottom-0.5 left-1/2 -translate-x-1/2 rounded-sm bg-ivory px-0.5 font-bold text-ink ring-1 ring-brass-dark">
                  {kit("seat.you")}
                </span>
              )}
              {hasAnswered && (
                <Arrival
                  how="stamp"
                  play={animate}
                  className={clsx(
                    "absolute -top-0.5 -right-1.5 rounded-full p-px ring-1 ring-brass-dark",
                    showed ? "bg-ivory text-ink" : "bg-oxblood text-ivory",
                  )}
                >
                  <Icon name={showed ? "check" : "close"} className="size-3.5 *:stroke-3" />
                </Arrival>
              )}
            </div>
            {view?.badge}
          </div>
        );
      })}
      {spares}
    </div>
  );
});
