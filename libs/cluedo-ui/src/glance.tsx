import {
  CORRIDOR,
  ROOMS,
  SUSPECTS,
  WEAPONS,
  type CluedoPosition,
  type Room,
} from "@parlour/cluedo";
import type { GlanceProps } from "@parlour/ui";
import { BRASS, INK, IVORY, NIGHT, PARCHMENT } from "@parlour/ui/art";
import type { ReactNode } from "react";
import { SUSPECT_COLOURS } from "./art/colours";
import { outlineOf, spotsOf, VIEW_BOX } from "./board/geometry";

const FLOORS: Readonly<Record<Room, string>> = {
  kitchen: "#47636e",
  ballroom: "#85592c",
  conservatory: "#356b56",
  billiard: "#2b4468",
  library: "#1f4a3a",
  study: "#463659",
  hall: "#45463f",
  lounge: "#722a32",
  dining: "#634326",
};

const CORRIDORS = CORRIDOR.map(outlineOf).join("");

/** The mansion's plan with its pieces, and none of its furniture, so that a list of them is light. */
export default function CluedoGlance({ position }: GlanceProps<CluedoPosition>): ReactNode {
  const spots = spotsOf(position);
  return (
    <svg aria-hidden viewBox={VIEW_BOX} className="size-full" style={{ background: NIGHT }}>
      <path d={CORRIDORS} fill={PARCHMENT} stroke="#b5a176" strokeWidth={3} />
      {ROOMS.map((room) => (
        <path key={room} d={outlineOf(room)} fill={FLOORS[room]} stroke={INK} strokeWidth={14} />
      ))}
      <path
        d="M432 500h136v88H432zl68 50 68-50"
        fill={IVORY}
        stroke={BRASS}
        strokeWidth={6}
        transform="rotate(-9 500 540)"
      />
      {WEAPONS.map((weapon) => {
        const spot = spots.get(weapon);
        return (
          spot && (
            <circle
              key={weapon}
              cx={spot.x}
              cy={spot.y}
              r={15}
              fill={NIGHT}
              stroke={BRASS}
              strokeWidth={8}
            />
          )
        );
      })}
      {SUSPECTS.map((suspect) => {
        const spot = spots.get(suspect);
        return (
          spot && (
            <circle
              key={suspect}
              cx={spot.x}
              cy={spot.y}
              r={30}
              fill={SUSPECT_COLOURS[suspect]}
              stroke={INK}
              strokeWidth={9}
            />
          )
        );
      })}
    </svg>
  );
}
