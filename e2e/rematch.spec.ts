import type { Locator, Page } from "@playwright/test";
import { Company } from "./support/company";
import { button, chooseFromMenu, logLines, prompt, region, sayInChat } from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const THREE = ["Ann", "Bob", "Cy"];

const ending = (page: Page) => region(page, "Game over");
const answers = (page: Page) => page.getByRole("list", { name: "Answers" }).getByRole("listitem");
const score = (within: Page | Locator) =>
  within.getByRole("group", { name: "The evening’s score" });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** A game of Cluedo that is over, with a page for each of these seats and a television. */
async function afterAGame({ parlour, visitor }, seats: number[]) {
  const company = await Company.start(parlour, { game: "cluedo" }, THREE);
  await company.finish();
  const pages: Page[] = await Promise.all([
    ...seats.map(async (seat) => company.open(await visitor(), seat)),
    company.open(await visitor(), 0, `${company.path}?tv`),
  ]);
  for (const page of pages) await expect(ending(page)).toBeVisible();
  const nextPath = async () => `/t/${(await company.view()).rematch}`;
  return { company, pages, nextPath };
}

test("all accept, on terms that they have seen, and go on together", async ({
  parlour,
  visitor,
}) => {
  const { company, pages, nextPath } = await afterAGame({ parlour, visitor }, [0, 1, 2]);
  const [ann, bob, cy, tv] = pages;
  await expect(score(ann)).toBeHidden();
  await ann.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(ann, "Share").click();
  await expect(ann.getByText("The link to the replay is copied.")).toBeVisible();
  expect(await ann.evaluate(() => navigator.clipboard.readText())).toBe(
    `${parlour.url}/replay/${company.table}`,
  );
  await link(cy, "Replay").click();
  await company.guests[1].api.session.rename.mutate({ name: "Robert" });
  await button(ann, "Rematch").click();
  await expect(bob).toHaveTitle(/Rematch\?/);
  await button(bob, "Accept").click();
  for (const page of [ann, bob, tv]) {
    await expect(answers(page)).toHaveText(["Cy: yet to answer", "Ann: asked", "Robert: accepted"]);
  }
  await expect(ending(tv)).toContainText(/It was .*Ann asks for a rematch/);

  await button(ann, "Change the terms or the seats").click();
  await ann.getByRole("radio", { name: "1 day" }).check();
  await button(ann, "Done").click();
  await expect(ending(bob)).toContainText("The terms have changed.1 day a decision");
  await expect(answers(tv).last()).toHaveText("Robert: yet to answer");

  await link(cy, "See the offer").click();
  await button(cy, "Accept").click();
  await cy.getByRole("tab", { name: "Chat" }).click();
  await sayInChat(cy, "Come on");
  await ann.getByRole("tab", { name: "Chat" }).click();
  await ann.getByText("Come on").click();
  await ann.getByRole("switch", { name: /^Mute/ }).click();

  const next = await nextPath();
  await bob.goto(next);
  await expect(bob).toHaveURL(company.path);
  await button(bob, "Accept").click();
  for (const page of [ann, bob, cy]) await expect(page).toHaveURL(next);
  await expect(tv).toHaveURL(`${next}?tv`);

  await company.guests[2].api.table.say.mutate({ table: next.slice(3), text: "Good luck" });
  await ann.getByRole("tab", { name: "Chat" }).click();
  await expect(ann.getByText("1 line is muted.")).toBeVisible();
  await button(bob, "Show a card for me").click();
  await expect
    .poll(async () => {
      const { seats } = await company.host.get.query({ table: next.slice(3) });
      return seats.filter(({ autoAnswer }) => autoAnswer).map(({ name }) => name);
    })
    .toEqual(["Robert"]);

  await expect(score(tv)).toContainText("Wins after 1 game:");
  await company.host.abandon.mutate({ table: next.slice(3) });
  for (const page of [bob, tv]) {
    await expect(score(ending(page))).toContainText(/Wins after 1 game:.*Robert [01]/);
  }
});

test("an offer is withdrawn, the next one closes, and a third goes on with bots", async ({
  parlour,
  visitor,
}) => {
  const { company, pages, nextPath } = await afterAGame({ parlour, visitor }, [0, 1]);
  const [ann, bob, tv] = pages;
  await button(ann, "Rematch").click();
  await expect(button(bob, "Accept")).toBeVisible();
  await button(ann, "Withdraw").click();
  for (const page of pages) await expect(ending(page)).toContainText("was withdrawn");
  await expect(button(bob, "Accept")).toBeHidden();

  await button(bob, "Ask again").click();
  await expect(ending(tv)).toContainText("Bob asks for a rematch.");
  await company.guests[1].api.table.abandon.mutate({ table: (await company.view()).rematch });
  for (const page of pages) await expect(ending(page)).toContainText("has closed");

  await button(ann, "Ask again").click();
  await button(bob, "Decline").click();
  for (const page of pages) {
    await expect(answers(page)).toHaveText(["Cy: yet to answer", "Ann: asked", "Bob: declined"]);
  }
  await expect(tv).toHaveURL(`${company.path}?tv`);
  const next = await nextPath();
  await button(ann, "Go on without them").click();
  await expect(ann.getByRole("dialog")).toContainText("without Cy and Bob");
  await button(ann, "Start").click();
  await expect(ann).toHaveURL(next);
  await expect(tv).toHaveURL(`${next}?tv`);
  await expect(ending(bob)).toContainText("The rematch has begun without you.");
  await expect(link(bob, "Watch the rematch")).toHaveAttribute("href", next);

  await button(bob, "Ask again").click();
  await expect(ending(bob)).toContainText("You have asked for a rematch.");
  expect(await nextPath()).not.toBe(next);
});

