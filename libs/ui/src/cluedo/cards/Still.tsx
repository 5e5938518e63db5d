import type { Card } from "@parlour/cluedo";
import type { ReactNode } from "react";
import { stillOf } from "./stills";

/** A card's square picture, or the mansion. Always decoration: its name must be in words nearby. */
export function Still({
  of,
  className,
}: {
  readonly of: Card | "mansion";
  readonly className: string;
}): ReactNode {
  return (
    <img
      alt=""
      src={stillOf(of)}
      draggable={false}
      className={`pointer-events-none max-w-none ${className}`}
    />
  );
}
