// A short game of each, and a replay, in real Firefox and WebKit.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventsSeenBy, PROMPTS, solutionOf, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { BUTTON, buttonsIn, DrivenPage } from "./support/driven-page";
import { ENGINES, Launcher } from "./support/engines";
import { YOUR_TURN } from "./support/nox";
import type { Parlour } from "./support/parlour";
import { expect, test } from "./support/test";

const WIDE = { width: 1366, height: 650 };
/** About the narrowest that WebKit's window will go. */
const NARROW = { width: 450, height: 664 };
const PROMPT = '[role=status][aria-label="Now"]';
const GAME_OVER = '[aria-label="Game over"]';
const RADIO = "[type=radio]";
const END_KEY = "\uE010";

async function sitDown(page: DrivenPage, parlour: Parlour, company: Company) {
  await page.goto(parlour.url + company.path);
  await page.click(BUTTON, "Take a seat");
  await expect
    .poll(async () => (await company.view()).seats.length)
    .toBe(company.guests.length + 1);
  await page.expectSound(`${(await company.view()).game}-waiting`);
  await company.host.start.mutate({ table: company.table });
}

/** Plays the other seats until the page is asked something. Gives nothing once the game is over. */
async function nextPrompt(page: DrivenPage, company: Company, asked: RegExp[]) {
  while (await company.awaited()) await company.move();
  if ((await company.view()).status === "finished") return undefined;
  await page.expectText(PROMPT, new RegExp(asked.map(({ source }) => source).join("|")));
  return page.text(PROMPT);
}

/** Does something on the page, and waits until the server has taken it as a move. */
async function makeMove(company: Company, act: () => Promise<unknown>) {
  const { version } = await company.view();
  await act();
  await expect
    .poll(async () => (await company.view()).version, { intervals: [30] })
    .toBeGreaterThan(version);
}

async function playCluedo(page: DrivenPage, parlour: Parlour) {
  const company = await Company.gather(parlour, { game: "cluedo" }, ["Ann", "Bob"]);
  await sitDown(page, parlour, company);
  const choose = async (cards: string[], verb: string) => {
    for (const card of cards) await page.click(RADIO, card);
    await page.click(BUTTON, verb);
  };
  const moves = {
    roll: () => page.click(BUTTON, "Roll the dice"),
    name: () => page.click(buttonsIn("Card to name")),
    move: () => page.click(buttonsIn("Destinations")),
    suggest: () => choose(["Professor Plum", "Rope"], "Suggest"),
    refute: () => page.click(buttonsIn("Card to show")),
    finish: () => page.click(BUTTON, "End turn"),
  };
  const made = new Set<string>();
  for (;;) {
    const prompt = await nextPrompt(page, company, Object.values(PROMPTS));
    const decision = Object.keys(PROMPTS).find((key) => PROMPTS[key].test(prompt));
    if (!made.has(decision)) await page.expectSound(`cluedo-${decision}`);
    if (decision === "finish" && made.has("suggest")) break;
    await makeMove(company, moves[decision]);
    await expect.poll(() => page.text(PROMPT), { intervals: [30] }).not.toBe(prompt);
    made.add(decision);
  }

  const deals = await Promise.all([0, 1].map((guest) => eventsSeenBy(company, guest)));
  const theirs = deals.flatMap(([{ hands }]) => hands.flat().filter(Boolean).map(titleOf));
  const own = await page.evaluate(() =>
    Array.from(document.querySelectorAll('[aria-label="Your cards"] [role=img]'), (card) =>
      card.getAttribute("aria-label"),
    ),
  );
  await page.click(BUTTON, "Accuse…");
  await choose(solutionOf([theirs, own]), "Accuse");
  await page.click(BUTTON, "Yes, accuse");
  await page.expectText(GAME_OVER, /You/);
  expect(await company.events("accused")).toMatchObject([{ correct: true }]);
  await page.expectSound("cluedo-over");
  return company;
}

async function playNox(page: DrivenPage, parlour: Parlour) {
  const terms = { game: "nox", options: { roundLimit: true } } as const;
  const company = await Company.gather(parlour, terms, ["Ann", "Bob"]);
  await sitDown(page, parlour, company);
  for (let turn = 0; await nextPrompt(page, company, [new RegExp(YOUR_TURN)]); turn++) {
    await page.click(buttonsIn("Your hand"));
    await page.expectText(PROMPT, new RegExp(`^(?!${YOUR_TURN})`));
    if (turn === 1) await page.expectSound("nox-picked");
    await makeMove(company, () => page.click(BUTTON, /as a new stack/));
  }
  await page.expectText(GAME_OVER, /win/);
  await page.click(BUTTON, "Menu");
  await page.expectText('[role=group][aria-label="Menu"]', /Link to this table/);
  await page.expectSound("nox-over");
}

async function watchReplay(page: DrivenPage, url: string) {
  await page.goto(url);
  await page.click(BUTTON, "Next event");
  await page.expectText('[aria-label="Replay controls"]', /Turn 1, event 2 /);
  await page.type(END_KEY);
  await page.click(BUTTON, "Review the game");
  await page.expectText('section[aria-label="Review"]', /Show the figures/);
  await page.expectSound("review");
}

for (const { name, open, isInstalled, packages } of ENGINES) {
  test(`${name} plays both games and opens a replay`, async ({ parlour }) => {
    if (!isInstalled) {
      const lack = `${name} is not installed. On Debian: apt-get install ${packages}`;
      if (process.env.PARLOUR_REQUIRE_BROWSERS) throw new Error(lack);
      console.warn(`SKIPPED: ${lack}`);
      test.skip(true, lack);
    }
    const launcher = new Launcher(await mkdtemp(join(tmpdir(), "parlour-browser-")));
    try {
      const page = new DrivenPage(await test.step("start", () => open(launcher)));
      await page.goto(parlour.url);
      await page.driver.resize(WIDE);
      await page.expectText('[aria-label="Live now"]', /Nobody is playing/);
      await page.expectSound("home");
      const { table } = await test.step("Cluedo", () => playCluedo(page, parlour));
      await test.step("replay", () => watchReplay(page, `${parlour.url}/replay/${table}`));
      await page.driver.resize(NARROW);
      await test.step("Nox", () => playNox(page, parlour));
    } finally {
      await launcher.stop();
      await rm(launcher.home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
