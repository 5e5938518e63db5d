import { colourOf, type Card, type Colour } from "@parlour/nox";
import { backgroundClass } from "@parlour/ui/art";
import clsx from "clsx";
import { createElement, memo, type ReactNode } from "react";
import { SUITS } from "./art/colours";
import { Skull } from "./art/Skull";
import { SkullEmblem } from "./art/SkullEmblem";
import "./nox.css";

const DRAWINGS = { portrait: Skull, emblem: SkullEmblem };

/** A class that has a gentleman's picture for its background. */
function pictureClass(kind: keyof typeof DRAWINGS, colour: Colour): string {
  return backgroundClass(`nox-${kind}-${colour}`, createElement(DRAWINGS[kind], { colour }));
}

interface CardFaceProps {
  readonly card: Card;
  /** Too small for the whole gentleman. */
  readonly small?: boolean;
}

/** Fills its parent, which must be positioned. Its words are the parent's to give. */
export const CardFace = memo(function CardFace({ card, small }: CardFaceProps): ReactNode {
  const colour = colourOf(card);
  return (
    <span aria-hidden className="nox-card-frame">
      <span className={clsx("nox-card", SUITS[colour])}>
        <span
          className={clsx(
            "nox-face",
            small && "nox-face-small",
            pictureClass(small ? "emblem" : "portrait", colour),
          )}
        >
          {card}
        </span>
      </span>
    </span>
  );
});

interface EmblemProps {
  readonly colour: Colour;
  readonly className: string;
}

/** A colour's token: the gentleman's mark on a disc of his colour. */
export const Emblem = memo(function Emblem({ colour, className }: EmblemProps): ReactNode {
  return (
    <span
      className={clsx(
        "block shrink-0 rounded-full bg-ivory bg-size-[75%_75%] bg-center bg-no-repeat ring-2 ring-(--suit) ring-inset",
        pictureClass("emblem", colour),
        SUITS[colour],
        className,
      )}
    />
  );
});

/** A card as no more than its number, which tells its colour too. */
export function CardChip({
  card,
  className,
}: {
  readonly card: Card;
  readonly className: string;
}): ReactNode {
  return (
    <span
      className={clsx(
        "grid place-items-center rounded-xs bg-(--suit) leading-none font-semibold text-white ring-1 ring-ivory",
        SUITS[colourOf(card)],
        className,
      )}
    >
      {card}
    </span>
  );
}
