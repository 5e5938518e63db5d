import type { CluedoReview } from "@parlour/cluedo";
import { itemAt, type Seat } from "@parlour/engine";
import { listOf, type Locale } from "@parlour/ui";
import { actorName } from "@parlour/ui/plot";
import { useText as texts } from "./messages";

/**
 * The seats that could have known first. Nobody else can act during a turn, so all who became
 * certain in the same one are level.
 */
function firstToKnow({ seats }: Pick<CluedoReview, "seats">): Seat[] {
  const soonest = Math.min(...seats.map(({ certain }) => certain?.turn ?? Infinity));
  return [...seats.keys()].filter((seat) => seats[seat]?.certain?.turn === soonest);
}

/** Who could have had the answer first, and who gave it. */
export function headlineOf(
  { seats }: Pick<CluedoReview, "seats">,
  names: readonly string[],
  locale: Locale,
): string {
  const t = texts.in(locale);
  const nameOf = (seat: Seat, standIn = false): string =>
    actorName(itemAt(names, seat), standIn, locale);
  const first = firstToKnow({ seats });
  const knowers = first.map((seat) => nameOf(seat, seats[seat]?.certain?.standIn));
  const turn = seats[first[0] ?? -1]?.certain?.turn;
  const known =
    turn === undefined
      ? t("summary.nobody")
      : t(first.length > 1 ? "summary.level" : "summary.first", {
          name: listOf(locale, knowers),
          turn,
        });

  const winner = seats.findIndex(({ accused }) => accused?.correct);
  const won = seats[winner]?.accused;
  if (!won) return `${known} ${t("summary.unsolved")}`;
  const about = { name: nameOf(winner, won.standIn), turn: won.turn, solutions: won.solutions };
  if (won.solutions > 1) return `${known} ${t("summary.guessed", about)}`;
  if (won.turn !== turn || !first.includes(winner)) return `${known} ${t("summary.won", about)}`;
  if (first.length > 1) return `${known} ${t("summary.onTurn", about)}`;
  // A person may have found it, and then left it to a stand-in to say.
  return knowers[0] === about.name
    ? t("summary.atOnce", about)
    : `${known} ${t("summary.won", about)}`;
}
