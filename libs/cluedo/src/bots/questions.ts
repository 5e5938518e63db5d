import { itemAt, type Seat } from "@parlour/engine";
import { CARDS, SUSPECTS, WEAPONS, type Room, type Triple } from "../cards";
import { indexOfSingle, KIND_SETS, singlesIn, sizeOf, type CardSet } from "../deduction/card-sets";
import { envelopeOf } from "../deduction/holdings";
import type { Possibility, World } from "./beliefs";

export interface Question extends Triple {
  /** How many bits its answer is expected to tell of the suspect, the weapon and the room. */
  readonly bits: number;
}

/** Worlds laid flat, as every suggestion in every room is tried against each. */
export interface Panel {
  readonly chances: Float64Array;
  /** For each world and card, how many seats answer before its holder; `nobody` if none will. */
  readonly waits: Uint8Array;
  readonly nobody: number;
  /** For each world, the three cards in its envelope. */
  readonly envelopes: Uint8Array;
  /** For each world, the spares not yet seen. Empty if there are none. */
  readonly unseen: readonly CardSet[];
}

const KIND_COUNT = KIND_SETS.length;

/** About `size` worlds that stand for all of them. */
export function panelOf(worlds: readonly Possibility[], seat: Seat, size: number): Panel {
  const kept: Possibility[] = [];
  let owed = 0.5;
  for (const world of worlds) {
    owed += world.chance * size;
    if (owed >= 1) kept.push({ ...world, chance: Math.floor(owed) / size });
    owed %= 1;
  }

  const { seats } = itemAt(worlds, 0);
  const nobody = seats - 1;
  const waits = new Uint8Array(kept.length * CARDS.length).fill(nobody);
  const envelopes = new Uint8Array(kept.length * KIND_COUNT);
  kept.forEach(({ deal }, world) => {
    for (let wait = 0; wait < nobody; wait++) {
      for (let left = deal[(seat + 1 + wait) % seats] ?? 0; left !== 0; left &= left - 1) {
        waits[world * CARDS.length + indexOfSingle(left & -left)] = wait;
      }
    }
    envelopes.set(singlesIn(envelopeOf(deal)).map(indexOfSingle), world * KIND_COUNT);
  });
  const chances = Float64Array.from(kept, ({ chance }) => chance);
  const unseen = kept.map((world) => world.unseen).filter((spares) => spares !== 0);
  return { chances, waits, nobody, envelopes, unseen };
}

/** Every suggestion that can be made in a room. */
export function questionsIn(room: Room, panel: Panel): Question[] {
  // An answer is a seat and the kind of card that it shows, or else silence and any spare seen.
  const silences = panel.unseen.length > 0 ? CARDS.length : 1;
  const joint = new Float64Array((panel.nobody * KIND_COUNT + silences) * CARDS.length);
  const doubt = doubtAfter(panel, null, joint);
  return SUSPECTS.flatMap((suspect) =>
    WEAPONS.map((weapon) => {
      const asked = [suspect, weapon, room].map((card) => CARDS.indexOf(card));
      return { suspect, weapon, room, bits: Math.max(0, doubt - doubtAfter(panel, asked, joint)) };
    }),
  );
}

/** The entropy left in the envelope's three cards, on average, once the answer is known. */
function doubtAfter(panel: Panel, asked: readonly number[] | null, joint: Float64Array): number {
  const { chances, waits, nobody, envelopes, unseen } = panel;
  const cards = CARDS.length;
  const [suspect = 0, weapon = 0, room = 0] = asked ?? [];
  joint.fill(0);
  const add = (world: number, answer: number, chance: number): void => {
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      const cell = answer * cards + (envelopes[world * KIND_COUNT + kind] ?? 0);
      joint[cell] = (joint[cell] ?? 0) + chance;
    }
  };

  for (let world = 0; world < chances.length; world++) {
    const forSuspect = waits[world * cards + suspect] ?? nobody;
    const forWeapon = waits[world * cards + weapon] ?? nobody;
    const forRoom = waits[world * cards + room] ?? nobody;
    const wait = asked ? Math.min(forSuspect, forWeapon, forRoom) : nobody;
    const chance = chances[world] ?? 0;
    if (wait === nobody) {
      const spares = asked ? (unseen[world] ?? 0) : 0;
      if (spares === 0) add(world, nobody * KIND_COUNT, chance);
      for (let left = spares; left !== 0; left &= left - 1) {
        add(world, nobody * KIND_COUNT + indexOfSingle(left & -left), chance / sizeOf(spares));
      }
      continue;
    }
    const choices =
      Number(forSuspect === wait) + Number(forWeapon === wait) + Number(forRoom === wait);
    if (forSuspect === wait) add(world, wait * KIND_COUNT, chance / choices);
    if (forWeapon === wait) add(world, wait * KIND_COUNT + 1, chance / choices);
    if (forRoom === wait) add(world, wait * KIND_COUNT + 2, chance / choices);
  }

  let doubt = 0;
  for (let start = 0; start < joint.length; start += cards) {
    let total = 0;
    for (let cell = start; cell < start + cards; cell++) {
      const chance = joint[cell] ?? 0;
      if (chance > 0) doubt -= chance * Math.log2(chance);
      total += chance;
    }
    if (total > 0) doubt += total * Math.log2(total / KIND_COUNT);
  }
  return doubt;
}

/** Every suggestion in a room, weighed as closely as `hard` does when it is about to make one. */
export function weighQuestions(worlds: readonly World[], seat: Seat, room: Room): Question[] {
  return questionsIn(room, panelOf(worlds, seat, 1000));
}
