import { CARDS, type Card, type Suspect } from "@parlour/cluedo";
import { backgroundClass, imageOf } from "@parlour/ui/art";
import clsx from "clsx";
import { createElement, type ReactNode } from "react";
import { CardPicture } from "../art/CardPicture";
import { Mansion } from "../art/Mansion";

/** A class that has a card's picture, or the mansion, for its background. */
function illustrationClass(subject: Card | "mansion"): string {
  const drawing =
    subject === "mansion" ? createElement(Mansion) : createElement(CardPicture, { card: subject });
  return backgroundClass(`cluedo-${subject}`, drawing);
}

/** Held on to, so that the browser keeps them parsed. */
const ready: HTMLImageElement[] = [];

/** Parses the cards' pictures, one a task, before any picker has to wait for them. */
export function prepareIllustrations(): void {
  const card = CARDS[ready.length];
  if (!card) return;
  illustrationClass(card);
  ready.push(Object.assign(new Image(), { src: imageOf(createElement(CardPicture, { card })) }));
  setTimeout(prepareIllustrations);
}

/** A card's square picture, or the mansion. Always decoration: its name must be in words nearby. */
export function Illustration({
  of,
  className,
}: {
  readonly of: Card | "mansion";
  readonly className: string;
}): ReactNode {
  return (
    <span
      data-illustration
      className={`pointer-events-none block bg-size-[100%_100%] bg-no-repeat ${illustrationClass(of)} ${className}`}
    />
  );
}

interface AvatarProps {
  readonly suspect: Suspect;
  readonly className?: string;
}

export function Avatar({ suspect, className }: AvatarProps): ReactNode {
  return (
    <Illustration
      of={suspect}
      className={clsx("shrink-0 rounded-full ring-1 ring-brass-dark", className)}
    />
  );
}
