import { range } from "@parlour/engine";
import { colourOf, FULL_ROW, type NoxPosition } from "@parlour/nox";
import type { GlanceProps } from "@parlour/ui";
import type { ReactNode } from "react";
import { SUITS } from "./art/colours";

const STEP = 22;
const LINE = 27;
const MARGIN = 10;

export default function NoxGlance({
  position: { rows, totals },
  turn,
}: GlanceProps<NoxPosition>): ReactNode {
  const width = 2 * MARGIN + FULL_ROW * STEP + 38;
  return (
    <svg
      aria-hidden
      viewBox={`0 ${-MARGIN} ${width} ${rows.length * LINE + 2 * MARGIN - 3}`}
      textAnchor="middle"
      className="baize size-full font-display text-[13px] font-bold"
    >
      {rows.map((tops, seat) => (
        <g key={seat} transform={`translate(${MARGIN} ${seat * LINE})`}>
          {seat === turn && <path d="M-1 8l5 4-5 4z" className="fill-brass-light" />}
          <text x={20} y={16.5} className="fill-brass-light">
            {totals[seat]}
          </text>
          {range(FULL_ROW).map((place) => {
            const card = tops[place];
            const look = card
              ? `fill-(--suit) stroke-ivory ${SUITS[colourOf(card)]}`
              : "fill-black/10 stroke-line";
            return (
              <g key={place} transform={`translate(${40 + place * STEP})`}>
                <rect width={19} height={24} rx={2.5} className={look} />
                <text x={9.5} y={16.5} className="fill-white">
                  {card}
                </text>
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
