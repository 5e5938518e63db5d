import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import { cluedo, countDeals, readNotes } from "@parlour/cluedo";
import {
  decodeJson,
  pick,
  seededRandom,
  selfPlay,
  writeRecord,
  type Random,
} from "@parlour/engine";
import { openRecord } from "@parlour/games";
import type { Mutator } from "./mutate";

const HANG_MS = 60_000;

function examples(file: string, field: string): unknown[] {
  const text = readFileSync(join(import.meta.dirname, "../../fixtures/examples", file), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as Record<string, unknown>)[field]);
}

// Only a script's timeout can interrupt a loop that never yields.
const context = createContext();
const script = new Script("read()");

/** One case: it reads a damaged example, and gives the outcome's name or throws. */
function fuzzer(
  samples: readonly unknown[],
  read: (bytes: Buffer) => string,
): (mutator: Mutator, random: Random) => string {
  return (mutator, random) => {
    const bytes = mutator.bytes(pick(samples, random));
    context.read = () => read(bytes);
    try {
      return script.runInContext(context, { timeout: HANG_MS }) as string;
    } catch (cause) {
      throw new Error(`It failed on: ${bytes.toString().slice(0, 4_000)}`, { cause });
    }
  };
}

/** The examples have no game for two, whose spares are judged by rules of their own. */
function cluedoForTwo(): unknown {
  const { easy } = cluedo.bots;
  const { events } = selfPlay(cluedo, cluedo.defaults, [easy, easy], seededRandom(1));
  return writeRecord(cluedo.id, cluedo.defaults, [{ name: "Ann" }, { name: "Bob" }], events);
}

export const fuzzRecord = fuzzer(
  [...examples("legal.jsonl", "record"), cluedoForTwo()],
  (bytes) => {
    const opened = openRecord(bytes);
    return "error" in opened ? opened.error.code : "accepted";
  },
);

export const fuzzNotes = fuzzer(examples("notebooks.jsonl", "notes"), (bytes) => {
  const decoded = decodeJson(bytes);
  const notes = "error" in decoded ? decoded : readNotes(decoded.json);
  if ("error" in notes) return notes.error.code;
  const { deals } = countDeals(notes);
  if (!Number.isSafeInteger(deals) || deals < 0) throw new Error(`It counted ${deals} deals`);
  return deals > 0 ? "accepted" : "no deal fits";
});
