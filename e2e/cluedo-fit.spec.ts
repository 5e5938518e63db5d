import type { Locator, Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, titleOf } from "./support/cluedo";
import { Company } from "./support/company";
import { playedRecord, ReplayViewer } from "./support/replay";
import { button, prompt, region } from "./support/site";
import {
  isPhone,
  LAPTOP,
  PHONE,
  PHONES,
  PLAYERS_SCREENS,
  screensOf,
  type Screen,
} from "./support/sizes";
import { expectSoundScreen, expectToFit } from "./support/sound-screen";
import { ALIKE_NAMES, sweep } from "./support/sweep";
import { expect, test } from "./support/test";

const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"].map((name) => name.padEnd(24, "m"));
const HARD_CASE = { game: "cluedo", help: "odds", turnSeconds: 600 } as const;
const SMALLEST = { viewport: { width: 320, height: 500 }, hasTouch: true, locale: "ru" };

const notebook = (page: Page) => page.getByRole("table");
const boardWidth = async (page: Page) => (await region(page, "Mansion").boundingBox()).width;

// A sweep looks at every control on every screen, and selectors are far quicker than roles.
const now = (page: Page) => page.locator("[data-deciding=prompt]").locator("[role=status], button");
const asked = (page: Page) => page.locator("[data-deciding=prompt] [role=status]");
const cardsInBrief = (page: Page) => page.locator("[role=tabpanel] div[data-card]");
const hand = (page: Page) => page.locator("[aria-label='Ваши карты'] > li");
const clock = (page: Page) => page.locator("[role=timer]").last();
const tray = (page: Page) => page.locator("[aria-label='На столе'] [role=img]");

/** The texts within that are cut short or spill out, but for players' names, which may be. */
function cutTexts(within: Locator) {
  return within.locator(":not(bdi, .sr-only, svg, svg *)").evaluateAll((all) =>
    all
      .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0)
      // A seat's marks are meant to overhang its portrait.
      .filter((each) => !each.querySelector(":scope > [data-illustration]"))
      .map((each) => each.textContent),
  );
}

/** Names and tags that are wider than the card, or the notebook's square, that they belong to. */
function spilt(page: Page) {
  return page
    .locator("div[data-card], td > button, th > button > span, [data-tag], [data-picture] > *")
    .evaluateAll((all) =>
      all
        .filter((each) => each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1)
        .map((each) => `"${each.textContent}" is cut`),
    );
}

/** The mover's pawn and a place to go are in the board's frame, and nothing lies upon that. */
function boardFaults(frame: HTMLElement, pawn: string) {
  const view = frame.getBoundingClientRect();
  const isShown = (thing: Element) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    const [across, down] = [x + width / 2 - view.x, y + height / 2 - view.y];
    return across > 0 && across < view.width && down > 0 && down < view.height;
  };
  const liesOnIt = (thing: Element) => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    const meets =
      left < view.right - 1 &&
      right > view.left + 1 &&
      top < view.bottom - 1 &&
      bottom > view.top + 1;
    return meets && !thing.contains(frame) && !frame.contains(thing);
  };
  const places = [...frame.querySelectorAll("[data-walk]")].filter(isShown);
  const covers = [...document.querySelectorAll("button, section, [role=note]")].filter(liesOnIt);
  return [
    !isShown(frame.querySelector(`[data-piece=${pawn}]`)) && "the pawn is out of sight",
    places.length === 0 && "no lit place is in sight",
    Math.min(view.width, view.height) < 210 && `the board is only ${view.width}×${view.height}`,
    ...covers.map((cover) => `"${cover.ariaLabel}" lies on the board`),
  ].filter(Boolean);
}

