import { itemAt, type Seat } from "@parlour/engine";
import { GAME_TITLES, standingsOf, type OpenedGame } from "@parlour/games";
import { columns, counted, printable } from "./terminal";

export function outcomeOf({ game, state }: OpenedGame): object {
  const finished = state.status === "done";
  return { finished, winners: game.winners(state), ...game.position(state) };
}

export function describeOutcome(path: string, opened: OpenedGame): string[] {
  const { id, record, state } = opened;
  const standings = standingsOf(id, state);
  const seats = record.seats.map(({ name, bot }, seat) => [
    String(seat),
    printable(bot === undefined ? name : `${name} (${bot} bot)`),
    ...itemAt(standings.seats, seat),
  ]);
  const size = `${counted(record.seats.length, "seat")}, ${counted(record.events.length, "event")}`;
  return [
    `${path}: ${GAME_TITLES[id]}, ${size}. ${verdict(opened)}`,
    ...columns([["seat", "player", ...standings.headings], ...seats]).map((line) => `  ${line}`),
    ...standings.remarks.map((line) => `  ${line}`),
  ];
}

function verdict({ game, record, state }: OpenedGame): string {
  const nameOf = (seat: Seat): string => itemAt(record.seats, seat).name;
  if (state.status !== "done") {
    const awaited = game.awaited(state);
    return awaited === null ? "Not finished." : `Not finished: ${nameOf(awaited)} is to move.`;
  }
  const winners = game.winners(state).map(nameOf);
  if (winners.length === 0) return "Nobody wins.";
  const names = new Intl.ListFormat("en-GB").format(winners);
  return winners.length === 1 ? `${names} wins.` : `${names} share the win.`;
}
