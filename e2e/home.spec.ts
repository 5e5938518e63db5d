import { seededRandom } from "@parlour/engine";
import { GAMES } from "@parlour/games";
import { Company } from "./support/company";
import { button, expectSoundAtBothSizes, prompt, region } from "./support/site";
import { PHONE } from "./support/sizes";
import { expect, test } from "./support/test";

test("one click on a first visit starts a game against bots, listed only by choice", async ({
  visitor,
  parlour,
}) => {
  const page = await visitor();
  await page.goto("/");
  await expect(region(page, "Live now")).toContainText("Nobody is playing");
  await expectSoundAtBothSizes(page);

  await region(page, "Nox").getByRole("button", { name: "Play against bots" }).dblclick();
  await expect(prompt(page)).toHaveText(/Your turn/);
  const listed = async () => {
    const { tables } = await parlour.api.table.list.query({ shelf: "live" });
    return tables.map(({ seats }) => seats.map(({ bot }) => bot));
  };
  expect(await listed()).toEqual([]);
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Show on the home page" }).click();
  await expect.poll(listed).toEqual([[undefined, "beginner", "beginner"]]);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Home" }).click();
  await region(page, "Waiting for you")
    .getByRole("link", { name: /Your move/ })
    .click();
  await expect(prompt(page)).toHaveText(/Your turn/);

  await page.goto("/");
  await region(page, "Nox").getByRole("button", { name: "Play against bots" }).click();
  await expect.poll(listed).toHaveLength(2);
});

/** Plays Nox as `medium` would, until a game is won. Gives its table. */
async function beatBeginner({ api }) {
  const { table } = await api.table.create.mutate({ game: "nox" });
  await api.table.sit.mutate({ table });
  await api.table.addBot.mutate({ table, level: "beginner" });
  await api.table.start.mutate({ table });
  const entries = [];
  for (;;) {
    const { status, legal, options, version } = await api.table.get.query({ table });
    if (status === "finished") {
      const { tables } = await api.table.list.query({ shelf: "played" });
      return tables[0].winners.includes(0) ? table : beatBeginner({ api });
    }
    if (legal.length === 0) continue;
    entries.push(...(await api.table.entries.query({ table, after: entries.length })));
    const events = entries.filter(({ kind }) => kind === "game").map(({ event }) => event);
    const sight = { seat: 0, options, events, legal };
    const command = GAMES.nox.bots.medium.choose(sight, seededRandom(version));
    await api.table.act.mutate({ table, id: `move-${version}`, version, command });
  }
}

test("a quick game's options are remembered, and a win offers the next level", async ({
  visitor,
  parlour,
}) => {
  const page = await visitor();
  await page.goto("/");
  const box = region(page, "Cluedo");
  await box.getByRole("button", { name: "Options" }).click();
  for (const name of ["Medium", "5", "Mrs White", "Odds"]) {
    await page.getByRole("radio", { name, exact: true }).check();
  }
  await page.getByRole("switch", { name: "Stay and suggest" }).click();
  await expectSoundAtBothSizes(page);
  await page.reload();
  await box.getByRole("button", { name: "Play against bots" }).click();
  const viewHere = async () => {
    await expect(prompt(page)).toBeVisible();
    return parlour.api.table.get.query({ table: page.url().split("/").at(-1) });
  };
  const { seats, ...terms } = await viewHere();
  expect(terms).toMatchObject({ help: "odds", options: { stayToSuggest: true } });
  expect(seats.map(({ bot, suspect }) => bot ?? suspect).sort()).toEqual([
    ...Array(4).fill("medium"),
    "white",
  ]);

  const ann = await parlour.guest("Ann");
  const table = await beatBeginner(ann);
  await page.context().addCookies([{ name: "parlour", value: ann.token, url: parlour.url }]);
  await page.goto(`/t/${table}`);
  await expectSoundAtBothSizes(page);
  await button(page, "Try easy bots next").click();
  await expect(page).not.toHaveURL(new RegExp(table));
  expect((await viewHere()).seats.map(({ bot }) => bot)).toEqual([undefined, "easy"]);
  await page.goto("/");
  await expect(region(page, "Nox")).toContainText("Level: easy");
});

test.describe(() => {
  test.use({ botPause: 600_000 });

  test("a Russian browser watches bots with Russian names, and can switch language", async ({
    visitor,
  }) => {
    const page = await visitor({ locale: "ru-RU" });
    await page.goto("/");
    await region(page, "Клац!").getByRole("button", { name: "Правила" }).click();
    await expect(page.getByRole("dialog", { name: "Как играть в «Клац!»" })).toContainText("150");
    await page.keyboard.press("Escape");

    await region(page, "Клац!").getByRole("button", { name: "Настройки" }).click();
    await button(page, "Смотреть игру ботов").click();
    await expect(page.getByRole("status", { name: "Сейчас" })).toContainText("Саша");
    await button(page, "English").click();
    await page.reload();
    await expect(prompt(page)).toHaveText("Саша is to play");
    await expect(button(page, "Live")).toBeVisible();
  });
});

