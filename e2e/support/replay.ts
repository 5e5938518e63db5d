// The replay viewer on an English page, and records for it to open.
import { seededRandom, selfPlay, writeRecord } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { expect, type Page } from "@playwright/test";

/** The same finished game every time. */
export function playedRecord(id: GameId, names = ["Ann", "Bob", "Cy"]) {
  const game = GAMES[id];
  const bots = names.map(() => game.bots.medium);
  const { events } = selfPlay(game, game.defaults, bots, seededRandom(5));
  return writeRecord(
    id,
    game.defaults,
    names.map((name) => ({ name })),
    events,
  );
}

export class ReplayViewer {
  constructor(readonly page: Page) {}

  get scrubber() {
    return this.page.getByRole("slider", { name: "Moment" });
  }

  get moves() {
    return this.page.getByRole("log", { name: "Moves" });
  }

  get review() {
    return this.page.getByRole("region", { name: "Review", exact: true });
  }

  get gameOver() {
    return this.page.getByRole("region", { name: "Game over" });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name });
  }

  /** Answers the file picker that this button opens. Anything but bytes is saved as JSON. */
  async choose(content: unknown, button = /^Choose (a record|another) file$/) {
    const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.getByRole("button", { name: button }).click(),
    ]);
    await picker.setFiles({ name: "game.json", mimeType: "application/json", buffer });
  }

  async open(record: unknown, query = "") {
    await this.page.goto(`/replay/${query}`);
    await this.choose(record);
    await expect(this.page.getByRole("button", { name: /^View: / })).toBeVisible();
  }

  async viewAs(name: string) {
    await this.page.getByRole("button", { name: /^View: / }).click();
    await this.page
      .getByRole("group", { name: /^View: / })
      .getByRole("button", { name })
      .click();
  }

  expectAt(at: number) {
    return expect(this.scrubber).toHaveValue(String(at));
  }
}
