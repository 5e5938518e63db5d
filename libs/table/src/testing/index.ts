import { seededRandom, type Level, type Random } from "@parlour/engine";
import type { GameId } from "@parlour/games";
import type { Outage } from "../clocks";
import type { Caller, Command, SettingsChange, World } from "../commands/command";
import {
  createRated,
  createRematch,
  createTable,
  decide,
  type Decision,
  type Step,
} from "../decide";
import { chooseMove, decideDuty, nextDuty } from "../duties";
import { redactEntry } from "../redact";
import { Refusal } from "../refusal";
import { viewOf } from "../view";

export const BOT_PAUSE = 1_000;

/** A guest whose id is "guest-" and their name. */
export function guest(name: string, bot = false): Caller {
  return { id: `guest-${name}`, name, bot };
}

type Who = string | Caller;
const callerOf = (who: Who) => (typeof who === "string" ? guest(who) : who);

/** A table in memory, with a clock that stands still until a test moves it. */
export class TestTable {
  readonly steps: Step[] = [];
  /** The events that the last command or duty added. */
  events: Step["entry"]["event"][] = [];
  /** When each guest went away. Everybody else is present. */
  readonly away = new Map<string, number>();
  now = Date.UTC(2030, 0, 1);
  maxEntries = 20_000;
  readonly outages: Outage[] = [];

  constructor(readonly random: Random = seededRandom(7)) {}

  get state() {
    return this.steps.at(-1).state;
  }

  get world(): World {
    const { now, random, maxEntries, outages } = this;
    const awaySince = (id: string) => this.away.get(id) ?? null;
    return { now, random, maxEntries, awaySince, outages, newTableId: () => "next" };
  }

  /** Commits a decision, or throws its refusal. */
  commit(decision: Decision) {
    if (decision instanceof Refusal) throw decision;
    this.steps.push(...decision);
    this.events = decision.map(({ entry }) => entry.event);
    return this;
  }

  /** Sends a command, which must be accepted. */
  when(who: Who, command: Command) {
    return this.commit(decide(this.state, callerOf(who), command, this.world));
  }

  /** The reason for which a command would be refused. */
  refusal(who: Who, command: Command) {
    const decision = decide(this.state, callerOf(who), command, this.world);
    return decision instanceof Refusal ? decision.reason : undefined;
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
    return this;
  }

  /** Time passes in which nobody can play. */
  outage(milliseconds: number) {
    this.outages.push({ from: this.now, until: this.now + milliseconds });
    return this.wait(milliseconds);
  }

  get duty() {
    return nextDuty(this.state, BOT_PAUSE, this.outages);
  }

  /** Waits for the next duty, and does it. */
  doDuty() {
    const { duty, state } = this;
    this.now = Math.max(this.now, duty.at);
    if (duty.task !== "bot") return this.commit(decideDuty(state, duty, this.world));
    const { game, settings, seats } = state.seating;
    const events = this.entries({ id: seats[duty.seat].owner } as Caller)
      .filter(({ kind }) => kind === "game")
      .map(({ event }) => event);
    const legal = state.rules.legal(state.play, duty.seat);
    const sight = { seat: duty.seat, options: settings.options, events, legal };
    const command = chooseMove({ game, level: duty.level, sight, seed: this.random(2 ** 31) });
    return this.commit(decideDuty(state, { ...duty, command }, this.world));
  }

  /** A legal move of this guest's, ready to send. */
  move(who: Who): Command & { type: "act" } {
    const { legal, version } = this.view(who);
    return { type: "act", version, command: legal[this.random(legal.length)] };
  }

  /** Makes the awaited move: a bot's own, or a random one for a guest. */
  playOn() {
    if (this.duty.task === "bot") return this.doDuty();
    const { rules, play, seating } = this.state;
    const { owner: id, name } = seating.seats[rules.awaited(play)];
    const caller = { id, name, bot: false };
    return this.when(caller, this.move(caller));
  }

  playOut() {
    while (this.state.phase === "playing") this.playOn();
    return this;
  }

  /** Without a guest, a spectator's. */
  view(who?: Who) {
    return viewOf(this.state, who && callerOf(who).id, this.now, this.outages);
  }

  entries(who?: Who, after = 0) {
    const viewer = who && callerOf(who).id;
    return this.steps
      .slice(after)
      .map(({ entry }) => redactEntry(this.steps[entry.seq - 2]?.state, entry, viewer));
  }

  /** The next table, as this guest's call makes it. */
  rematch(who: Who) {
    const next = new TestTable(this.random);
    next.now = this.now;
    return next.commit(createRematch("before", this.state, callerOf(who), next.world));
  }
}

interface Terms extends SettingsChange {
  /** Seated in this order. The first, or else "Host", is the host. */
  people?: Who[];
  bots?: number;
  seed?: number;
}

/** A waiting room. */
export function given(game: GameId, { people = [], bots = 0, seed = 7, ...settings }: Terms = {}) {
  const host = people[0] ?? "Host";
  const table = new TestTable(seededRandom(seed));
  table.commit(createTable(callerOf(host), game, settings, table.world));
  for (const person of people) table.when(person, { type: "sit" });
  for (let bot = 0; bot < bots; bot++) table.when(host, { type: "addBot", level: "easy" });
  return table;
}

/** A game just dealt. */
export function givenDealt(game: GameId, terms: Terms) {
  return given(game, terms).when(terms.people?.[0] ?? "Host", { type: "start" });
}

/** A rated game just dealt. */
export function givenRated(
  game: GameId,
  { people, bots = [], seed = 7 }: { people: Who[]; bots?: Level[]; seed?: number },
) {
  const table = new TestTable(seededRandom(seed));
  return table.commit(createRated(game, people.map(callerOf), bots, table.world));
}
