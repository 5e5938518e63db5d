import { Fold, range, seededRandom } from "@parlour/engine";
import { describe, expect, it } from "vitest";
import { STARTS } from "./board";
import { CLUES, ROOMS, SUSPECTS } from "./cards";
import { cluedoRules } from "./rules";
import { commandSchema } from "./schemas";
import { CLUEDO_DEFAULTS } from "./settings";
import { DEALT, dice, ENVELOPE, given } from "./testing/given";

const ROLL = { type: "roll" };
const END = { type: "endTurn" };
const PASSAGE = { type: "takePassage" };
const RIGHT = { type: "accuse", ...ENVELOPE };
const WRONG = { ...RIGHT, room: "hall" };
const suggest = (suspect, weapon) => ({ type: "suggest", suspect, weapon });
const refute = (card) => ({ type: "refute", card });
const entered = (room, pawns = {}) =>
  given({ phase: "suggest", pawns: { scarlett: room, ...pawns } });

describe("the set-up", () => {
  const deal = (setup) => {
    const fold = new Fold(cluedoRules, { options: CLUEDO_DEFAULTS, ...setup });
    return fold.apply(cluedoRules.follow(fold.state, seededRandom(1))).context;
  };

  it("seats the chosen suspects in their order, and puts all six pawns on their start squares", () => {
    const context = deal({ seats: 3, roles: ["plum", "mustard", "green"] });
    expect(context).toMatchObject({
      suspects: ["mustard", "green", "plum"],
      turn: 0,
      pawns: STARTS,
    });
    expect(new Set(Object.values(context.weapons)).size).toBe(6);
  });

  it.each([[[6, 6, 6]], [[5, 5, 4, 4]], [[4, 4, 4, 3, 3]], [[3, 3, 3, 3, 3, 3]]])(
    "deals hands of %j",
    (sizes) => {
      expect(deal({ seats: sizes.length }).hands.map((hand) => hand.length)).toEqual(sizes);
    },
  );

  it("refuses two seats with one suspect, and hands of the wrong sizes", () => {
    const [first, second, third] = DEALT.hands;
    const table = given({ phase: "deal" });
    expect(table.violation(DEALT)).toBeUndefined();
    expect(table.violation({ ...DEALT, pawns: ["scarlett", "scarlett", "white"] })).toBe(
      "bad-deal",
    );
    expect(
      table.violation({ ...DEALT, hands: [[...first, second[0]], second.slice(1), third] }),
    ).toBe("bad-deal");
  });
});

describe("a turn", () => {
  it("cannot be skipped: in a corridor it begins with a roll or an accusation", () => {
    expect(given().choices(0)).toEqual(["accuse", "roll"]);
    expect(given().choices(1)).toEqual([]);
    expect(given().refusal(0, END)).toBe("wrong-phase");
  });

  it("allows nothing between a roll and its move", () => {
    expect(given().when(0, ROLL, dice(3, 4)).choices(0)).toEqual(["move"]);
  });

  it("may end, or go on to an accusation, after a move", () => {
    const moved = given()
      .when(0, ROLL, dice(2, 2))
      .when(0, { type: "move", to: [20, 7] });
    expect(moved.choices(0)).toEqual(["accuse", "endTurn"]);
    expect(moved.when(0, END).context.turn).toBe(1);
  });

  it("offers a suggestion on entering a room, which may be declined", () => {
    const moved = given().when(0, ROLL, dice(6, 6)).when(0, { type: "move", to: "lounge" });
    expect(moved.choices(0)).toEqual(["accuse", "endTurn", "suggest"]);
  });

  it("passes from the last seat to seat 0", () => {
    expect(given({ phase: "accuse", turn: 2 }).when(2, END).context.turn).toBe(0);
  });
});

describe("a secret passage", () => {
  it.each([
    ["kitchen", "study"],
    ["study", "kitchen"],
    ["conservatory", "lounge"],
    ["lounge", "conservatory"],
  ])("leads from the %s to the %s, and counts as entering", (from, to) => {
    const table = given({ pawns: { scarlett: from } }).when(0, PASSAGE);
    expect(table.context.pawns.scarlett).toBe(to);
    expect(table.choices(0)).toEqual(["accuse", "endTurn", "suggest"]);
  });

  it("is in no other room, and is not taken after a roll", () => {
    expect(given({ pawns: { scarlett: "hall" } }).refusal(0, PASSAGE)).toBe("no-passage");
    const rolled = given({ pawns: { scarlett: "study" } }).when(0, ROLL, dice(2, 2));
    expect(rolled.refusal(0, PASSAGE)).toBe("wrong-phase");
  });
});