test("the lists hold listed tables and one's own, by game, and Back returns to its place", async ({
  visitor,
  parlour,
}) => {
  for (const number of [1, 2, 3, 4, 5, 6, 7]) {
    await parlour.advance(1_000);
    await Company.gather(parlour, { game: "nox", listed: true }, [`Host ${number}`]);
  }
  const live = await Company.start(parlour, { game: "cluedo", listed: true }, ["Ann", "Bob", "Cy"]);
  const played = await Company.start(parlour, { game: "cluedo", listed: true }, [
    "Di",
    "Ed",
    "Flo",
  ]);
  await played.finish();
  const hidden = await Company.start(parlour, { game: "nox" }, ["Secretive", "Shy"]);
  await (await visitor()).goto(live.path);

  const page = await visitor();
  await page.goto("/");
  const open = region(page, "Open tables");
  await expect(open.getByRole("link")).toHaveCount(6);
  await expect(region(page, "Live now").getByRole("link")).toHaveText([/1 watching.*Ann, Bob, Cy/]);
  const replay = region(page, "Recent replays").getByRole("link");
  await expect(replay).toHaveAttribute("href", `/replay/${played.table}`);
  await expectSoundAtBothSizes(page);

  await open.getByRole("button", { name: "Show all 7" }).click();
  await open.getByRole("link", { name: /Host 1/ }).click();
  await expect(page).toHaveURL(/\/t\//);
  await page.goBack();
  await expect(open.getByRole("link", { name: /Host 1/ })).toBeInViewport();
  await page.getByRole("radio", { name: "Nox" }).check();
  await expect(open.getByRole("link")).toHaveCount(7);
  await expect(region(page, "Live now")).toContainText("Nobody is playing");
  await page.context().setOffline(true);
  await page.getByRole("radio", { name: "Cluedo" }).check();
  await expect(open).toContainText("when the connection is back");
  await page.context().setOffline(false);
  await expect(open).toContainText("No table is open");

  await page.getByRole("radio", { name: "All games" }).check();
  await hidden.open(page, 1, "/");
  await expect(region(page, "Your games").getByRole("link")).toHaveText([/Secretive, Shy/]);
  await played.open(page, 0, "/");
  await expect(region(page, "Your finished games").getByRole("link")).toHaveText([/Nobody won/]);
});

test("Back after a move returns to the games that still wait", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "nox", turnSeconds: 600 }, ["Ann", "Bob"]);
  const { table } = await company.host.create.mutate({ game: "nox" });
  await company.host.sit.mutate({ table });
  await company.host.addBot.mutate({ table, level: "easy" });
  await company.host.start.mutate({ table });

  const page = await company.open(await visitor({ viewport: PHONE }), 0, "/");
  const waiting = region(page, "Waiting for you").getByRole("link");
  await expect(waiting).toHaveCount(2);
  await page.evaluate(() => scrollTo(0, 60));
  await waiting.filter({ hasText: "Bob" }).click();
  await expect(page).toHaveURL(company.path);
  await company.move();
  await page.goBack();
  await expect(region(page, "Your games")).toContainText("To move: Bob");
  await expect(waiting).toBeInViewport({ ratio: 0.9 });
});

test.describe(() => {
  test.use({ expectedNoise: /status of 40[14]/ });

  test("a private link carries a guest to another device, once", async ({ visitor, parlour }) => {
    const company = await Company.start(parlour, { game: "nox" }, ["Ann", "Bob"]);
    const laptop = await company.open(await visitor(), 0, "/");
    await button(laptop, "You play as Ann").click();
    await button(laptop, "Play on another device").click();
    const field = laptop.getByRole("textbox", { name: "Your private link" });
    await expect(field).toHaveValue(/\/device#.+/);
    await expectSoundAtBothSizes(laptop);
    const link = await field.inputValue();

    const phone = await visitor();
    await phone.goto("/");
    await phone.getByRole("button", { name: /You play as/ }).click();
    await button(phone, "Change your name").click();
    await phone.getByRole("textbox", { name: "Your name" }).fill("Somebody else");
    await button(phone, "Save").click();
    await expect(button(phone, "You play as Somebody else")).toBeVisible();

    await phone.goto(link);
    await expect(phone.getByText("You play here as Somebody else.")).toBeVisible();
    await button(phone, "Switch player").click();
    await expect(phone.getByText("It worked. You now play here as Ann.")).toBeVisible();
    await region(phone, "Waiting for you").getByRole("link").click();
    await expect(prompt(phone)).toHaveText(/Your turn/);

    const stranger = await visitor();
    await stranger.goto(link);
    await expect(stranger.getByText("It has expired, or was already used.")).toBeVisible();
  });

  test("a missing page and a missing table say so, and lead home", async ({ visitor }) => {
    const page = await visitor();
    await page.goto("/nowhere");
    await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
    await page.goto("/t/nosuchtable");
    await expect(page.getByRole("heading", { name: "No such table" })).toBeVisible();
    await expectSoundAtBothSizes(page);
    await page.getByRole("link", { name: "Home" }).click();
    await expect(page).toHaveTitle("Parlour: Cluedo and Nox online");
  });
});
