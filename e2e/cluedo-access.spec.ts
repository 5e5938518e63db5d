import { isRoom, ROOMS, stepsInto } from "@parlour/cluedo";
import { untilReady } from "@parlour/tools/patience";
import type { Locator, Page } from "@playwright/test";
import { CluedoPlayer, eventsSeenBy, solutionOf, titleOf, type Decision } from "./support/cluedo";
import { Company } from "./support/company";
import type { Parlour } from "./support/parlour";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

type Moves = Partial<Record<Decision, (isFirst: boolean) => Promise<void>>>;

/** A guest with no page walks into rooms, and asks there for cards that Ann holds. */
function guestsMove(legal, annsHand) {
  const stepsLeft = ({ to }) =>
    isRoom(to) ? 0 : Math.min(...ROOMS.map((room) => stepsInto(room, to)));
  return (
    legal.find(
      ({ type, suspect, weapon }) =>
        type === "suggest" && (annsHand.includes(suspect) || annsHand.includes(weapon)),
    ) ??
    legal.filter(({ type }) => type === "move").sort((a, b) => stepsLeft(a) - stepsLeft(b))[0] ??
    legal[0]
  );
}

/** Ann plays on her page until she has made every kind of move. Gives the solution, on her turn. */
async function playEveryMove(parlour: Parlour, ann: CluedoPlayer, moves: Moves) {
  const company = await Company.start(parlour, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
  const { table, guests } = company;
  const hands = await Promise.all(
    guests.map(async (_, seat) => (await eventsSeenBy(company, seat))[0].hands[seat]),
  );
  await company.open(ann.page, 0);

  const made = new Set<Decision>();
  const wanted: Decision[] = ["roll", "move", "suggest", "refute", "finish"];
  for (;;) {
    const { you, legal, version } = await company.awaited();
    if (you !== 0) {
      await guests[you].api.table.act.mutate({
        table,
        id: `${version}`,
        version,
        command: guestsMove(legal, hands[0]),
      });
      continue;
    }
    await expect.poll(() => ann.decision()).toBeDefined();
    const decision = await ann.decision();
    if (decision === "roll" && wanted.every((each) => made.has(each))) break;
    await (moves[decision]?.(!made.has(decision)) ?? ann.play(decision));
    made.add(decision);
    await expect.poll(async () => (await company.view()).version).toBeGreaterThan(version);
  }
  return solutionOf(hands.map((hand) => hand.map(titleOf)));
}

const isFocused = (control: Locator) => control.evaluate((each) => each === document.activeElement);

async function pressUntilOn(page: Page, key: string, control: Locator) {
  for (let presses = 0; presses < 40 && !(await isFocused(control)); presses++)
    await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

test("a whole game by keyboard alone, with the focus always at the next decision", async ({
  visitor,
  parlour,
}) => {
  const page = await visitor();
  const { keyboard } = page;
  const ann = new CluedoPlayer(page, async (control) => {
    await untilReady(control);
    await expect(control).toBeFocused();
    await keyboard.press("Enter");
  });
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  const choose = async (cards: string[]) => {
    await expect(page.getByRole("radiogroup", { name: "Suspect" }).locator(":focus")).toHaveCount(
      1,
    );
    for (const card of cards) {
      await pressUntilOn(page, "ArrowRight", radio(card));
      await keyboard.press("Space");
      await keyboard.press("Tab");
    }
  };

  const solution = await playEveryMove(parlour, ann, {
    move: async (isFirst) => {
      await expect(ann.destinations.first()).toBeFocused();
      if (isFirst) {
        await keyboard.press("ArrowDown");
        await expect(ann.destinations.first()).not.toBeFocused();
        await ann.send(ann.destinations.and(page.locator(":focus")));
        return;
      }
      await pressUntilOn(page, "Tab", ann.button("All destinations"));
      await keyboard.press("Enter");
      const nearest = page
        .getByRole("group", { name: "All destinations" })
        .getByRole("button")
        .first();
      await pressUntilOn(page, "Tab", nearest);
      await ann.send(nearest);
    },
    suggest: async () => {
      await choose(["Professor Plum", "Rope"]);
      await ann.send(ann.button("Suggest"));
    },
  });

  await pressUntilOn(page, "Tab", page.getByRole("table").getByRole("button").first());
  for (const key of ["ArrowDown", "End", "ArrowLeft", "v", "2"]) await keyboard.press(key);
  await expect(ann.cell("Colonel Mustard", "Cy")).toBeFocused();
  await expect(ann.cell("Colonel Mustard", "Cy")).toHaveAccessibleName(/your mark: Yes 2$/);
  await keyboard.press("Shift+Tab");
  await expect(page.getByRole("table").locator(":focus")).toHaveCount(0);

  await pressUntilOn(page, "Shift+Tab", ann.button("Accuse…"));
  await keyboard.press("Enter");
  await keyboard.press("Escape");
  await expect(ann.button("Roll the dice")).toBeFocused();
  await pressUntilOn(page, "Tab", ann.button("Accuse…"));
  await keyboard.press("Enter");
  await choose(solution);
  await expectSoundScreen(page);
  await ann.press(ann.button("Accuse"));
  await expect(ann.button("Go back")).toBeFocused();
  await pressUntilOn(page, "Tab", ann.button("Yes, accuse"));
  await ann.press(ann.button("Yes, accuse"));
  await expect(ann.gameOver).toBeFocused();
  await expect(ann.gameOver).toContainText("You win!");
});

/** Fingers land on the first list of points, and slide to the second. */
async function slide(page: Page, from: number[][], to: number[][]) {
  const screen = await page.context().newCDPSession(page);
  const at = (part: number) =>
    from.map(([x, y], id) => ({
      id,
      x: x + (to[id][0] - x) * part,
      y: y + (to[id][1] - y) * part,
    }));
  // The stroke is dated so that the fingers rest before they lift: a fling would swallow the next tap.
  const now = Date.now() / 1000;
  const touch = (type, touchPoints, ago: number) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now - ago });
  await touch("touchStart", at(0), 0.4);
  for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(part), 0.4 - part / 5);
  await touch("touchEnd", [], 0);
}