describe("a suggestion", () => {
  it("names the room that its maker is in, whatever the command says", () => {
    const command = commandSchema.parse({ ...suggest("green", "rope"), room: "study" });
    expect(entered("hall").when(0, command).events[0]).toMatchObject({ room: "hall" });
  });

  it("carries the pawn and the weapon there, where they stay", () => {
    const { context } = entered("hall")
      .when(0, suggest("green", "rope"))
      .when(1, refute("green"))
      .when(0, END);
    expect([context.pawns.green, context.weapons.rope]).toEqual(["hall", "hall"]);
  });

  it("is passed automatically up to the first holder, who is asked even with one card", () => {
    const table = entered("hall").when(0, suggest("plum", "wrench"));
    expect(table.events.slice(1)).toEqual([{ type: "passed", seat: 1 }]);
    expect(table.legal(2)).toEqual([refute("hall")]);
    expect(table.choices(0)).toEqual([]);
  });

  it("is refuted with one card of the holder's choice, which stops the asking", () => {
    const table = entered("hall").when(0, suggest("green", "pipe"));
    expect(table.legal(1)).toEqual([refute("green"), refute("pipe")]);
    expect(table.refusal(1, refute("white"))).toBe("card-not-asked");
    expect(table.refusal(1, refute("hall"))).toBe("card-not-held");
    expect(table.refusal(2, refute("hall"))).toBe("out-of-turn");
    expect(table.when(1, refute("pipe")).choices(0)).toEqual(["accuse", "endTurn"]);
  });

  it("may name one's own cards and pawn, and is never answered by its maker", () => {
    const table = entered("kitchen").when(0, suggest("scarlett", "dagger"));
    expect(table.events.slice(1)).toEqual([1, 2].map((seat) => ({ type: "passed", seat })));
    expect(table.choices(0)).toEqual(["accuse", "endTurn"]);
  });

  it("is answered from the next seat on, wrapping to seat 0", () => {
    const table = given({ phase: "suggest", turn: 2, pawns: { white: "library" } });
    const asked = table.when(2, suggest("plum", "wrench"));
    expect(asked.events.slice(1)).toEqual([{ type: "passed", seat: 0 }]);
    expect(asked.choices(1)).toEqual(["refute"]);
  });
});

describe("suggesting without moving", () => {
  const namesMustard = (table) => table.when(0, suggest("mustard", "dagger")).when(0, END);

  it("is for a pawn that another's suggestion carried there", () => {
    expect(namesMustard(entered("kitchen")).choices(1)).toEqual([
      "accuse",
      "roll",
      "suggest",
      "takePassage",
    ]);
  });

  it("is not for a pawn that was named while already there", () => {
    expect(namesMustard(entered("kitchen", { mustard: "kitchen" })).choices(1)).not.toContain(
      "suggest",
    );
  });

  it("is for a pawn that was carried away and back", () => {
    const table = entered("kitchen", { mustard: "dining", white: "dining" })
      .when(0, suggest("white", "dagger"))
      .when(1, refute("white"))
      .when(0, END);
    const back = given({ ...table.context, phase: "suggest" })
      .when(1, suggest("white", "wrench"))
      .when(1, END);
    expect(back.context.pawns.white).toBe("dining");
    expect(back.choices(2)).toContain("suggest");
  });

  it("lasts for one turn only", () => {
    const table = given({ pawns: { scarlett: "kitchen" }, carried: [0], out: [1, 2] });
    expect(table.when(0, suggest("scarlett", "dagger")).when(0, END).choices(0)).not.toContain(
      "suggest",
    );
  });

  it("is for anyone in a room with the option stayToSuggest, and only then", () => {
    const options = { stayToSuggest: true };
    expect(given({ pawns: { scarlett: "hall" } }).choices(0)).toEqual(["accuse", "roll"]);
    expect(given({ pawns: { scarlett: "hall" }, options }).choices(0)).toContain("suggest");
    expect(given({ options }).choices(0)).not.toContain("suggest");
  });
});

