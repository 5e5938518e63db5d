import type { Random, Seat } from "@parlour/engine";
import { HAND_SIZE } from "../cards";
import { unseenCards } from "../round";
import { FULL_ROW } from "../rows";
import { GOAL } from "../scoring";
import type { NoxContext, Play } from "../types";
import { outlook, roundsAllowed } from "./outlook";
import {
  bitOf,
  layOn,
  NO_PLAY,
  packPlay,
  packTops,
  placeIn,
  rowIn,
  rowTables,
  topsIn,
} from "./tops";
import type { PackedPlay, Tops } from "./tops";

const BEST_ROW = 75;
const WINS_THE_GAME = 1000;
const LOSES_THE_GAME = -1000;

/**
 * Plays a round out, with every seat playing as `medium` does, from what one viewer knows of it.
 * It allocates nothing once built, and indexes with `?? 0` as `itemAt` would be too slow here.
 */
export class Rollouts {
  /** How many cards all rollouts have played: the measure of work done. */
  plays = 0;

  readonly #tables = rowTables();
  readonly #context: NoxContext;
  readonly #roundsAllowed: number;
  readonly #mayEndGame: boolean;
  /** Three places a seat, where 0 is no card and -1 a hidden one. */
  readonly #knownHands: Int32Array;
  readonly #startRows: Int32Array;
  readonly #startTotals: Int32Array;
  /** The deck comes first, and the hidden hands after it. */
  readonly #unseen: Int32Array;
  readonly #guessedHands: Int32Array;
  readonly #hands: Int32Array;
  readonly #rows: Int32Array;
  readonly #totals: Int32Array;
  readonly #chances: Float64Array;
  #noise: number;

  /** `context` must be a moment at which its `turn` is to play. */
  constructor(context: NoxContext, random: Random) {
    const { seats, totals, hands, rows } = context;
    this.#context = context;
    this.#roundsAllowed = roundsAllowed(context) - 1;
    this.#mayEndGame = this.#roundsAllowed === 0 || Math.max(...totals) + BEST_ROW >= GOAL;
    this.#knownHands = new Int32Array(seats * HAND_SIZE);
    hands.forEach((hand, seat) =>
      this.#knownHands.set(
        hand.map((card) => card ?? -1),
        seat * HAND_SIZE,
      ),
    );
    this.#startRows = Int32Array.from(rows, packTops);
    this.#startTotals = Int32Array.from(totals);
    this.#unseen = Int32Array.from(unseenCards(context));
    this.#guessedHands = new Int32Array(seats * HAND_SIZE);
    this.#hands = new Int32Array(seats * HAND_SIZE);
    this.#rows = new Int32Array(seats);
    this.#totals = new Int32Array(seats);
    this.#chances = new Float64Array(seats);
    this.#noise = 1 + random(2 ** 30);
  }

  /** Guesses the hidden hands and the deck's order anew. Rollouts until the next guess share them. */
  guess(): void {
    const unseen = this.#unseen;
    for (let last = unseen.length - 1; last > 0; last--) {
      this.#noise = xorshift(this.#noise);
      const other = below(last + 1, this.#noise);
      const card = unseen[last] ?? 0;
      unseen[last] = unseen[other] ?? 0;
      unseen[other] = card;
    }
    let next = this.#context.deck;
    for (let place = 0; place < this.#knownHands.length; place++) {
      const known = this.#knownHands[place] ?? 0;
      this.#guessedHands[place] = known < 0 ? (unseen[next++] ?? 0) : known;
    }
  }

  /** Each seat's chance of winning the game once this round is out. The next call overwrites it. */
  playOut(first?: Play): Float64Array {
    const { seats, deck } = this.#context;
    const hands = this.#hands;
    const rows = this.#rows;
    hands.set(this.#guessedHands);
    rows.set(this.#startRows);
    let seat = this.#context.turn;
    let drawn = 0;
    let noise = this.#noise;

    let play = first ? this.#pack(first) : NO_PLAY;

    for (;;) {
      noise = xorshift(noise);
      if (play === NO_PLAY) play = this.#choose(seat, below(seats, noise));
      if (play === NO_PLAY) break;
      this.plays++;
      const tops = topsIn(play);
      rows[rowIn(play)] = tops;
      if (this.#tables.stacks[tops] === FULL_ROW) break;
      hands[seat * HAND_SIZE + placeIn(play)] = drawn < deck ? (this.#unseen[drawn++] ?? 0) : 0;
      seat = seat + 1 === seats ? 0 : seat + 1;
      play = NO_PLAY;
    }

    for (let row = 0; row < seats; row++) this.#totals[row] = this.#totalWith(row, rows[row] ?? 0);
    outlook(this.#totals, this.#roundsAllowed, this.#chances);
    return this.#chances;
  }

  #pack({ card, row, onto }: Play): PackedPlay {
    const hand = this.#context.turn * HAND_SIZE;
    const place = this.#hands.indexOf(card, hand) - hand;
    return packPlay(0, 0, row, place, layOn(this.#rows[row] ?? 0, card, onto));
  }

  /** `medium`'s play. Among equal ones, `favoured` picks the row. */
  #choose(seat: Seat, favoured: Seat): PackedPlay {
    const { stacks, worth, build, spoil } = this.#tables;
    const hands = this.#hands;
    const rows = this.#rows;
    const seats = rows.length;
    let best = NO_PLAY;

    for (let row = 0; row < seats; row++) {
      const tops = rows[row] ?? 0;
      const plays = row === seat ? build : spoil;
      const weight = row === seat ? seats - 1 : 1;
      const isOneShort = stacks[tops] === FULL_ROW - 1;
      const rank = row > favoured ? 0 : 1;
      for (let place = 0; place < HAND_SIZE; place++) {
        const card = hands[seat * HAND_SIZE + place] ?? 0;
        if (card === 0) continue;
        const play = plays[tops * 16 + card] ?? 0;
        if (play !== 0) {
          best = Math.max(best, packPlay((play >> 16) * weight, rank, row, place, play & 0xffff));
        }
        if (!isOneShort || tops & bitOf(card)) continue;
        const full = tops | bitOf(card);
        const change = (worth[full] ?? 0) - (worth[tops] ?? 0);
        const ending = this.#mayEndGame ? this.#gameEndingGain(seat, row, full) : 0;
        const gain = ending || (row === seat ? change * weight : -change);
        best = Math.max(best, packPlay(gain, rank, row, place, full));
      }
    }
    return best;
  }

  /** What a sixth stack is worth to `seat` if it ends the game, and 0 if it does not. */
  #gameEndingGain(seat: Seat, filled: Seat, full: Tops): number {
    let best = 0;
    let own = 0;
    for (let row = 0; row < this.#rows.length; row++) {
      const total = this.#totalWith(row, row === filled ? full : (this.#rows[row] ?? 0));
      if (total > best) best = total;
      if (row === seat) own = total;
    }
    if (best < GOAL && this.#roundsAllowed > 0) return 0;
    return own === best ? WINS_THE_GAME : LOSES_THE_GAME;
  }

  #totalWith(seat: Seat, tops: Tops): number {
    return (this.#startTotals[seat] ?? 0) + (this.#tables.score[tops] ?? 0);
  }
}

// A `Random` call for each card would cost more than the rest of a rollout.
function xorshift(state: number): number {
  const once = state ^ (state << 13);
  const twice = once ^ (once >>> 17);
  return twice ^ (twice << 5);
}

function below(limit: number, noise: number): number {
  return ((noise >>> 16) * limit) >>> 16;
}
