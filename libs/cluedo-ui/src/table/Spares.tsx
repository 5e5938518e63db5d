import { spareCount, type Hand, type Suggestion } from "@parlour/cluedo";
import { itemAt, range } from "@parlour/engine";
import clsx from "clsx";
import type { ReactNode } from "react";
import { CluedoCardBack } from "../art/CluedoCardBack";
import { SUSPECT_COLOURS } from "../art/colours";
import { Arrival } from "../cards/Arrival";
import { Illustration } from "../cards/Illustration";
import type { Wording } from "../words/wording";
import type { Arrangement } from "./arrangement";

interface SparesProps {
  readonly words: Wording;
  /** How many of them each seat has looked at. */
  readonly seen: readonly number[];
  /** The look that is being taken now. */
  readonly look: Suggestion["look"];
  /** The whole row, for a viewer who may see every card. */
  readonly turnedUp: Hand | undefined;
  readonly animate: boolean;
  readonly arrangement: Arrangement | "strip";
}

/** Everything is sized in `em`, and a card is one wide. */
const SIZES: Readonly<Record<SparesProps["arrangement"], string>> = {
  roomy: "py-2 text-[2.5rem] low:py-1 low:text-[1.75rem] tv:text-[3.5rem]",
  rail: "py-1 text-[1.375rem]",
  stacked: "text-[1.25rem]",
  upright: "text-[1.25rem]",
  sideways: "py-1.5 text-[1.125rem]",
  strip: "grow px-1.5 text-[1.0625rem] sideways:px-0 sideways:py-1 sideways:text-[0.9375rem]",
};

/** The row beside the board in a game for two. Each card bears a dot for whoever has seen it. */
export function Spares({
  words,
  seen,
  look,
  turnedUp,
  animate,
  arrangement,
}: SparesProps): ReactNode {
  const { t, names, suspects } = words;
  const title = t("pile.spares.name");
  const hasTitle = arrangement === "roomy" || arrangement === "rail";

  const spare = (place: number): ReactNode => {
    const isLifted = look?.place === place;
    const card = turnedUp?.[place] ?? (isLifted ? look.card : null);
    const lookers = range(seen.length).filter((seat) => itemAt(seen, seat) > place);
    const label = [
      t("spares.one", { place: place + 1 }),
      card && words.card(card, "title"),
      lookers.length > 0
        ? t("spares.seenBy", { names: lookers.map((seat) => names[seat]).join(", ") })
        : t("spares.unseen"),
    ]
      .filter(Boolean)
      .join(", ");
    return (
      <li key={place} aria-label={label} title={label} className="relative w-[1em] shrink-0">
        <Arrival
          key={String(isLifted)}
          how="flip"
          play={animate && isLifted}
          className={clsx(
            "rounded-[0.08em]",
            isLifted
              ? "-translate-y-[0.06em] -rotate-8 shadow-glow ring-2 ring-brass-light"
              : "shadow-piece",
          )}
        >
          {card ? (
            <span className="paper grid aspect-5/7 place-items-center rounded-[0.08em]">
              <Illustration of={card} className="size-[0.9em] rounded-[0.05em]" />
            </span>
          ) : (
            <CluedoCardBack className="block w-full" />
          )}
        </Arrival>
        <span className="absolute inset-x-0 -bottom-[0.08em] flex justify-center gap-px">
          {lookers.map((seat) => (
            <span
              key={seat}
              style={{ background: SUSPECT_COLOURS[itemAt(suspects, seat)] }}
              className="size-[max(0.5rem,0.3em)] rounded-full border border-ivory"
            />
          ))}
        </span>
      </li>
    );
  };

  return (
    <div
      className={clsx(
        "baize flex items-center justify-center gap-x-3 rounded-lg border",
        SIZES[arrangement],
      )}
    >
      {hasTitle && (
        <span aria-hidden className="text-sm font-semibold text-accent tv:text-2xl">
          {title}
        </span>
      )}
      <ol aria-label={title} className="flex flex-wrap justify-center gap-[0.2em]">
        {range(spareCount(seen.length)).map(spare)}
      </ol>
    </div>
  );
}
