import { distinctName, shuffled, type Game, type Level, type Random } from "@parlour/engine";
import type { EventOf, Settings } from "../events";
import { tableEvents, type Caller, type Outcome } from "./command";
import { DEFAULT_SETTINGS, freeBotName, seatIdAt, startIfReady } from "./waiting-room";

/** Play is the same at every rated table, so that ratings mean the same. */
export function ratedSettings(game: Game, guests: number): Settings {
  return {
    ...DEFAULT_SETTINGS,
    options: game.defaults,
    // Like any game against bots alone, or one tap would put any name on every home page.
    listed: guests > 1,
    turnSeconds: 60,
    rated: true,
  };
}

/** Nobody chooses a place or a role, as going first is worth something. */
export function seatAtRandom(
  game: Game,
  players: readonly (Caller | Level)[],
  random: Random,
): Outcome {
  const guests = players.filter((player) => typeof player !== "string");
  const sat: EventOf<"sat">[] = [];
  shuffled(players, random).forEach((player, place) => {
    const seat = { type: "sat", seat: seatIdAt(place + 2), suspect: game.roles[place] } as const;
    if (typeof player === "string") {
      sat.push({ ...seat, name: freeBotName([...guests, ...sat]), bot: player });
      return;
    }
    const name = distinctName(
      player.name,
      sat.map((other) => other.name),
    );
    const bot = player.bot ? "external" : undefined;
    sat.push({ ...seat, name, bot, guest: player.id, host: false });
  });
  const seats = sat.map(({ seat, suspect }) => ({ id: seat, role: suspect }));
  return tableEvents(...sat, ...startIfReady(game, seats));
}