/** The hard case on one page, whose seat can be brought to each decision in turn. */
async function hardCase(
  { visitor, parlour },
  seat: (company: Company) => Promise<number>,
  names = ALIKE_NAMES,
) {
  const company = await Company.start(parlour, HARD_CASE, names);
  const you = await seat(company);
  const page: Page = await company.open(await visitor(SMALLEST), you);
  const until = async (type: string, text: RegExp) => {
    while ((await company.playUntil(type)) !== you) await company.move();
    await expect(asked(page)).toHaveText(text);
  };
  // The board may be panned, and a trapdoor's room for a finger reaches past its corner.
  const controls = page.locator(":is(a, button, input):not([data-frame] *)");
  let seed = 0;
  const check = (
    phase: string,
    wants: Parameters<typeof sweep>[3],
    kinds: readonly Screen["kind"][] = PLAYERS_SCREENS,
  ) =>
    sweep(page, `cluedo-${phase}`, screensOf(kinds, ++seed, 1), {
      controls,
      more: () => spilt(page),
      ...wants,
    });
  return { company, you, page, until, check };
}

test("a turn fits every screen, in the hard case", async ({ visitor, parlour }) => {
  const { company, you, page, until, check } = await hardCase(
    { visitor, parlour },
    async (company) => {
      await company.playUntil("refute");
      return company.playUntil("takePassage");
    },
  );
  const [{ pawns }] = await eventsSeenBy(company, you);
  await until("takePassage", /^Ваш ход/);
  await check("roll", {
    needed: ({ kind }) => [now(page), clock(page), ...(kind === "upright" ? [] : [hand(page)])],
  });

  await company.move("roll");
  await until("move", /^Выпало/);
  await check("move", {
    needed: [now(page), clock(page), tray(page)],
    more: () => page.locator("[data-frame]").evaluate(boardFaults, pawns[you]),
  });

  await until("suggest", /^Кто и чем|^Ваш ход/);
  if (await button(page, "Спросить здесь").isVisible()) await button(page, "Спросить здесь").tap();
  const radios = page.locator("input[type=radio]");
  const choosing = {
    lit: radios,
    leastLit: [44, 44] as const,
    needed: (screen: Screen) => [
      now(page),
      clock(page),
      ...(isPhone(screen) ? [cardsInBrief(page)] : []),
    ],
  };
  await expect(cardsInBrief(page)).toHaveCount(21);
  await check("suggest", choosing);

  await company.move("suggest");
  await until("endTurn", /показал|не опроверг/);
  await check("shown", { needed: [now(page), clock(page), tray(page)] });

  await button(page, "Обвинить…").tap();
  await expect(radios).toHaveCount(21);
  await check("accuse", choosing);

  // A card from the hand makes the accusation wrong, and brings a warning.
  const [{ hands }] = await eventsSeenBy(company, you);
  for (const card of ["white", "candlestick", "billiard", hands[you][0]])
    await page.locator(`[data-card=${card}] input`).tap();
  await button(page, "Обвинить").tap();
  const question = region(page, "Ваше обвинение").locator("[role=alert], [role=img]");
  await check("confirm", { needed: [now(page), question] }, PHONES);

  await button(page, "Да, обвиняю").tap();
  await expect(region(page, "На столе")).toContainText("Конверт");
  await check("out", { needed: [now(page), tray(page)] });

  await company.finish();
  await check("over", { needed: [region(page, "Партия окончена").locator("h2, button, a")] });
});

