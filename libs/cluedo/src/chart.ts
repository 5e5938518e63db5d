import { updater, type Setup } from "@parlour/engine";
import { assign, setup } from "xstate";
import { isRoom, passageFrom } from "./board";
import { isOpenClue, tripleOf } from "./cards";
import { hasClueCards, nextSpare, peek } from "./spares";
import * as turn from "./turn";
import type { Cluedo, CluedoContext, CluedoEvent } from "./types";

const on = updater<Cluedo>();

const cluedo = setup({
  types: { context: {} as CluedoContext, events: {} as CluedoEvent, input: {} as Setup<Cluedo> },
  // Guards read public fields only, so that every viewer's chart takes the same transitions.
  guards: {
    showsGlass: ({ context, event }) =>
      event.type === "rolled" && hasClueCards(context) && event.dice[0] === 1,
    clueIsOpen: ({ event }) => event.type === "clueDrawn" && isOpenClue(event.clue),
    hasPassage: ({ context }) => passageFrom(turn.moverPlace(context)) !== undefined,
    maySuggestInPlace: ({ context }) => turn.maySuggestInPlace(context),
    entersRoom: ({ event }) => event.type === "moved" && isRoom(event.path.at(-1)),
    hasUnseenSpare: ({ context }) => nextSpare(context, context.turn) !== undefined,
    lastToAnswer: ({ context }) => context.suggestion?.passed.length === context.seats - 2,
    isCorrect: ({ event }) => event.type === "accused" && event.correct,
    lastInPlay: ({ context }) => context.out.length === context.seats - 1,
  },
  actions: {
    deal: on("dealt", (_, event) => turn.deal(event)),
    roll: on("rolled", (_, { dice }) => ({ dice })),
    drawClue: on("clueDrawn", turn.drawClue),
    walk: on("moved", (context, { path }) => turn.movePawn(context, path.at(-1))),
    takePassage: on("tookPassage", (context, { to }) => turn.movePawn(context, to)),
    suggest: on("suggested", turn.suggest),
    pass: on("passed", turn.pass),
    peek: on("peeked", peek),
    refute: on("refuted", turn.refute),
    solve: on("accused", (_, event) => ({ envelope: tripleOf(event) })),
    retire: on("accused", turn.retire),
    passTurn: assign(({ context }) => turn.passTurn(context)),
    end: on("ended", (_, { winners }) => ({ winners })),
  },
});

const accused = [
  { guard: "isCorrect", target: "solved", actions: "solve" },
  { guard: "lastInPlay", target: "unsolved", actions: "retire" },
  { target: "roll", actions: ["retire", "passTurn"] },
] as const;
const turnEnded = { target: "roll", actions: "passTurn" } as const;
const ended = { target: "over", actions: "end" } as const;

/** A turn of Cluedo. The tag `decision` marks the phases that wait for a player. */
export const cluedoChart = cluedo.createMachine({
  id: "cluedo",
  context: ({ input }) => turn.beforeTheDeal(input),
  initial: "deal",
  states: {
    deal: { on: { dealt: { target: "roll", actions: "deal" } } },
    roll: {
      tags: "decision",
      on: {
        rolled: [
          { guard: "showsGlass", target: "clue", actions: "roll" },
          { target: "move", actions: "roll" },
        ],
        tookPassage: { guard: "hasPassage", target: "suggest", actions: "takePassage" },
        suggested: { guard: "maySuggestInPlace", target: "refute", actions: "suggest" },
        accused,
      },
    },
    clue: {
      on: {
        clueDrawn: [
          { guard: "clueIsOpen", target: "name", actions: "drawClue" },
          { target: "reveal", actions: "drawClue" },
        ],
      },
    },
    name: { tags: "decision", on: { revealed: "move" } },
    reveal: { on: { revealed: "move" } },
    move: {
      tags: "decision",
      on: {
        moved: [
          { guard: "entersRoom", target: "suggest", actions: "walk" },
          { target: "accuse", actions: "walk" },
        ],
      },
    },
    suggest: {
      tags: "decision",
      on: { suggested: { target: "refute", actions: "suggest" }, accused, turnEnded },
    },
    refute: {
      tags: "decision",
      on: {
        passed: [
          { guard: "hasUnseenSpare", target: "peek", actions: "pass" },
          { guard: "lastToAnswer", target: "accuse", actions: "pass" },
          { actions: "pass" },
        ],
        refuted: { target: "accuse", actions: "refute" },
      },
    },
    peek: { on: { peeked: { target: "accuse", actions: "peek" } } },
    accuse: { tags: "decision", on: { accused, turnEnded } },
    solved: { on: { ended } },
    unsolved: { on: { ended } },
    over: { type: "final" },
  },
});
