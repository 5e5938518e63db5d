import type { Card } from "@parlour/cluedo";
import type { ReactNode } from "react";
import { stillClass } from "./stills";

/** A card's square picture, or the mansion. Always decoration: its name must be in words nearby. */
export function Still({
  of,
  className,
}: {
  readonly of: Card | "mansion";
  readonly className: string;
}): ReactNode {
  return (
    <span
      data-still
      className={`pointer-events-none block bg-size-[100%_100%] bg-no-repeat ${stillClass(of)} ${className}`}
    />
  );
}
