import type { Pile } from "@parlour/cluedo";
import clsx from "clsx";
import type { ReactNode } from "react";

const FILLS: Readonly<Record<Pile, string>> = { spares: "fill-oxblood", faceUp: "fill-white" };

/** Stands for a pile where a portrait stands for a seat: two cards, face down or face up. */
export function PileToken({
  pile,
  className,
}: {
  readonly pile: Pile;
  readonly className?: string;
}): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      className={clsx("shrink-0 stroke-brass-dark", FILLS[pile], className)}
    >
      <rect x="3" y="3.5" width="12" height="17" rx="1.5" transform="rotate(-12 9 12)" />
      <g transform="rotate(9 15 12)">
        <rect x="9" y="3.5" width="12" height="17" rx="1.5" />
        <path d="m15 7.5 3.2 4.5-3.2 4.5-3.2-4.5z" className="fill-brass stroke-none" />
      </g>
    </svg>
  );
}
