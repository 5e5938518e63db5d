import { spareCount } from "./spares";

/** In turn order. */
export const SUSPECTS = ["scarlett", "mustard", "white", "green", "peacock", "plum"] as const;
export const WEAPONS = ["candlestick", "dagger", "pipe", "revolver", "rope", "wrench"] as const;
export const ROOMS = [
  "kitchen",
  "ballroom",
  "conservatory",
  "billiard",
  "library",
  "study",
  "hall",
  "lounge",
  "dining",
] as const;
export const CARDS = [...SUSPECTS, ...WEAPONS, ...ROOMS] as const;

export type Suspect = (typeof SUSPECTS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Room = (typeof ROOMS)[number];
export type Card = Suspect | Weapon | Room;

/** One card of each kind: a suggestion, an accusation or the envelope. */
export interface Triple {
  readonly suspect: Suspect;
  readonly weapon: Weapon;
  readonly room: Room;
}

export const KINDS = ["suspect", "weapon", "room"] as const;
export type Kind = (typeof KINDS)[number];

export const CARDS_OF: Readonly<Record<Kind, readonly Card[]>> = {
  suspect: SUSPECTS,
  weapon: WEAPONS,
  room: ROOMS,
};

/** The clues for which the roller names any card of one kind. */
export const OPEN_CLUES = { anySuspect: "suspect", anyWeapon: "weapon", anyRoom: "room" } as const;
export type OpenClue = keyof typeof OPEN_CLUES;
export const CLUES = [...CARDS, "anySuspect", "anyWeapon", "anyRoom"] as const;
export type Clue = (typeof CLUES)[number];

export function isOpenClue(clue: Clue): clue is OpenClue {
  return clue in OPEN_CLUES;
}

/** The cards that a clue can turn up. */
export function cardsNamedBy(clue: Clue): readonly Card[] {
  return isOpenClue(clue) ? CARDS_OF[OPEN_CLUES[clue]] : [clue];
}

export function kindOf(card: Card): Kind {
  if (CARDS_OF.suspect.includes(card)) return "suspect";
  return CARDS_OF.weapon.includes(card) ? "weapon" : "room";
}

export function cardsOf({ suspect, weapon, room }: Triple): [Suspect, Weapon, Room] {
  return [suspect, weapon, room];
}

/** Just the three cards of something that has them among its fields. */
export function tripleOf({ suspect, weapon, room }: Triple): Triple {
  return { suspect, weapon, room };
}

/** The cards outside the envelope and the spares go round from seat 0, so early seats may hold one more. */
export function handSizes(seats: number): number[] {
  const dealt = CARDS.length - KINDS.length - spareCount(seats);
  return Array.from({ length: seats }, (_, seat) => Math.ceil((dealt - seat) / seats));
}
