import { ROOMS } from "@parlour/cluedo";
import { memo } from "react";
import { ROOM_LAYOUT } from "../art/layout";
import { Illustration } from "../cards/Illustration";
import { useText } from "../messages";
import { VIEW_BOX } from "./geometry";

/** About how wide a letter of the display face is, as a share of its size. */
const LETTER = 0.54;

/** The mansion and its rooms' names, on a layer of their own that moving pieces never repaint. */
export const MansionLayer = memo(function MansionLayer({ isSmall }: { readonly isSmall: boolean }) {
  const t = useText();
  return (
    <div className="absolute inset-0 transform-gpu">
      <Illustration of="mansion" className="size-full" />
      <svg
        aria-hidden
        viewBox={VIEW_BOX}
        className="absolute inset-0 size-full font-display font-semibold"
      >
        {ROOMS.map((room) => {
          const { x, y, width } = ROOM_LAYOUT[room].label;
          const name = t(`card.${room}`, { form: "title" });
          return (
            <text
              key={room}
              x={x}
              y={y}
              fontSize={Math.min(isSmall ? 33 : 25, (width + 24) / (LETTER * name.length))}
              textAnchor="middle"
              dominantBaseline="central"
              strokeWidth={4}
              strokeLinejoin="round"
              className="fill-ivory stroke-black/45 [paint-order:stroke]"
            >
              {name}
            </text>
          );
        })}
      </svg>
    </div>
  );
});
