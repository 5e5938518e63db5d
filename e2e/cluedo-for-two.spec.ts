import { SUSPECTS, WEAPONS } from "@parlour/cluedo";
import type { Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, namesOf, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { playedRecord, ReplayViewer } from "./support/replay";
import { logLines } from "./support/site";
import { PLAYERS_SCREENS, screensOf } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { ALIKE_NAMES, sweep } from "./support/sweep";
import { expect, test } from "./support/test";

const spares = (page: Page) =>
  page.getByRole("list", { name: "Spares" }).first().getByRole("listitem");

/** Plays on until a suggestion must go unanswered, and makes it. Gives the seat and its spare. */
async function goUnanswered(company: Company) {
  for (;;) {
    const seat = await company.playUntil("suggest");
    const [{ hands }] = await eventsSeenBy(company, 1 - seat);
    const room = (await eventsSeenBy(company, seat)).findLast(({ type }) => type === "moved");
    const { version, legal } = await company.awaited();
    const isFree = (card) => !hands[1 - seat].includes(card);
    const [suspect, weapon] = [SUSPECTS.find(isFree), WEAPONS.find(isFree)];
    const hasEntered = legal.some(({ type }) => type === "endTurn");
    if (hasEntered && isFree(room.path.at(-1))) {
      const command = { type: "suggest", suspect, weapon } as const;
      await company.guests[seat].api.table.act.mutate({
        table: company.table,
        id: "ask",
        version,
        command,
      });
      return { seat, card: titleOf((await eventsSeenBy(company, seat)).at(-1).card) };
    }
    // Wandering at random, so as not to keep to the opponent's rooms.
    await company.move(hasEntered ? "endTurn" : "roll");
    while (!(await company.awaited()).legal.some(({ type }) => type === "suggest")) {
      const { you, version, legal } = await company.awaited();
      const rooms = legal.filter((each) => each.type === "move" && !Array.isArray(each.to));
      const command = rooms[version % rooms.length] ?? legal[version % legal.length];
      if (command.type !== "move") await company.move();
      else
        await company.guests[you].api.table.act.mutate({
          table: company.table,
          id: `w${version}`,
          version,
          command,
        });
    }
  }
}

test("with two at the table, everyone sees a spare looked at, and one sees which", async ({
  visitor,
  parlour,
}) => {
  const names = ["Ann", "Bob"];
  const company = await Company.start(parlour, { game: "cluedo" }, names);
  const { seat, card } = await goUnanswered(company);
  const looker = new CluedoPlayer(await company.open(await visitor(), seat));
  const other = await company.open(await visitor(), 1 - seat);
  const spectator = await visitor();
  await spectator.goto(company.path);

  expect(await looker.hand()).toHaveLength(7);
  await expect(looker.prompt).toContainText(new RegExp(`look at a spare: (the )?${card}`, "i"));
  await expect(spares(looker.page).first()).toHaveAccessibleName(
    `Spare 1, ${card}, seen by: ${names[seat]}`,
  );
  await expect(looker.cell(card, "Spares")).toHaveAccessibleName(/: yes/);
  await expectSoundScreen(looker.page);
  for (const page of [other, spectator]) {
    await expect(logLines(page).last()).toHaveText(/looked at the first spare\.$/);
    expect(await namesOf(spares(page))).toEqual([
      `Spare 1, seen by: ${names[seat]}`,
      ...[2, 3, 4].map((place) => `Spare ${place}, seen by nobody`),
    ]);
  }

  await company.finish();
  const turnedUp = looker.gameOver.getByRole("list", { name: "Spares" }).getByRole("listitem");
  await expect(turnedUp).toHaveCount(4);
  await expect(turnedUp.first()).toHaveAccessibleName(card);
});

test("the spares and a hand of seven fit every screen", async ({ visitor, parlour }) => {
  const terms = { game: "cluedo", help: "odds", turnSeconds: 600 } as const;
  const company = await Company.start(parlour, terms, ALIKE_NAMES.slice(2, 4));
  const { seat } = await goUnanswered(company);
  const page = await company.open(await visitor({ locale: "ru", hasTouch: true }), seat);
  const row = page.locator("ol[aria-label='Запас'] > li");
  await expect(row).toHaveCount(4);
  await sweep(page, "cluedo-two", screensOf(PLAYERS_SCREENS, 1, 0), {
    needed: [row, page.locator("[data-deciding=prompt]").locator("[role=status], button")],
    controls: page.locator(":is(a, button, input):not([data-frame] *)"),
  });
});

test("a record for two is replayed and reviewed, and refused without its look", async ({
  visitor,
}) => {
  const record = playedRecord("cluedo", ["Ann", "Bob"]);
  const look = record.events.findIndex(({ type }) => type === "peeked");
  const viewer = new ReplayViewer(await visitor());
  await viewer.page.goto("/replay/");
  await viewer.choose({ ...record, events: record.events.toSpliced(look, 1) });
  await expect(viewer.page.getByText(/must look at the next spare/).first()).toBeVisible();

  await viewer.open(record, `?at=${look + 1}`);
  await expect(viewer.moves.locator("[aria-current]")).toContainText("looked at the first spare.");
  await expect(spares(viewer.page)).toHaveCount(4);
  await viewer.button("To the end").click();
  await viewer.button("Review").first().click();
  await expect(viewer.review).toContainText("Solutions still possible");
});
