import { isRoom, ROOMS, stepsInto, type Place, type Room, type Square } from "@parlour/cluedo";
import type { Wording } from "./wording";

export function nearestRoom(square: Square): { room: Room; steps: number } {
  return ROOMS.map((room) => ({ room, steps: stepsInto(room, square) })).reduce((best, next) =>
    next.steps < best.steps ? next : best,
  );
}

/** A room by its name, and a square by what it is near. */
export function placeName({ t, card }: Wording, place: Place): string {
  if (isRoom(place)) return card(place, "title");
  const { room, steps } = nearestRoom(place);
  return t("board.square", {
    steps,
    room: card(room, "of"),
    row: place[0] + 1,
    column: place[1] + 1,
  });
}
