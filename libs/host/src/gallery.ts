import { itemAt, range, seenTogether, type GameEvent } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import type { Guess, Guesses } from "@parlour/store";
import { hasOpenHands, isOver, refusal, seatIndex } from "@parlour/table";
import type { GuestId, Reason, TableState } from "@parlour/table";
import { fromStore } from "./environment";
import { PAGE_SIZE } from "./log";
import type { Tables } from "./tables";

const MOST_SOLVERS = 100;

export interface SealedGuess {
  readonly guess: object;
  /** How many game events there had been when it was sealed. */
  readonly after: number;
}

export interface GalleryOutcome {
  readonly guessed: number;
  readonly solved: number;
  /** The earliest first. */
  readonly solvers: readonly { name: string; after: number; isYou: boolean }[];
  /** `null` if the caller made no guess. */
  readonly youSolved: boolean | null;
}

export interface GalleryView {
  readonly mayGuess: boolean;
  readonly own: SealedGuess | null;
  /** `null` until the game is over. */
  readonly outcome: GalleryOutcome | null;
}

function sealed({ guess, after }: Guess): SealedGuess {
  return { guess: JSON.parse(guess) as object, after };
}

/** Parsing orders the keys and drops unknown ones, so equal guesses come out alike. */
function canonical({ seating }: TableState, given: unknown): string {
  const { guessing } = GAMES[seating.game];
  if (!guessing) throw refusal("no-guessing");
  const parsed = guessing.schema.safeParse(given);
  if (parsed.success) return JSON.stringify(parsed.data);
  const field = ["guess", ...(parsed.error.issues[0]?.path ?? [])].map(String).join(".");
  throw refusal("bad-input", `That is not a guess of ${seating.game}: check "${field}".`);
}

/** It turns on public facts and the caller's own past, so a refusal tells nothing new. */
function whyNoGuess(state: TableState, guest: GuestId | undefined): Reason | undefined {
  const { seating, play } = state;
  if (!play) return "not-started";
  if (!GAMES[seating.game].guessing || hasOpenHands(seating)) return "no-guessing";
  // Whoever was dealt a hand keeps their place, even after leaving.
  if (seatIndex(seating, guest) !== null) return "had-seat";
  if (guest !== undefined && seating.barred.includes(guest)) return "barred";
  return isOver(state) ? "game-over" : undefined;
}

/** What spectators may do. None of it adds an entry, and no guess is judged before the end. */
export class Gallery {
  constructor(private readonly tables: Tables) {}

  async view(id: string, guest: GuestId | undefined): Promise<GalleryView> {
    const state = await this.tables.at(id).read();
    const own = guest === undefined ? undefined : await fromStore(this.#guesses.read(id, guest));
    return {
      mayGuess: !own && !whyNoGuess(state, guest),
      own: own ? sealed(own) : null,
      outcome: await this.#outcome(id, state, guest, own),
    };
  }

  /** The same guess sent again gets the first answer, after the end too. */
  async guess(id: string, guest: GuestId, given: unknown): Promise<SealedGuess> {
    const state = await this.tables.at(id).read();
    const guess = canonical(state, given);
    const why = whyNoGuess(state, guest);
    if (!why) {
      const at = this.tables.env.clock.now();
      await fromStore(this.#guesses.seal(guest, { table: id, guess, after: state.gameEvents, at }));
    }
    const kept = await fromStore(this.#guesses.read(id, guest));
    if (!kept) throw refusal(why ?? "game-over");
    if (kept.guess !== guess) throw refusal("already-guessed");
    return sealed(kept);
  }

  /** The next game events after the first `after`, as all the seats together saw them. */
  async hands(id: string, after: number): Promise<GameEvent[]> {
    const table = this.tables.at(id);
    const { seating, play } = await table.read();
    if (!play) throw refusal("not-started");
    if (!hasOpenHands(seating)) throw refusal("hands-hidden");
    const pages = seating.seats.map(({ owner }) =>
      table.log.sight(owner).slice(after, after + PAGE_SIZE),
    );
    return range(itemAt(pages, 0).length).map((index) =>
      seenTogether(pages.map((page) => itemAt(page, index))),
    );
  }

  async #outcome(
    id: string,
    state: TableState,
    guest: GuestId | undefined,
    own: Guess | undefined,
  ): Promise<GalleryOutcome | null> {
    const { guessing } = GAMES[state.seating.game];
    if (!guessing || !state.play || !isOver(state)) return null;
    const solution = canonical(state, guessing.solution(state.play));
    const { solvers, ...counts } = await fromStore(this.#guesses.tally(id, solution, MOST_SOLVERS));
    return {
      ...counts,
      solvers: solvers.map(({ guest: id, name, after }) => ({ name, after, isYou: id === guest })),
      youSolved: own ? own.guess === solution : null,
    };
  }

  get #guesses(): Guesses {
    return this.tables.env.store.guesses;
  }
}
