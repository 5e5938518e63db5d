import { itemAt, type Seat } from "@parlour/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";

const SHAPES = [
  "M0-5a5 5 0 1 0 0 10A5 5 0 0 0 0-5z",
  "M-4.5-4.5h9v9h-9z",
  "M0-6l6 10.5H-6z",
  "M0-6.5L5.5 0 0 6.5-5.5 0z",
  "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z",
  "M0 6l6-10.5H-6z",
];

interface SeatSignProps {
  readonly seat: Seat;
  readonly colour: string;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** A seat's own shape, which tells its line from the others without the help of colour. */
export function SeatSign({ seat, colour, className, style }: SeatSignProps): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-7 -7 14 14"
      className={clsx("size-3.5 shrink-0", className)}
      style={style}
    >
      <path d={itemAt(SHAPES, seat)} fill={colour} className="stroke-house-900" />
    </svg>
  );
}
