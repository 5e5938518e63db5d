import { cluedoRules } from "@parlour/cluedo";
import { Timeline } from "@parlour/engine";

export const NAMES = ["Аня", "Bob", "Cy"];

export const DEAL = {
  type: "dealt",
  pawns: ["scarlett", "mustard", "peacock"],
  hands: [
    ["scarlett", "mustard", "candlestick", "kitchen", "ballroom", "conservatory"],
    ["white", "green", "dagger", "wrench", "billiard", "library"],
    ["peacock", "pipe", "revolver", "study", "lounge", "dining"],
  ],
  envelope: { suspect: "plum", weapon: "rope", room: "hall" },
  weapons: {
    candlestick: "kitchen",
    dagger: "ballroom",
    pipe: "study",
    revolver: "hall",
    rope: "lounge",
    wrench: "dining",
  },
};

/** The moment after the deal and these events. They are not checked, so a walk may be one leap. */
export function momentAfter(events, viewer) {
  const setup = { options: { clueCards: true, stayToSuggest: false }, seats: 3 };
  const course = new Timeline(cluedoRules, setup, [DEAL, ...events]).seenBy(viewer);
  return { ...course, at: course.events.length, viewer, seats: NAMES.map((name) => ({ name })) };
}

export const rolls = (seat, dice = [3, 4]) => ({ type: "rolled", seat, dice });
export const enters = (seat, room) => [rolls(seat), { type: "moved", seat, path: [room] }];
export const suggests = (seat, suspect, weapon, room) => [
  ...enters(seat, room),
  { type: "suggested", seat, suspect, weapon, room },
];
export const passes = (seat) => ({ type: "passed", seat });
export const shows = (seat, card) => ({ type: "refuted", seat, card });
export const ends = (seat) => ({ type: "turnEnded", seat });
export const accuses = (seat, suspect, weapon, room) => ({
  type: "accused",
  seat,
  suspect,
  weapon,
  room,
  correct: suspect === "plum" && weapon === "rope" && room === "hall",
});
