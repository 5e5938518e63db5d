import { isRoom, SUSPECTS, WEAPONS, type CluedoPosition } from "@parlour/cluedo";
import { memo } from "react";
import { placeName } from "../words/sentences";
import type { Wording } from "../words/wording";

/** The board in words, for a screen reader. */
export const BoardDescription = memo(function BoardDescription({
  words,
  pawns,
  weapons,
}: CluedoPosition & { readonly words: Wording }) {
  const { t, card } = words;
  const places = { ...pawns, ...weapons };
  return (
    <ul aria-label={t("board.pieces")} className="sr-only">
      {[...SUSPECTS, ...WEAPONS].map((id) => {
        const place = places[id];
        const piece = card(id, "title");
        return (
          place && (
            <li key={id}>
              {isRoom(place)
                ? t("board.inRoom", { piece, room: card(place, "in") })
                : t("board.onSquare", { piece, square: placeName(words, place) })}
            </li>
          )
        );
      })}
    </ul>
  );
});
