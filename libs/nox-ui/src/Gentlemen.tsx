import { COLOURS, NUMBERS_OF } from "@parlour/nox";
import type { ReactNode } from "react";
import { Emblem } from "./CardFace";
import { useText } from "./messages";

/** Which numbers are whose. */
export function Gentlemen(): ReactNode {
  const t = useText();
  return (
    <ul className="grid grid-cols-3 gap-1 text-center text-xs tv:text-base">
      {COLOURS.map((colour) => (
        <li key={colour} className="flex flex-col items-center gap-0.5">
          <span className="flex items-center gap-1.5 font-semibold">
            <Emblem colour={colour} className="size-[2em]" />
            {t(`gentleman.${colour}`)}
            <span className="sr-only">, {t(`colour.${colour}`)}:</span>
          </span>
          <span className="text-muted [word-spacing:0.15em]">{NUMBERS_OF[colour].join(" ")}</span>
        </li>
      ))}
    </ul>
  );
}
