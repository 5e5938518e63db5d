import { decodeJson, quoted, RECORD_FORMAT, refuseFile, sum } from "@parlour/engine";
import type { JsonCode, RefusedFile } from "@parlour/engine";
import { z } from "zod";
import { CARDS, kindOf, KINDS, type Card } from "../cards";
import { CLUEDO_SEATS } from "../settings";
import { cardNamed } from "./card-names";
import type { Fact, Notes } from "./facts";

export const MAX_FACTS = 1000;

/** Why JSON is not a detective's notes. */
export const NOTES_CODES = [
  "not-notes",
  "bad-hand-sizes",
  "too-many-facts",
  "bad-fact",
  "unknown-seat",
  "unknown-card",
] as const;
export type NotesCode = (typeof NOTES_CODES)[number];
export type NotesFileCode = JsonCode | NotesCode;
type RefusedNotes = RefusedFile<NotesCode>;

const CLAIMS = ["has", "lacks", "hasOneOf", "notSolution"] as const;

// Only the outlines: what is inside is read one piece at a time, to name the first fault.
const anything = z.unknown().optional();
const list = z.custom<unknown[]>(Array.isArray);
const recordOutline = z.object({ format: z.literal(RECORD_FORMAT) });
const notesOutline = z.object({ handSizes: list, facts: list });
const factOutline = z.object({
  seat: anything,
  has: anything,
  lacks: anything,
  hasOneOf: anything,
  notSolution: anything,
});

/** The one reader of a notes file. Its JSON comes too, for the keys that are not notes. */
export function openNotes(
  bytes: Uint8Array,
): { readonly notes: Notes; readonly json: unknown } | RefusedFile<NotesFileCode> {
  const decoded = decodeJson(bytes);
  if ("error" in decoded) return decoded;
  const notes = readNotes(decoded.json);
  return "error" in notes ? notes : { notes, json: decoded.json };
}

/** Reads any JSON value as notes, with every card turned into its id. It never throws. */
export function readNotes(json: unknown): Notes | RefusedNotes {
  if (recordOutline.safeParse(json).success) {
    return refuseFile(
      "not-notes",
      "This is a game's record, not notes. `parlour replay` reads it.",
    );
  }
  const { data } = notesOutline.safeParse(json);
  if (!data) {
    return refuseFile(
      "not-notes",
      'Notes must be an object with the lists "handSizes" and "facts".',
    );
  }
  const handSizes = readHandSizes(data.handSizes);
  if ("error" in handSizes) return handSizes;
  if (data.facts.length > MAX_FACTS) {
    return refuseFile(
      "too-many-facts",
      `There are ${data.facts.length} facts; the most is ${MAX_FACTS}.`,
    );
  }

  const facts: Fact[] = [];
  for (const given of data.facts) {
    const fact = readFact(given, handSizes.length, `facts[${facts.length}]`);
    if ("error" in fact) return fact;
    facts.push(fact);
  }
  return { handSizes, facts };
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

function readHandSizes(given: unknown[]): number[] | RefusedNotes {
  // A game for two has three hands too, the third being the spares.
  const [min, max] = [CLUEDO_SEATS.min + 1, CLUEDO_SEATS.max];
  const dealt = CARDS.length - KINDS.length;
  const bad = (rule: string): RefusedNotes =>
    refuseFile("bad-hand-sizes", `"handSizes" must ${rule}.`);
  if (given.length < min || given.length > max) {
    return bad(`list ${min} to ${max} hands, not ${given.length}`);
  }
  if (!given.every(isWhole) || given.some((size) => size < 1)) {
    return bad("be whole numbers above 0, without quotes");
  }
  return sum(given) === dealt ? given : bad(`add up to ${dealt}, not ${sum(given)}`);
}

function readFact(json: unknown, seats: number, where: string): Fact | RefusedNotes {
  const { data: given } = factOutline.safeParse(json);
  const [claim, another] = CLAIMS.filter((key) => given?.[key] !== undefined);
  if (!given || !claim) {
    return refuseFile("bad-fact", `${where} must be an object with one of: ${CLAIMS.join(", ")}.`);
  }
  if (another) {
    return refuseFile(
      "bad-fact",
      `${where} has both "${claim}" and "${another}". Make it two facts.`,
    );
  }
  const cards = readCards(given[claim], `${where}.${claim}`);
  if ("error" in cards) return cards;

  if (claim === "notSolution") {
    const isTriple =
      cards.length === KINDS.length && new Set(cards.map(kindOf)).size === cards.length;
    if (isTriple) return { notSolution: cards };
    return refuseFile("bad-fact", `${where}.notSolution must be a suspect, a weapon and a room.`);
  }

  const { seat } = given;
  const known = `the seats are the numbers 0 to ${seats - 1}`;
  if (typeof seat !== "number" && typeof seat !== "string") {
    return refuseFile("bad-fact", `${where} needs a "seat"; ${known}.`);
  }
  if (!isWhole(seat) || seat < 0 || seat >= seats) {
    const named = typeof seat === "string" ? quoted(seat) : seat;
    return refuseFile("unknown-seat", `${where}: there is no seat ${named}; ${known}.`);
  }
  if (claim === "has") return { seat, has: cards };
  return claim === "lacks" ? { seat, lacks: cards } : { seat, hasOneOf: cards };
}

function readCards(given: unknown, where: string): Card[] | RefusedNotes {
  const misshapen = refuseFile(
    "bad-fact",
    `${where} must be a list of card names, as in ["rope"].`,
  );
  if (!Array.isArray(given)) return misshapen;
  const cards = new Set<Card>();
  for (const name of given) {
    if (typeof name !== "string") return misshapen;
    const card = cardNamed(name);
    if (!card) {
      const message = `${where}: there is no card ${quoted(name)}; the cards are: ${CARDS.join(", ")}.`;
      return refuseFile("unknown-card", message);
    }
    cards.add(card);
  }
  return [...cards];
}
