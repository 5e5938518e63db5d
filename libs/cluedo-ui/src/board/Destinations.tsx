import { endOf, isRoom, samePlace, type Place, type Walk } from "@parlour/cluedo";

import { memo, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from "react";
import { ARROWS } from "@parlour/ui";
import { placeName } from "../words/sentences";
import type { Wording } from "../words/wording";
import { centreOf, footsteps, HEIGHT, nextToward, outlineOf, VIEW_BOX, WIDTH } from "./geometry";

/** The place that an event's target stands for, by its `data-walk`. */
export function destinationAt(
  { target }: SyntheticEvent,
  walks: readonly Walk[] = [],
): Place | undefined {
  const walk = target instanceof Element && walks[Number(target.getAttribute("data-walk") ?? NaN)];
  return walk ? endOf(walk) : undefined;
}

interface DestinationsProps {
  readonly words: Wording;
  readonly start: Place;
  readonly walks: readonly Walk[];
}

/** Dims the house but for where the roll may end. One tab stop; the arrows go from place to place. */
export const Destinations = memo(function Destinations({ words, start, walks }: DestinationsProps) {
  const [current, setCurrent] = useState(0);
  const ends = walks.map(endOf);
  const step = (event: KeyboardEvent<SVGElement>, from: Place): void => {
    const way = ARROWS[event.key];
    if (way) {
      const next =
        event.currentTarget.parentElement?.children[
          nextToward(ends.map(centreOf), centreOf(from), way)
        ];
      if (next instanceof SVGElement) next.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      event.currentTarget.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  };
  return (
    <svg
      role="group"
      aria-label={words.t("board.destinations")}
      data-guarded
      viewBox={VIEW_BOX}
      className="absolute inset-0 size-full"
    >
      <path
        d={`M0 0H${WIDTH}V${HEIGHT}H0z${[start, ...ends].map(outlineOf).join("")}`}
        fillRule="evenodd"
        className="fill-house-950/45"
      />
      <g className="cursor-pointer">
        {ends.map((place, index) => (
          <path
            key={String(place)}
            role="button"
            aria-label={placeName(words, place)}
            tabIndex={index === current ? 0 : -1}
            data-first={index === 0 ? "" : undefined}
            data-walk={index}
            d={outlineOf(place)}
            onFocus={() => setCurrent(index)}
            onKeyDown={(event) => step(event, place)}
            strokeWidth={isRoom(place) ? 7 : 2}
            strokeLinejoin="round"
            className={
              isRoom(place)
                ? "fill-brass-light/15 stroke-brass-light outline-none"
                : "fill-white/45 stroke-brass-dark outline-none"
            }
          />
        ))}
      </g>
      <g className="pointer-events-none fill-baize">
        {ends.map((place) => {
          const { x, y } = centreOf(place);
          return !isRoom(place) && <circle key={String(place)} cx={x} cy={y} r={6} />;
        })}
      </g>
    </svg>
  );
});

/** The walk to one destination, step by step. */
export function Route({
  start,
  walks,
  to,
}: Omit<DestinationsProps, "words"> & { readonly to: Place }): ReactNode {
  const walk = walks.find((each) => samePlace(endOf(each), to));
  if (!walk) return null;
  const points = footsteps(start, walk);
  const end = centreOf(to);
  const line = [...points, end].map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className="pointer-events-none absolute inset-0 size-full">
      <g fill="none" strokeLinejoin="round" strokeLinecap="round">
        <path d={outlineOf(to)} strokeWidth={9} className="stroke-ink" />
        <path d={outlineOf(to)} strokeWidth={5} className="stroke-white" />
        <polyline points={line} strokeWidth={11} className="stroke-ivory" />
        <polyline points={line} strokeWidth={6} className="stroke-oxblood" />
      </g>
      <circle
        cx={end.x}
        cy={end.y}
        r={15}
        strokeWidth={2.5}
        className="fill-oxblood stroke-ivory"
      />
      <text
        x={end.x}
        y={end.y}
        fontSize={18}
        textAnchor="middle"
        dominantBaseline="central"
        className="fill-ivory font-semibold"
      >
        {walk.length}
      </text>
    </svg>
  );
}