test("six seats fit a small phone, and a change of mind starts the game", async ({
  parlour,
  visitor,
}) => {
  const names = ["Alexander", "Alexandra", "Alexandrina", "Alexis", "Alexei", "Alexa"];
  const company = await Company.start(parlour, { game: "nox" }, names);
  const { table, guests, host } = company;
  await host.abandon.mutate({ table });
  const phone = await company.open(await visitor({ viewport: { width: 375, height: 553 } }), 1);
  await expect(prompt(phone)).toHaveText("The game is over.");
  await expect(phone.getByRole("img", { name: "to move" })).toHaveCount(0);
  const spectator = await visitor();
  await spectator.goto(company.path);

  const { table: next } = await host.rematch.mutate({ table });
  await expect(answers(phone)).toHaveCount(6);
  for (const part of [answers(phone).first(), button(phone, "Decline")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectSoundScreen(phone);
  for (const { api } of guests.slice(2)) await api.table.rematch.mutate({ table });
  await button(phone, "Decline").click();
  await expect(prompt(phone)).toHaveText("You have declined the rematch.");
  await expect(prompt(spectator)).toHaveText("Waiting for the host to start the rematch.");

  await button(phone, "Accept after all").click();
  await expect(phone).toHaveURL(`/t/${next}`);
  await link(spectator, "Watch the rematch").click();
  await expect(spectator).toHaveURL(`/t/${next}`);
});

test("the asker makes room, and a friend who came late joins in", async ({ parlour, visitor }) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob", "Cy"], 3);
  const { table, host, guests } = company;
  await host.abandon.mutate({ table });
  const [ann, cy] = await Promise.all([0, 2].map(async (at) => company.open(await visitor(), at)));
  const dan = await visitor({ viewport: { width: 375, height: 553 } });
  await dan.goto(company.path);
  await button(ann, "Rematch").click();
  await button(cy, "Accept").click();
  await expect(answers(dan)).toHaveCount(6);
  await expect(button(dan, "Join in")).toBeHidden();

  await button(ann, "Change the terms or the seats").click();
  await button(ann, "Remove Cy").click();
  await ann.getByRole("switch", { name: /^Do not let them back/ }).click();
  await button(ann, "Remove").click();
  await expect(ending(cy)).toContainText("The host has removed you for good.");
  await expect(ending(cy).getByRole("button", { name: /Accept|Join in/ })).toHaveCount(0);

  await button(dan, "Join in").click();
  await dan.getByRole("textbox", { name: "Your name" }).fill("Dan");
  await button(dan, "Take a seat").click();
  await expect(answers(ann).filter({ hasText: "Dan" })).toHaveText("Dan: accepted");
  const { table: next } = await guests[1].api.table.rematch.mutate({ table });
  for (const page of [ann, dan]) await expect(page).toHaveURL(`/t/${next}`);
  await expect(link(cy, "Watch the rematch")).toBeVisible();
  await expect(button(cy, "Ask again")).toBeHidden();
});

test("a player and then a host are nudged, and the game goes on without them", async ({
  parlour,
  visitor,
}) => {
  const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const [ann, bob] = await Promise.all([0, 1].map(async (at) => company.open(await visitor(), at)));
  await expect(prompt(ann)).toHaveText("Your turn: pick a card");
  await expect(prompt(bob)).toHaveText("Ann is to play");
  await company.advance(61_000);
  await button(bob, "Nudge").click();
  await button(ann, "I am still here").click();
  await expect(bob.getByText("Ann is still thinking.")).toBeVisible();
  await company.advance(301_000);
  await button(bob, "Let a bot stand in").click();
  await expect(prompt(bob)).toHaveText("Your turn: pick a card");

  await chooseFromMenu(ann, "Pause the game");
  await button(ann, "Take my seat back").click();
  await expect(logLines(bob).last()).toHaveText("Ann is back.");
  await company.advance(61_000);
  await button(bob, "Nudge").click();
  await expect(ann.getByRole("alert").filter({ hasText: "take your role" })).toBeVisible();
  await company.advance(61_000);
  await button(bob, "Become the host").click();
  await button(bob, "Resume the game").click();
  await expect(logLines(ann).last()).toHaveText("The game goes on.");
  await expect(logLines(ann).nth(-2)).toHaveText("Bob is now the host.");
  await expect(ann.getByRole("img", { name: "host" })).toHaveCount(1);
});