test("a whole game by touch on a phone, with a pinch and a pan", async ({ visitor, parlour }) => {
  const page = await visitor({ viewport: PHONE, hasTouch: true, isMobile: true });
  const ann = new CluedoPlayer(page, (control) => control.tap());
  const notebook = page.getByRole("tab", { name: "Notebook" });
  const checked = (decision: Decision) => async (isFirst: boolean) => {
    if (isFirst) await expectSoundScreen(page);
    await ann.play(decision);
  };

  const exploreTheBoard = async () => {
    const square = ann.destinations.last();
    const size = async () => (await square.boundingBox()).width;
    await expect.poll(size).toBeGreaterThanOrEqual(44);
    await expectSoundScreen(page);
    await ann.button("Show the whole board").tap();
    await expect.poll(size).toBeLessThan(17);
    const small = await size();

    await slide(
      page,
      [
        [160, 280],
        [200, 280],
      ],
      [
        [120, 280],
        [240, 280],
      ],
    );
    await expect.poll(size).toBeGreaterThan(2 * small);
    const { x } = await square.boundingBox();
    await slide(page, [[140, 280]], [[240, 280]]);
    await expect.poll(async () => (await square.boundingBox()).x).toBeGreaterThan(x + 50);
    await expect(ann.prompt).toHaveText(/^You rolled/);

    await ann.button("Show the whole board").tap();
    await ann.button("Zoom in").tap();
    const board = await page.getByRole("region", { name: "Mansion" }).boundingBox();
    for (const place of await ann.destinations.all()) {
      const box = await place.boundingBox();
      const isClear =
        box.x > 100 &&
        box.x + box.width < 260 &&
        box.y > board.y &&
        box.y + box.height < board.y + board.height;
      if (isClear) return ann.send(place);
    }
    throw new Error("No lit square is in sight.");
  };

  const solution = await playEveryMove(parlour, ann, {
    roll: checked("roll"),
    move: (isFirst) => (isFirst ? exploreTheBoard() : ann.move()),
    suggest: async (isFirst) => {
      await expect(notebook).toHaveAttribute("aria-selected", "true");
      if (isFirst) {
        // With the cards out of sight, the button that needs them brings them back.
        await notebook.tap();
        await expect(ann.prompt).toContainText("Choose in the notebook.");
        await untilReady(ann.button("Suggest"));
        await ann.button("Suggest").tap({ force: true });
        await expect(page.getByRole("radiogroup")).toHaveCount(2);
      }
      await checked("suggest")(isFirst);
      await expect(notebook).toHaveAttribute("aria-selected", "false");
    },
    refute: checked("refute"),
    finish: checked("finish"),
  });

  await ann.button("Accuse…").tap();
  await ann.choose(...solution);
  await expect(ann.button("Accuse")).toBeEnabled();
  await expectSoundScreen(page);
  await ann.button("Accuse").tap();
  await expect(ann.button("Yes, accuse")).toBeVisible();
  await expectSoundScreen(page);
  await ann.button("Yes, accuse").tap();
  await expect(ann.gameOver).toContainText("You win!");
  await expectSoundScreen(page);
});
