import { seededRandom, type Random } from "@parlour/engine";
import { Scenario } from "@parlour/engine/testing";
import { STARTS } from "../board";
import { cluedoRules } from "../rules";
import { CLUEDO_DEFAULTS } from "../settings";
import { beforeTheDeal, deal } from "../turn";
import type { Cluedo, CluedoContext, CluedoPhase, EventOf } from "../types";

export const ENVELOPE = { suspect: "plum", weapon: "wrench", room: "dining" } as const;

export const DEALT: EventOf<"dealt"> = {
  type: "dealt",
  pawns: ["scarlett", "mustard", "white"],
  hands: [
    ["scarlett", "mustard", "candlestick", "dagger", "kitchen", "ballroom"],
    ["white", "green", "pipe", "conservatory", "billiard", "library"],
    ["peacock", "revolver", "rope", "study", "hall", "lounge"],
  ],
  envelope: ENVELOPE,
  weapons: {
    candlestick: "kitchen",
    dagger: "ballroom",
    pipe: "conservatory",
    revolver: "billiard",
    rope: "library",
    wrench: "study",
  },
};

interface Table extends Partial<Omit<CluedoContext, "pawns" | "options">> {
  readonly phase?: CluedoPhase;
  /** The pawns that have left their start squares. */
  readonly pawns?: Partial<CluedoContext["pawns"]>;
  readonly options?: Partial<CluedoContext["options"]>;
}

/** Scarlett, Mustard and White hold the hands of `DEALT`, and Scarlett's turn begins. */
export function given({ phase = "roll", pawns, options, ...rest }: Table = {}): Scenario<Cluedo> {
  return Scenario.given(cluedoRules, phase, {
    ...beforeTheDeal({ options: { ...CLUEDO_DEFAULTS, ...options }, seats: 3 }),
    ...deal(DEALT),
    pawns: { ...STARTS, ...pawns },
    ...rest,
  });
}

/** Randomness whose first two outcomes are these dice. */
export function dice(first: number, second: number): Random {
  const loaded = [first - 1, second - 1];
  const fair = seededRandom(1);
  return (below) => loaded.shift() ?? fair(below);
}
