import { updater, type Setup } from "@parlour/engine";
import { assign, setup } from "xstate";
import * as round from "./round";
import { endsGame, score } from "./scoring";
import type { Nox, NoxContext, NoxEvent } from "./types";

const on = updater<Nox>();

const nox = setup({
  types: { context: {} as NoxContext, events: {} as NoxEvent, input: {} as Setup<Nox> },
  // Guards read public fields only, so that every viewer's chart takes the same transitions.
  guards: {
    endsRound: ({ context, event }) => event.type === "played" && round.endsRound(context, event),
    deckHasCards: ({ context }) => context.deck > 0,
    endsGame: ({ context, event }) => event.type === "scored" && endsGame(context, event.points),
  },
  actions: {
    deal: on("dealt", round.deal),
    play: on("played", round.play),
    draw: on("drew", round.draw),
    passTurn: assign(({ context }) => round.passTurn(context)),
    score: on("scored", score),
    end: on("ended", (_, { winners }) => ({ winners })),
  },
});

/** A game of Nox. The tag `decision` marks the phase that waits for a player. */
export const noxChart = nox.createMachine({
  id: "nox",
  context: ({ input }) => round.beforeTheDeal(input),
  initial: "deal",
  states: {
    deal: { on: { dealt: { target: "play", actions: "deal" } } },
    play: {
      tags: "decision",
      on: {
        played: [
          { guard: "endsRound", target: "score", actions: "play" },
          { guard: "deckHasCards", target: "draw", actions: "play" },
          { actions: ["play", "passTurn"] },
        ],
      },
    },
    draw: { on: { drew: { target: "play", actions: ["draw", "passTurn"] } } },
    score: {
      on: {
        scored: [
          { guard: "endsGame", target: "result", actions: "score" },
          { target: "deal", actions: "score" },
        ],
      },
    },
    result: { on: { ended: { target: "over", actions: "end" } } },
    over: { type: "final" },
  },
});
