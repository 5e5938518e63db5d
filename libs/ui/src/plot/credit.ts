// What a bot did in a person's seat is never put down to the person.
import type { Locale } from "../language/locale";
import { useKitText as texts } from "../messages";

/** Who made a move, as the subject of a sentence. */
export function actorName(name: string, isStandIn: boolean, locale: Locale): string {
  return isStandIn ? texts.in(locale)("own.standIn", { name }) : name;
}

/** Sentences that say which of a seat's turns are not counted as its player's. */
export function asideOn(
  { turns, standInTurns }: Readonly<Record<"turns" | "standInTurns", number>>,
  isBranch: boolean,
  locale: Locale,
): string[] {
  const t = texts.in(locale);
  return [
    ...(isBranch ? [t("own.branch")] : []),
    ...(turns === 0 ? [t("own.noTurn")] : []),
    ...(standInTurns > 0 ? [t("own.stoodIn", { count: standInTurns, turns })] : []),
  ];
}
