import { itemAt, pickBest, seededRandom, type Seat } from "@parlour/engine";
import type { Possibility } from "../bots/beliefs";
import { panelOf, questionsIn, type Question } from "../bots/questions";
import { ROOMS } from "../cards";
import { setOf } from "../deduction/card-sets";
import { drawDeals } from "../deduction/draw";
import { knowledgeOf, type Evidence } from "../deduction/evidence";
import type { Fact, Notes } from "../deduction/facts";
import { holdingsOf, type Deal } from "../deduction/holdings";
import { latticeOf } from "../deduction/lattice";
import { looseCards } from "../deduction/loose-cards";
import { hasSpares } from "../spares";

const DEALS = 2000;
const LATTICE_STATES = 300_000;

/** Deals that fit, all equally likely. Facts too tangled to draw from lose their later half. */
function dealsFitting({ handSizes, facts }: Notes): Deal[] {
  const loose = looseCards(holdingsOf({ handSizes, facts }));
  if (!loose) return [];
  const lattice = latticeOf(loose, LATTICE_STATES);
  if (lattice) {
    return drawDeals(loose, lattice, () => 1, DEALS, seededRandom(0)).map(({ deal }) => deal);
  }
  const vague = facts.filter((fact) => "hasOneOf" in fact || "notSolution" in fact);
  if (vague.length === 0) return [];
  const dropped: readonly Fact[] = vague.slice(vague.length >> 1);
  return dealsFitting({ handSizes, facts: facts.filter((fact) => !dropped.includes(fact)) });
}

/** The suggestion in each room from which `seat` can expect to learn most, the best room first. */
export function whatToAsk(evidence: Evidence, seat: Seat, players: number): Question[] {
  const notes = knowledgeOf(evidence);
  const seen = setOf(notes.facts.flatMap((fact) => ("has" in fact ? fact.has : [])));
  const mayLook = hasSpares(players) && notes.handSizes.length > players;
  const worlds = dealsFitting(notes).map((deal): Possibility => ({
    deal,
    seats: players,
    chance: 1 / DEALS,
    unseen: mayLook ? itemAt(deal, players) & ~seen : 0,
  }));
  if (worlds.length === 0) return [];
  const panel = panelOf(worlds, seat, DEALS);
  const random = seededRandom(0);
  return ROOMS.map((room) => pickBest(questionsIn(room, panel), ({ bits }) => bits, random)).sort(
    (left, right) => right.bits - left.bits,
  );
}
