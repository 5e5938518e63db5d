import {
  askedSeat,
  isRoom,
  ROOMS,
  stepsInto,
  type Card,
  type CluedoState,
  type Finding,
  type Owner,
  type Place,
  type Room,
  type Square,
} from "@parlour/cluedo";
import { itemAt } from "@parlour/engine";
import { capitalised, pileOf, type Wording } from "./wording";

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

/** Whose move it is and what is awaited, for a viewer who has nothing to decide. */
export function waitingText({ t, person, win }: Wording, { value, context }: CluedoState): string {
  switch (value) {
    case "deal":
      return t("wait.deal");
    case "solved":
    case "unsolved":
      return t("wait.opening");
    case "over": {
      const [winner] = context.winners;
      return winner === undefined ? t("log.unsolved") : win(winner, "log");
    }
    case "refute":
      return capitalised(t("wait.refute", person(askedSeat(context))));
    default:
      return capitalised(t(`wait.${value === "reveal" ? "clue" : value}`, person(context.turn)));
  }
}

/** One thing that was learnt, as a sentence. */
export function reasonText(words: Wording, finding: Finding): string {
  const { source, seat, cards } = finding;
  const card = words.card(itemAt(cards, 0), "named");
  const named = { card, cards: words.cards(cards) };
  if (seat === null)
    return words.t(source === "wrongAccusation" ? "reason.notSolution" : "reason.unheld", named);
  const pile = pileOf(words, seat);
  if (pile) {
    const claim = source === "showedOne" ? "hasOne" : "has";
    const isLacking = source === "passed" || source === "notInHand";
    return capitalised(words.t(`pile.${pile}.${isLacking ? "lacks" : claim}`, named));
  }
  const asker = words.asker(finding.asker ?? seat);
  const values = { ...words.person(seat), ...asker, ...named };
  const isBare = source === "showedOne" && finding.asker === undefined;
  return capitalised(words.t(`reason.${isBare ? "holdsOne" : source}`, values));
}

export function conclusionText(words: Wording, card: Card, owner: Owner, has: boolean): string {
  const { t, suspects, person } = words;
  const about = { card: words.card(card, "named") };
  const pile = pileOf(words, owner);
  if (pile) return t(`pile.${pile}.${has ? "must" : "cannot"}`, about);
  return owner >= suspects.length
    ? t(has ? "reason.inEnvelope" : "reason.notInEnvelope", about)
    : t(has ? "reason.has" : "reason.lacks", { ...person(owner), ...about });
}
