// The first entries of a table on this device.
import { cleanText, isVisible, itemAt, LEVELS, MAX_NAME, readRecord } from "@parlour/engine";
import { shorten, type Branch } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { cleanName, createTable, decide, decideStartFrom, Refusal, refusal } from "@parlour/table";
import type { Caller, Command, Decision, Step, TableState, World } from "@parlour/table";
import type { Plan, PlannedSeat, PlayOn } from "./plan";

/** The host of every table here. It has no seat, so whoever holds the device may act for it. */
export const DEVICE: Caller = { id: "device", name: "Device", bot: false };

/** Seats one more person. They are a guest of this table alone. */
export function decideJoin(
  state: TableState,
  { name, role, winsBefore }: PlannedSeat,
  world: World,
): Decision {
  const person = { id: `person${state.version + 1}`, name: cleanName(name), bot: false };
  return decide(state, person, { type: "sit", role, winsBefore }, world);
}

export function stateAfter(steps: readonly Step[]): TableState {
  return itemAt(steps, steps.length - 1).state;
}

export function orThrow(decision: Decision): readonly Step[] {
  if (decision instanceof Refusal) throw decision;
  return decision;
}

/** Throws the refusal of a plan that the table's rules do not allow. */
export function layTable(
  { game, settings, seats, gamesBefore }: Plan,
  starts: boolean,
  world: World,
): Step[] {
  const steps = [...orThrow(createTable(DEVICE, game, settings, world, { gamesBefore }))];
  const order = (command: Command): void =>
    void steps.push(...orThrow(decide(stateAfter(steps), DEVICE, command, world)));
  // Or a bot might take a role that a person wants.
  const isChoosing = ({ bot, role }: PlannedSeat): number => Number(!bot && role !== undefined);
  for (const seat of seats.toSorted((left, right) => isChoosing(right) - isChoosing(left))) {
    const { bot: level, name, winsBefore } = seat;
    if (level) order({ type: "addBot", level, name, winsBefore });
    else steps.push(...orThrow(decideJoin(stateAfter(steps), seat, world)));
    const id = stateAfter(steps).seating.seats.at(-1)?.id;
    if (id && seat.handicap) order({ type: "configure", handicaps: { [id]: seat.handicap } });
  }
  if (starts) order({ type: "start" });
  return steps;
}

/** A file may call its seats anything. */
function fitName(given: string, seat: number): string {
  const name = shorten(cleanText(given), MAX_NAME);
  return isVisible(name) ? name : String(seat + 1);
}

/** A table whose game is a record's first events. It came from another page, so all is judged. */
export function layBranch(from: PlayOn, world: World): { steps: Step[]; branch: Branch } {
  const { at, seat, cards, level, help } = from;
  const cut = { ...from.record, events: from.record.events.slice(0, at) };
  const read = readRecord({ ...cut, branch: { at, seat, cards } }, Object.values(GAMES));
  if ("error" in read) throw refusal("bad-input", read.error.message);
  const { game, record, state } = read;
  const { branch } = record;
  if (!branch || !LEVELS.includes(level)) throw refusal("bad-input");
  if (state.status === "done") throw refusal("game-over");

  const events = cards === "same" ? record.events : game.redeal(record.events, seat, world.random);
  const seats = record.seats.map(({ name }, place) => ({
    name: fitName(name, place),
    bot: place === seat ? undefined : level,
  }));
  const settings = { options: record.options, help: game.helpLevels.find((each) => each === help) };
  const laid = layTable({ game: game.id as GameId, settings, seats }, false, world);
  const played = orThrow(decideStartFrom(stateAfter(laid), DEVICE, events, world));
  return { steps: [...laid, ...played], branch };
}
