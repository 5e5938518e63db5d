import {
  foldStates,
  itemAt,
  LEVELS,
  range,
  readRecord,
  redactAll,
  seededRandom,
} from "@parlour/engine";
import type { Bot, Level } from "@parlour/engine";
import { sightOf } from "@parlour/engine/testing";
import { describe, expect, it } from "vitest";
import type { Place } from "../board";
import { cardsOf, ROOMS, SUSPECTS, WEAPONS, type Card } from "../cards";
import { cardsIn } from "../deduction/card-sets";
import { asks, DEALT, erratic, played, tableOf } from "../deduction/testing/games";
import { cluedo } from "../game";
import { FOR_TWO, forTwo, unanswered } from "../testing/for-two";
import { DEALT as WHOLE_DEAL, ENVELOPE } from "../testing/given";
import type { Cluedo, CluedoEvent } from "../types";
import { imagineWorlds } from "./beliefs";
import { easyHabits } from "./easy";
import { mediumHabits } from "./medium";
import { weighQuestions } from "./questions";

const { beginner, easy, medium, hard } = cluedo.bots;
const options = cluedo.defaults;

/** The same play with the cards lying otherwise: `deal` has the hands, then the envelope. */
function redealt(events: readonly CluedoEvent[], deal: Card[][], viewer: number): CluedoEvent[] {
  const [suspect, weapon, room] = itemAt(deal, deal.length - 1);
  let asked = { seat: 0, cards: [] as Card[] };
  return events.map((event) => {
    if (event.type === "suggested") asked = { seat: event.seat, cards: cardsOf(event) };
    if (event.type === "dealt") {
      const hands = event.hands.map((hand, seat) => (seat === viewer ? hand : deal[seat]));
      return { ...event, hands, envelope: { suspect, weapon, room } } as CluedoEvent;
    }
    if (event.type !== "refuted" || [event.seat, asked.seat].includes(viewer)) return event;
    return { ...event, card: asked.cards.find((card) => deal[event.seat]?.includes(card)) ?? null };
  });
}

describe.each(LEVELS)("%s", (level: Level) => {
  it("chooses alike in two games that differ only in what it may not see", () => {
    const { events, record, setup, deal } = played(tableOf(4, easy), 11);
    const states = foldStates(cluedo, setup, events);
    let compared = 0;
    for (let at = 1; at < events.length; at += 3) {
      const seat = cluedo.awaited(itemAt(states, at));
      if (seat === null) continue;
      const real = events.slice(0, at);
      const worlds = imagineWorlds(redactAll(cluedo, setup, real, seat), seat, seededRandom(at));
      const other = itemAt(worlds ?? [], 0).deal.map(cardsIn);
      const twin = readRecord({ ...record, events: redealt(real, other, seat) }, [cluedo]);
      if ("error" in twin) throw new Error(twin.error.message);
      if (String(other.at(-1)) === String(deal.at(-1))) continue;

      const choose = (whole: readonly CluedoEvent[], state: (typeof states)[number]) => {
        const seen = redactAll(cluedo, setup, whole, seat);
        const sight = { seat, options, events: seen, legal: cluedo.legal(state, seat) };
        return cluedo.bots[level].choose(sight, seededRandom(at));
      };
      expect(choose(twin.record.events, twin.state)).toEqual(choose(real, itemAt(states, at)));
      compared++;
    }
    expect(compared).toBeGreaterThan(15);
  });

  it.each([
    [2, options],
    [3, { clueCards: false, stayToSuggest: true }],
    [6, options],
  ])("ends a game of %i, and repeats it from its seed", (seats, rules) => {
    const play = () => played(tableOf(seats, cluedo.bots[level]), seats, rules).events;
    const events = play();
    expect(events.at(-1)?.type).toBe("ended");
    expect(play()).toEqual(events);
  });
});

