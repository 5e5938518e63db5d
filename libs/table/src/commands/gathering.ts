import { readOptions, type Game, type Level } from "@parlour/engine";
import type { Guest } from "@parlour/store";
import type { Draft } from "../draft";
import type { EventOf, GuestId, SeatId, Settings } from "../events";
import { refusal } from "../refusal";
import { ownSeat, type TableSeat } from "../seating";
import { cleanName, distinctName } from "../text";
import { namedSeat, requireHost, requireOpen } from "./standing";

const BOT_NAMES = ["Ada", "Basil", "Cora", "Dexter", "Edith", "Felix"];

export type SettingsInput = Partial<Omit<Settings, "options">> & {
  readonly options?: Readonly<Record<string, unknown>>;
};

/** The settings with the given ones changed. A table starts from `undefined`. */
export function settingsWith(
  game: Game,
  old: Settings | undefined,
  given: SettingsInput,
): Settings {
  const read = readOptions(game, { ...old?.options, ...given.options });
  if ("code" in read) throw refusal(read.code, read.message);
  return {
    options: read.options,
    listed: given.listed ?? old?.listed ?? false,
    turnSeconds: given.turnSeconds === undefined ? (old?.turnSeconds ?? null) : given.turnSeconds,
    help: given.help ?? old?.help ?? "facts",
    pace: given.pace ?? old?.pace ?? "normal",
  };
}

export function configure(draft: Draft, guest: GuestId, given: SettingsInput): void {
  requireHost(draft, guest);
  // The pace and the listing may change in play; the terms that players sat down to may not.
  if ([given.options, given.turnSeconds, given.help].some((term) => term !== undefined)) {
    requireOpen(draft);
  }
  const { game, seating } = draft.state;
  const settings = settingsWith(game, seating.settings, given);
  if (JSON.stringify(settings) === JSON.stringify(seating.settings)) return;
  draft.note({ type: "configured", settings });
}

/** The wanted suspect, or else the first free one; none in a game that has none. */
function freeSuspect({ state }: Draft, wanted: string | undefined): string | undefined {
  const { roles } = state.game;
  const isFree = (role: string): boolean => !state.seating.seats.some((s) => s.suspect === role);
  if (wanted === undefined) return roles.find(isFree);
  if (!roles.includes(wanted)) throw refusal("unknown-suspect");
  if (!isFree(wanted)) throw refusal("suspect-taken");
  return wanted;
}

export function addSeat(draft: Draft, sitter: Omit<EventOf<"sat">, "type" | "seat">): void {
  const { game, seating, version } = draft.state;
  if (seating.seats.length >= game.seats.max) throw refusal("table-full");
  const others = seating.seats.map(({ name }) => name);
  draft.note({
    type: "sat",
    seat: `s${version + 1}`,
    ...sitter,
    name: distinctName(sitter.name, others),
    suspect: freeSuspect(draft, sitter.suspect),
  });
}

/** Sitting again takes no second seat: it accepts a rematch, or changes the suspect. */
export function sit(draft: Draft, guest: Guest, suspect?: string): void {
  requireOpen(draft);
  const seat = ownSeat(draft.state.seating, guest.id);
  if (!seat) {
    const bot = guest.bot ? "external" : undefined;
    addSeat(draft, { guest: guest.id, name: guest.name, bot, suspect });
    return;
  }
  const chosen = suspect === undefined || suspect === seat.suspect ? undefined : suspect;
  if (chosen !== undefined && freeSuspect(draft, chosen)) {
    draft.note({ type: "choseSuspect", seat: seat.id, suspect: chosen });
  }
  if (seat.reserved) {
    draft.note({ type: "accepted", seat: seat.id });
    dealIfAllAccepted(draft);
  }
}

export function freeBotName(seats: readonly Pick<TableSeat, "name">[]): string {
  return BOT_NAMES.find((free) => !seats.some(({ name }) => name === free)) ?? "Bot";
}

export function addBot(draft: Draft, guest: GuestId, level: Level, name?: string): void {
  requireHost(draft, guest);
  requireOpen(draft);
  const { seats } = draft.state.seating;
  addSeat(draft, { bot: level, name: name === undefined ? freeBotName(seats) : cleanName(name) });
}

export function remove(draft: Draft, guest: GuestId, seat: SeatId): void {
  requireHost(draft, guest);
  requireOpen(draft);
  draft.note({ type: "unseated", seat: namedSeat(draft, seat).id });
}

export function start(draft: Draft, guest: GuestId): void {
  requireHost(draft, guest);
  requireOpen(draft);
  const { game, seating } = draft.state;
  if (seating.seats.length < game.seats.min) {
    throw refusal("too-few-seats", `This game needs at least ${game.seats.min} players.`);
  }
  if (seating.seats.some(({ reserved }) => reserved)) throw refusal("seats-reserved");
  deal(draft);
}

export function dealIfAllAccepted(draft: Draft): void {
  const { game, seating } = draft.state;
  const isReady = seating.seats.every(({ reserved }) => !reserved);
  if (isReady && seating.seats.length >= game.seats.min) deal(draft);
}

function deal(draft: Draft): void {
  const { game, seating } = draft.state;
  const rank = ({ suspect }: TableSeat): number => game.roles.indexOf(suspect ?? "");
  const order = seating.seats.toSorted((left, right) => rank(left) - rank(right));
  draft.note({ type: "started", order: order.map(({ id }) => id) });
  draft.settle();
}
