import { seededRandom } from "@parlour/engine";
import { winChances, type NoxState } from "@parlour/nox";
import { expose } from "comlink";

/** Fewer than a review takes, to keep up with the game: a standard error of about a point. */
const SAMPLES = 2_000;

// One seed, so that a moment has the same chances whenever a spectator comes back to it.
expose((state: Pick<NoxState, "value" | "context">) => winChances(state, seededRandom(1), SAMPLES));