describe("medium", () => {
  const open = (...events: CluedoEvent[]) =>
    mediumHabits.openCards({ seat: 0, options, events: [DEALT, ...events], legal: [] });

  it("learns from what others show each other", () => {
    expect(open()).toContain("study");
    expect(open(...asks(1, ["scarlett", "dagger", "study"], 2))).not.toContain("study");
  });

  it("settles a kind when everybody has passed on a card", () => {
    const passes = [
      ...asks(1, ["plum", "dagger", "hall"], 0, "dagger"),
      ...asks(0, ["plum", "rope", "study"], 2, "rope"),
    ];
    expect(open(...passes).filter((card) => SUSPECTS.some((suspect) => suspect === card))).toEqual([
      "plum",
    ]);
  });

  it("ignores accusations", () => {
    const unheld = (["rope", "hall"] as const).map(
      (card) => ({ type: "revealed", card, holder: null }) as const,
    );
    const wrong = {
      type: "accused",
      seat: 1,
      suspect: "plum",
      weapon: "rope",
      room: "hall",
      correct: false,
    } as const;
    expect(open(...unheld, wrong)).toContain("plum");
  });

  it("stands in after any odd play, and never accuses wrongly", () => {
    for (const seed of range(24)) {
      const handover = 20 + 5 * seed;
      const standIn: Bot<Cluedo> = {
        choose(sight, random) {
          if (sight.events.length >= handover) return medium.choose(sight, random);
          return erratic.choose(
            { ...sight, legal: sight.legal.filter(({ type }) => type !== "accuse") },
            random,
          );
        },
      };
      const rules = { clueCards: seed % 3 > 0, stayToSuggest: seed % 5 === 0 };
      const { events } = played(tableOf(2 + (seed % 5), standIn), seed, rules);
      expect(events.filter(({ type }) => type === "accused")).toMatchObject([{ correct: true }]);
    }
  });
});

it.each([
  ["medium", medium],
  ["hard", hard],
])("%s shows an asker the card that they have seen before", (_, bot) => {
  const events = [
    DEALT,
    ...asks(2, ["plum", "rope", "kitchen"], 0, "kitchen"),
    ...asks(1, ["plum", "dagger", "hall"], 0, "dagger"),
    ...asks(2, ["scarlett", "dagger", "kitchen"], 0).slice(0, 1),
  ];
  const legal = (["scarlett", "dagger", "kitchen"] as const).map(
    (card) => ({ type: "refute", card }) as const,
  );
  for (const seed of range(10)) {
    expect(bot.choose({ seat: 0, options, events, legal }, seededRandom(seed))).toEqual(legal[2]);
  }
});

describe.each([
  ["easy", easyHabits],
  ["medium", mediumHabits],
])("%s, with two at the table", (_, { openCards }) => {
  const openAfter = (looks: number) => {
    const turns = FOR_TWO.spares
      .slice(0, looks)
      .flatMap((card) => [
        ...unanswered(0, { ...ENVELOPE, weapon: "rope" }),
        { type: "peeked", seat: 0, card },
        { type: "turnEnded", seat: 0 },
        ...unanswered(1).slice(0, 2),
        { type: "turnEnded", seat: 1 },
      ]);
    return openCards({ seat: 0, options, events: forTwo(turns).seenBy(0), legal: [] });
  };

  it("crosses off a spare, and allows that an unrefuted card may be another", () => {
    expect(openAfter(1)).not.toContain("revolver");
    expect(openAfter(3)).toEqual(expect.arrayContaining(["rope", "wrench"]));
  });

  it("settles the unrefuted cards that were not spares, once it has seen all four", () => {
    expect(openAfter(4).filter((card) => card !== "pipe")).toEqual(cardsOf(ENVELOPE));
  });
});

describe("beginner", () => {
  const games = range(12).map((seed) => played(tableOf(2 + (seed % 3), beginner), seed));

  it("never accuses wrongly", () => {
    for (const { events } of games) {
      expect(events.filter(({ type }) => type === "accused")).toMatchObject([{ correct: true }]);
    }
  });

  it("asks again after a suspect or weapon that it has been shown, which easy never does", () => {
    const asksAgain = ({ seenBy }) => {
      const shown = new Set();
      return seenBy(0).some((event) => {
        if (event.type === "refuted" && event.seat !== 0) shown.add(event.card);
        const isOwn = event.type === "suggested" && event.seat === 0;
        return isOwn && (shown.has(event.suspect) || shown.has(event.weapon));
      });
    };
    expect(games.filter(asksAgain).length).toBeGreaterThan(3);
    expect(range(6).some((seed) => asksAgain(played(tableOf(3, easy), seed)))).toBe(false);
  });

  it("puts off a sure accusation until the others have had four suggestions, or 12 turns have passed", () => {
    const clues = range(12).flatMap((): CluedoEvent[] => [
      ...cardsOf(ENVELOPE).flatMap((card, seat) => [
        { type: "rolled", seat, dice: [1, 2] },
        { type: "clueDrawn", seat, clue: card },
        { type: "revealed", card, holder: null },
        { type: "moved", seat, path: ["hall"] },
        { type: "turnEnded", seat },
      ]),
    ]);
    const asking = (round: number): CluedoEvent[] =>
      clues.slice(15 * round, 15 * round + 15).flatMap((event) => {
        if (event.type !== "turnEnded" || event.seat === 0) return [event];
        return [...asks(event.seat, ["scarlett", "dagger", "hall"], 0, "dagger"), event];
      });
    const choice = (events: CluedoEvent[]) => {
      const sight = sightOf(cluedo, { options, seats: 3 }, [WHOLE_DEAL, ...events], 0);
      return beginner.choose(sight, seededRandom(1)).type;
    };
    const idle = (rounds: number) => clues.slice(0, 15 * rounds);
    expect([choice(idle(11)), choice(idle(12))]).toEqual(["roll", "accuse"]);
    const after = (rounds: number) => choice([...idle(7), ...range(rounds).flatMap(asking)]);
    expect([after(3), after(4)]).toEqual(["roll", "accuse"]);
  });
});

