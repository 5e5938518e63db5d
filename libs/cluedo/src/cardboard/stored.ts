// The form in which a browser keeps a game, and in which a saved file carries it beside its facts.
// Later releases must go on reading it: `fixtures/cardboard` has one of each version.
import { cleanText, MAX_NAME, shorten } from "@parlour/engine";
import { z } from "zod";
import { CARDS, cardsOf, ROOMS, SUSPECTS, WEAPONS, type Card } from "../cards";
import { MAX_FACTS } from "../deduction/read-notes";
import { CARDBOARD_PLAYERS, handSizesIn, seatingFault, sparesIn } from "./game";
import type { CardboardGame, Entry, Seating } from "./game";

const VERSION = 1;

/** The length is checked first, so that a huge list is refused at once. */
function listOf<Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> {
  return z
    .custom<z.input<Item>[]>((list) => Array.isArray(list) && list.length <= most)
    .pipe(z.array(item));
}

const card = z.enum(CARDS);
const cards = listOf(card, CARDS.length);
const seat = z.int().nonnegative();
const triple = { suspect: z.enum(SUSPECTS), weapon: z.enum(WEAPONS), room: z.enum(ROOMS) };

const fact = z.union([
  z.object({ seat, has: cards }),
  z.object({ seat, lacks: cards }),
  z.object({ seat, hasOneOf: cards }),
  z.object({ notSolution: cards }),
]);

const entry = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("suggestion"),
    seat,
    ...triple,
    answerer: seat.nullable(),
    card: card.nullable(),
  }),
  z.object({ type: z.literal("clue"), card, holder: seat.nullable() }),
  z.object({ type: z.literal("accusation"), seat, ...triple }),
  z.object({ type: z.literal("spare"), card }),
  z.object({ type: z.literal("fact"), fact }),
]);

const player = z.object({
  name: z.string().transform((name) => shorten(cleanText(name), MAX_NAME)),
  suspect: triple.suspect,
  handSize: z.int().positive(),
});

const CELL = new RegExp(`^(${CARDS.join("|")})(:(\\d|envelope))?$`);

const stored = z.object({
  players: listOf(player, CARDBOARD_PLAYERS.max),
  you: seat.nullable(),
  hand: cards,
  faceUp: cards,
  entries: listOf(entry, MAX_FACTS),
  marks: z.record(z.string().regex(CELL), z.string().regex(/^[xvq]?\d{0,9}$/)),
});

/** Whether an entry speaks only of players and piles that this seating has. */
export function fitsSeating(seating: Seating, given: Entry): boolean {
  const isSeat = (at: number | null): boolean => at === null || at < seating.players.length;
  switch (given.type) {
    case "suggestion": {
      const { answerer, card: shown } = given;
      const asked: Card[] = answerer === null ? [] : cardsOf(given);
      const isAnswer = answerer !== given.seat && (shown === null || asked.includes(shown));
      return isSeat(given.seat) && isSeat(answerer) && isAnswer;
    }
    case "clue":
      return isSeat(given.holder);
    case "accusation":
      return isSeat(given.seat);
    case "spare":
      return sparesIn(seating) > 0;
    case "fact":
      return !("seat" in given.fact) || given.fact.seat < handSizesIn(seating).length;
  }
}

export function toStored(game: CardboardGame): object {
  return { version: VERSION, ...game };
}

/** `undefined` for anything that is damaged, or comes from a later release. */
export function fromStored(json: unknown): CardboardGame | undefined {
  if (!z.object({ version: z.literal(VERSION) }).safeParse(json).success) return undefined;
  const { data: game } = stored.safeParse(json);
  if (!game || game.players.length < CARDBOARD_PLAYERS.min || seatingFault(game)) return undefined;
  const pawns = new Set(game.players.map(({ suspect }) => suspect));
  const isSound =
    pawns.size === game.players.length && game.entries.every((each) => fitsSeating(game, each));
  return isSound ? game : undefined;
}
