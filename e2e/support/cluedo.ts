// How a test makes each kind of Cluedo move on an English page, by roles and names alone.
import { CARDS, type Card, type CluedoEvent } from "@parlour/cluedo";
import { untilReady } from "@parlour/tools/patience";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Company } from "./company";

export const SUSPECTS = [
  "Miss Scarlett",
  "Colonel Mustard",
  "Mrs White",
  "Reverend Green",
  "Mrs Peacock",
  "Professor Plum",
];
export const WEAPONS = ["Candlestick", "Dagger", "Lead pipe", "Revolver", "Rope", "Wrench"];
export const ROOMS = [
  "Kitchen",
  "Ballroom",
  "Conservatory",
  "Billiard room",
  "Library",
  "Study",
  "Hall",
  "Lounge",
  "Dining room",
];

/** What the prompt says when each decision is put to a player. */
export const PROMPTS = {
  roll: /^Your turn: /,
  name: /^Name a card/,
  move: /^You rolled \d+: choose/,
  suggest: /^Who did it/,
  refute: /^Show .* one card/,
  finish: /^End your turn|^Nobody could refute you|showed you a card/,
};
export type Decision = keyof typeof PROMPTS;

/** How a player works a control: by mouse, unless a test gives a finger or the keyboard. */
export type Press = (control: Locator) => Promise<void>;

export class CluedoPlayer {
  constructor(
    readonly page: Page,
    readonly press: Press = (control) => control.click(),
  ) {}

  get prompt() {
    return this.page.getByRole("status", { name: "Now" });
  }

  get gameOver() {
    return this.page.getByRole("region", { name: "Game over" });
  }

  /** The lit squares and rooms on the board, the rooms first. */
  get destinations() {
    return this.page.getByRole("group", { name: "Destinations", exact: true }).getByRole("button");
  }

  get answers() {
    return this.page
      .getByRole("region", { name: "Card to show" })
      .getByRole("button", { disabled: false });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A notebook cell: `owner` is a player's name or "Envelope". On a phone, open its tab first. */
  cell(card: string, owner: string) {
    return this.page.getByRole("button", { name: `${card}, ${owner}:` });
  }

  async hand() {
    const cards = this.page.getByRole("list", { name: "Your cards" }).getByRole("img");
    await expect(cards.first()).toBeVisible();
    return namesOf(cards);
  }

  /** What this player is asked just now, if anything. It does not wait. */
  async decision(): Promise<Decision | undefined> {
    const text = (await this.prompt.textContent()) ?? "";
    return (Object.keys(PROMPTS) as Decision[]).find((decision) => PROMPTS[decision].test(text));
  }

  /** Presses the control that sends a command, and waits until it has gone from the page. */
  async send(control: Locator) {
    const element = await control.elementHandle();
    // Playwright would wait by itself, but in longer steps, and a game has many moves.
    await untilReady(control);
    await this.press(control);
    await element.waitForElementState("hidden");
  }

  roll() {
    return this.send(this.button("Roll the dice"));
  }

  takePassage() {
    return this.send(this.button("Passage"));
  }

  nameCard() {
    return this.send(
      this.page.getByRole("region", { name: "Card to name" }).getByRole("button").first(),
    );
  }

  /** From the list, which serves every screen: into a room, or else as near to one as may be. */
  async move() {
    await this.press(this.button("All destinations"));
    await this.send(
      this.page.getByRole("group", { name: "All destinations" }).getByRole("button").first(),
    );
  }

  async choose(...cards: string[]) {
    for (const name of cards) await this.press(this.page.getByRole("radio", { name, exact: true }));
  }

  async suggest(suspect: string, weapon: string) {
    await this.choose(suspect, weapon);
    await this.send(this.button("Suggest"));
  }

  refute() {
    return this.send(this.answers.first());
  }

  endTurn() {
    return this.send(this.button("End turn"));
  }

  /** Up to the question "are you sure?". Nothing has been sent yet. */
  async writeAccusation(cards: string[]) {
    await this.press(this.button("Accuse…"));
    await this.choose(...cards);
    await this.press(this.button("Accuse"));
  }

  /** Possible at `roll`, `suggest` and `finish`. */
  async accuse(cards: string[]) {
    await this.writeAccusation(cards);
    await this.send(this.button("Yes, accuse"));
  }

  /** Makes some plain move for a decision. It never accuses. */
  play(decision: Decision) {
    return {
      roll: () => this.roll(),
      name: () => this.nameCard(),
      move: () => this.move(),
      suggest: () => this.suggest("Professor Plum", "Rope"),
      refute: () => this.refute(),
      finish: () => this.endTurn(),
    }[decision]();
  }
}

/** A card's name on the page, from its id. */
export function titleOf(card: Card) {
  return [...SUSPECTS, ...WEAPONS, ...ROOMS][CARDS.indexOf(card)];
}

/** A seat's own game events from the deal on, at a table where nothing else has happened since. */
export async function eventsSeenBy({ guests, table }: Company, seat: number) {
  const entries = await guests[seat].api.table.entries.query({ table, after: 0 });
  const events = entries.map(({ event }) => event as CluedoEvent);
  return events.slice(events.findIndex(({ type }) => type === "dealt"));
}

export function namesOf(elements: Locator) {
  return elements.evaluateAll((all) => all.map((each) => each.getAttribute("aria-label") ?? ""));
}

/** Waits until one of the players is asked something. Gives nothing once the game is over. */
export async function nextDecision(players: CluedoPlayer[]) {
  let next: { player: CluedoPlayer; decision: Decision } | undefined;
  const isSettled = async () => {
    for (const player of players) {
      const decision = await player.decision();
      if (decision) next = { player, decision };
    }
    return next !== undefined || players[0].gameOver.isVisible();
  };
  await expect.poll(isSettled, { intervals: [20, 50, 100] }).toBe(true);
  return next;
}

/** The suspect, weapon and room that are in none of the hands, when every seat has a page. */
export function solutionOf(hands: string[][]) {
  return [SUSPECTS, WEAPONS, ROOMS].map((kind) =>
    kind.find((card) => !hands.flat().includes(card)),
  );
}