describe("hard", () => {
  const chanceOf = (card: Card, owner: number, events: CluedoEvent[]) =>
    (imagineWorlds([DEALT, ...events], 0, seededRandom(1)) ?? [])
      .filter(({ deal }) => cardsIn(itemAt(deal, owner)).includes(card))
      .reduce((total, { chance }) => total + chance, 0);

  it("believes the exact odds until somebody suggests", () => {
    expect(chanceOf("plum", 3, [])).toBeCloseTo(1 / (SUSPECTS.length - 2), 1);
    expect(chanceOf("rope", 3, [])).toBeCloseTo(1 / (WEAPONS.length - 2), 1);
    expect(chanceOf("hall", 3, [])).toBeCloseTo(1 / (ROOMS.length - 2), 1);
  });

  it("doubts that a rival named its own card, but allows for a bluff", () => {
    const chance = chanceOf("plum", 2, asks(2, ["plum", "dagger", "hall"], 0, "dagger"));
    expect(chance).toBeGreaterThan(0.01);
    expect(chance).toBeLessThan(0.15);
  });

  it("values a question that must go unanswered, while it has a spare left to see", () => {
    const bitsIn = (events) =>
      weighQuestions(imagineWorlds(events, 0, seededRandom(1)), 0, "kitchen").find(
        ({ suspect, weapon }) => suspect === "scarlett" && weapon === "dagger",
      ).bits;
    expect(bitsIn([DEALT])).toBeCloseTo(0);
    expect(bitsIn(forTwo([]).seenBy(0))).toBeGreaterThan(0.2);
  });

  it("plays on among erratic rivals, and outlasts them", () => {
    for (const seed of range(3)) {
      expect(played([erratic, hard, erratic, erratic], seed).winners).toEqual([1]);
    }
  });
});

describe("the last player, shut in for good by a wrong accuser's pawn", () => {
  const setup = { options: { clueCards: false, stayToSuggest: false }, seats: 3 };
  const walk = (seat: number, ...path: Place[]): CluedoEvent[] => [
    { type: "rolled", seat, dice: [2, 2] },
    { type: "moved", seat, path },
  ];
  const wrong = (seat: number): CluedoEvent => ({
    type: "accused",
    seat,
    ...ENVELOPE,
    room: "hall",
    correct: false,
  });
  const idleTurn: CluedoEvent[] = [...walk(0), { type: "turnEnded", seat: 0 }];

  /** Folding judges no walk, so Mustard goes straight to the one way out of Scarlett's square. */
  function choiceAfter(turns: number, bot: Bot<Cluedo>) {
    const shutIn = [WHOLE_DEAL, ...idleTurn, ...walk(1, [23, 7]), wrong(1), wrong(2)];
    const events = [...shutIn, ...range(turns - 1).flatMap(() => idleTurn), ...walk(0)];
    return bot.choose(sightOf(cluedo, setup, events, 0), seededRandom(1)).type;
  }

  it("guesses after 100 turns if it is hard", () => {
    expect([choiceAfter(99, hard), choiceAfter(100, hard)]).toEqual(["endTurn", "accuse"]);
  });

  it("never guesses if it is easy or medium", () => {
    expect([choiceAfter(500, easy), choiceAfter(500, medium)]).toEqual(["endTurn", "endTurn"]);
  });
});