describe("an accusation", () => {
  it("wins if all three cards are in the envelope, and moves no pawn", () => {
    const table = given().when(0, RIGHT);
    expect(table.events.at(-1)).toEqual({ type: "ended", winners: [0] });
    expect(table.context.pawns).toEqual(STARTS);
    expect(range(3).flatMap((seat) => table.legal(seat))).toEqual([]);
  });

  it.each([{ suspect: "green" }, { weapon: "rope" }, { room: "hall" }])(
    "that is wrong in %j passes the turn by itself",
    (mistake) => {
      const table = given().when(0, { ...RIGHT, ...mistake });
      expect(table.events).toMatchObject([{ type: "accused", correct: false }]);
      expect(table.choices(1)).toEqual(["accuse", "roll"]);
    },
  );

  it("that is wrong costs every later turn, but its maker still refutes and is carried off", () => {
    const table = given({ pawns: { mustard: "kitchen" } })
      .when(0, WRONG)
      .when(1, PASSAGE)
      .when(1, suggest("scarlett", "wrench"));
    expect(table.context.pawns.scarlett).toBe("study");
    const next = given({
      ...table.when(2, refute("study")).when(1, END).context,
      pawns: { white: "kitchen" },
      phase: "suggest",
    });
    const asked = next.when(2, suggest("plum", "wrench"));
    expect(asked.legal(0)).toEqual([refute("kitchen")]);
    expect(asked.when(0, refute("kitchen")).when(2, END).context.turn).toBe(1);
  });

  it("that is wrong moves its maker out of a doorway, and from no other square", () => {
    const placeAfter = (scarlett) =>
      given({ pawns: { scarlett } }).when(0, WRONG).context.pawns.scarlett;
    expect(placeAfter([18, 6])).toBe("lounge");
    expect(placeAfter([19, 7])).toEqual([19, 7]);
  });

  it("is still needed of the last player left", () => {
    const table = given().when(0, WRONG).when(1, WRONG);
    expect(table.choices(2)).toEqual(["accuse", "roll"]);
    expect(table.when(2, RIGHT).context.winners).toEqual([2]);
  });

  it("ends the game with no winner once everyone has been wrong", () => {
    const table = given().when(0, WRONG).when(1, WRONG).when(2, WRONG);
    expect(table.events.at(-1)).toEqual({ type: "ended", winners: [] });
    expect(table.state.status).toBe("done");
  });
});

describe("a clue card", () => {
  const draws = (clue, rest) => given({ cluesLeft: [clue], ...rest }).when(0, ROLL, dice(1, 3));

  it("is turned up by a 1 on the first die only, and only with the option clueCards", () => {
    expect(draws("rope").events.map(({ type }) => type)).toEqual([
      "rolled",
      "clueDrawn",
      "revealed",
    ]);
    expect(given().when(0, ROLL, dice(3, 1)).events).toHaveLength(1);
    expect(draws("rope", { options: { clueCards: false } }).events).toHaveLength(1);
  });

  it("counts as 1 in the move", () => {
    expect(draws("rope").legal(0)).toEqual(given().when(0, ROLL, dice(2, 2)).legal(0));
  });

  it.each([
    ["rope", 2],
    ["dagger", 0],
    ["pipe", 1],
    ["wrench", null],
  ])("for %s reveals the holder %s, who keeps it, in play or out", (card, holder) => {
    const table = draws(card, { out: [1] });
    expect(table.events.at(-1)).toEqual({ type: "revealed", card, holder });
    expect(table.context.hands).toEqual(DEALT.hands);
  });

  it("of an open kind waits for the roller to name any card of that kind", () => {
    expect(
      draws("anyRoom")
        .legal(0)
        .map(({ card }) => card),
    ).toEqual(ROOMS);
    const table = draws("anySuspect");
    expect(table.legal(0).map(({ card }) => card)).toEqual(SUSPECTS);
    expect(table.refusal(0, { type: "nameCard", card: "rope" })).toBe("wrong-clue-card");
    const named = table.when(0, { type: "nameCard", card: "mustard" });
    expect(named.events).toEqual([{ type: "revealed", card: "mustard", holder: 0 }]);
    expect(named.choices(0)).toEqual(["move"]);
  });

  it("is drawn once, until all 24 are shuffled again", () => {
    const table = given({ phase: "clue", cluesLeft: ["rope", "hall"] });
    const drawn = (clue) => ({ type: "clueDrawn", seat: 0, clue });
    expect(table.violation(drawn("plum"))).toBe("clue-repeated");
    expect(table.after(drawn("rope")).context.cluesLeft).toEqual(["hall"]);
    expect(draws("hall").context.cluesLeft).toEqual(CLUES);
    expect(new Set(CLUES).size).toBe(24);
  });
});

describe("who sees what", () => {
  const seenBy = ({ state }, event) =>
    [0, 1, 2, null].map((viewer) => cluedoRules.redact(state, event, viewer));

  it("shows each hand to its owner, and the envelope to nobody", () => {
    seenBy(given({ phase: "deal" }), DEALT).forEach((seen, viewer) => {
      const hands = DEALT.hands.map((hand, seat) => (seat === viewer ? hand : Array(6).fill(null)));
      expect(seen).toEqual({ ...DEALT, hands, envelope: null });
    });
  });

  it("shows a refuter's card to those two only", () => {
    const asked = entered("hall").when(0, suggest("plum", "wrench"));
    const seen = seenBy(asked, { type: "refuted", seat: 2, card: "hall" });
    expect(seen.map(({ card }) => card)).toEqual(["hall", null, "hall", null]);
  });

  it("shows an accusation to all, and the envelope to a wrong accuser alone", () => {
    const [wrong] = given().when(0, WRONG).events;
    expect(seenBy(given(), wrong)).toStrictEqual([
      { ...wrong, envelope: ENVELOPE },
      wrong,
      wrong,
      wrong,
    ]);
    const [right] = given().when(0, RIGHT).events;
    expect(seenBy(given(), right)).toStrictEqual([right, right, right, right]);
  });
});