test("an answer, a clue and the notebook fit every screen, in the hard case", async ({
  visitor,
  parlour,
}) => {
  const { company, page, check } = await hardCase({ visitor, parlour }, (company) =>
    company.playUntil("nameCard"),
  );
  const cards = (title: string) => page.locator(`[aria-label='${title}'] button`);
  await expect(asked(page)).toHaveText(/^Назовите/);
  await check("name", {
    lit: cards("Какую карту назвать"),
    leastLit: [44, 44],
    needed: [now(page)],
  });

  // A browser that remembered where it left the game would have a banner of what it missed.
  await page.goto("/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await company.open(page, await company.playUntil("refute"));
  const answering = { lit: cards("Какую карту показать"), leastLit: [44, 44] as const };
  await expect(answering.lit).toHaveCount(3);
  await check("answer", { ...answering, needed: [now(page), clock(page)] });
  await page.getByRole("tab", { name: "Блокнот" }).tap();
  await expect(cardsInBrief(page)).toHaveCount(21);
  await check(
    "answer-notebook",
    { ...answering, needed: [now(page), clock(page), cardsInBrief(page)] },
    PHONES,
  );

  await company.move();
  await button(page, "Вся таблица").tap();
  await page.getByRole("button", { name: "Столовая, Конверт:" }).tap();
  const note = region(page, "Почему").locator("[role=group], button:visible");
  await check("grid", { needed: [now(page), note, page.locator("thead th")] }, PHONES);
});

test("a phone shows a whole hand of six", async ({ visitor, parlour }) => {
  const { page, check } = await hardCase(
    { visitor, parlour },
    async () => 1,
    ALIKE_NAMES.slice(0, 3),
  );
  await expect(hand(page)).toHaveCount(6);
  await check("hand", { needed: [now(page), hand(page)] }, PHONES);
});

test("a spectator's phone and the television show everything, in the hard case", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.start(parlour, HARD_CASE, ALIKE_NAMES);
  await company.playUntil("refute");
  await company.move();
  const page = await visitor(SMALLEST);
  const more = () => spilt(page);
  await page.goto(company.path);
  await page.getByRole("tab", { name: "Блокнот" }).tap();
  await sweep(page, "cluedo-spectator", screensOf(PHONES, 1, 0), {
    needed: [cardsInBrief(page)],
    more,
  });
  await button(page, "Вся таблица").tap();
  await sweep(page, "cluedo-spectator-grid", screensOf(PHONES, 1, 0), {
    needed: [page.locator("thead th")],
    more,
  });

  await page.goto(`${company.path}?tv`);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(notebook(page)).toContainText("%");
  const everything = page.locator(
    "tr, bdi, [aria-label='На столе'] .paper, [aria-label='На столе'] svg",
  );
  await sweep(page, "cluedo-tv", screensOf(["tv"], 1, 1), {
    needed: [now(page), everything],
    more,
  });
  const name = region(page, "На столе").locator(".paper").first();
  expect(
    await name.evaluate((it) => parseFloat(getComputedStyle(it).fontSize)),
  ).toBeGreaterThanOrEqual(24);

  await company.finish();
  const ending = region(page, "Партия окончена").locator("h2, li");
  await sweep(page, "cluedo-tv-over", screensOf(["tv"], 2, 0).slice(0, 1), {
    needed: [ending],
    more,
  });
});

test("among six, a player's own cards are told by their labels", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo" }, NAMES);
  const [{ hands }] = await eventsSeenBy(company, 1);
  const page = await company.open(await visitor(), 1);
  const bob = new CluedoPlayer(page);
  const held = notebook(page).getByRole("rowheader", { name: /, in hand$/ });
  await expect(held).toHaveCount(3);
  for (const card of hands[1])
    await expect(button(page, `${titleOf(card)}, in hand`)).toBeVisible();
  await expect(notebook(page).getByRole("columnheader", { name: NAMES[1] })).toHaveCount(0);

  await bob.cell("Rope", NAMES[0]).focus();
  await page.keyboard.press("ArrowRight");
  await expect(bob.cell("Rope", NAMES[2])).toBeFocused();
});

test("the board is large on a small laptop, and beside a review", async ({ visitor, parlour }) => {
  const company = await Company.start(parlour, { game: "cluedo", turnSeconds: 600 }, NAMES);
  const page = await company.open(await visitor({ viewport: LAPTOP }), 0);
  await expect(prompt(page)).toHaveText(/^Your turn/);
  await expect.poll(() => boardWidth(page)).toBeGreaterThan(430);
  expect(await cutTexts(page.getByRole("group", { name: "Players" }))).toEqual([]);
  expect(await cutTexts(notebook(page))).toEqual([]);
  await expectSoundScreen(page);

  const viewer = new ReplayViewer(await visitor());
  await viewer.open(playedRecord("cluedo", NAMES), "?at=40&review=1");
  await viewer.review.getByRole("radio", { name: NAMES[0] }).first().check();
  await expect.poll(() => boardWidth(viewer.page)).toBeGreaterThan(560);
  await viewer.page.setViewportSize(PHONE);
  await expectToFit(viewer.page);
});
