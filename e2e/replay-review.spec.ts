import { reviewCluedo } from "@parlour/cluedo";
import { reviewNox } from "@parlour/nox";
import { playedRecord, ReplayViewer } from "./support/replay";
import { PHONE } from "./support/sizes";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

test("Cluedo's review says when each could have known, and why", async ({ visitor }) => {
  const record = playedRecord("cluedo");
  const { turns, seats, suggestions } = reviewCluedo(record);
  const [winner] = record.events.at(-1).winners;
  const { name } = record.seats[winner];
  const { certain, accused } = seats[winner];
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  const chapter = (name) => viewer.review.getByRole("region", { name });

  await viewer.open(record);
  await viewer.button("Review").click();
  await viewer.button("Show the review").click();
  await expect(viewer.review).toContainText(new RegExp(`${name} [^.]+ solved it at once\\.`));
  await expect(page).toHaveURL(/review=1/);
  await chapter("Your game").getByLabel("You played as").selectOption({ label: name });
  await expect(chapter("Your game")).toContainText(`You solved the case on turn ${accused.turn}`);

  const plot = viewer.review.getByRole("slider", { name: "Solutions still possible" });
  const [ann, bob, cy] = turns[6].solutions;
  await plot.fill(String(turns[6].at));
  await expect(plot).toHaveAttribute(
    "aria-valuetext",
    `Turn 6. Ann: ${ann}; Bob: ${bob}; Cy: ${cy}`,
  );
  await viewer.expectAt(turns[6].at);

  const own = chapter("When could they have known?").getByRole("group").filter({ hasText: name });
  await own.getByText(`Could have known on turn ${certain.turn}.`).click();
  await own.getByRole("listitem").last().getByRole("button").click();
  await viewer.expectAt(certain.event + 1);
  await expect(viewer.button(`View: ${name}`)).toBeVisible();

  const prompt = await page.getByRole("status", { name: "Now" }).boundingBox();
  expect(prompt.width).toBeGreaterThan(3 * prompt.height);

  const notebooks = chapter("Their notebooks");
  const inEnvelope = notebooks.getByRole("button", { name: /, Envelope: yes/ });
  await notebooks.getByRole("radio", { name }).check();
  await expect(inEnvelope).toHaveCount(3);
  await notebooks.getByRole("button", { name: "A turn earlier" }).click();
  await viewer.expectAt(turns[certain.turn - 1].at);
  await expect(inEnvelope).not.toHaveCount(3);
  await expectSoundScreen(page);

  await page.setViewportSize(PHONE);
  await expectSoundScreen(page);
  const asked = chapter("What each suggestion taught");
  const bobs = suggestions.filter(({ seat }) => seat === 1);
  await asked.getByRole("radio", { name: "Bob" }).check();
  await expect(asked.getByRole("listitem")).toHaveCount(bobs.length);
  const first = asked.getByRole("button").first();
  await expect(viewer.review).not.toContainText("bits", { useInnerText: true, ignoreCase: true });
  await asked.getByText("Show the figures").click();
  await expect(first).toContainText(`${bobs[0].taught.toFixed(1)} bits`);
  await expect(first).toContainText("hard bot");
  await first.click();
  await expect(viewer.review).toBeHidden();
  await viewer.expectAt(bobs[0].event + 1);
  await expectSoundScreen(page);
  await viewer.button("Review").click();
  await expect(first).toBeInViewport();
});

test("a review opens on the player's own game, and gives a stand-in its due", async ({
  visitor,
}) => {
  const whole = playedRecord("cluedo");
  const [winner] = whole.events.at(-1).winners;
  const events = whole.events.map((event) =>
    event.seat === winner ? { ...event, standIn: true } : event,
  );
  const record = { ...whole, events };
  const { own } = reviewCluedo(record);
  const seat = own.findIndex(({ cost }) => cost);
  const { name } = record.seats[winner];
  const page = await visitor({ viewport: PHONE });
  const viewer = new ReplayViewer(page);
  await viewer.open(record, `?seat=${seat}&review=1`);

  const yours = viewer.review.getByRole("region", { name: "Your game" });
  await expect(yours.getByText(`on turn ${own[seat].cost.turn}:`)).toBeInViewport();
  await expect(yours.getByText(/luck/i)).toBeInViewport();
  await yours.getByRole("button", { name: "See the mistake" }).click();
  await viewer.expectAt(own[seat].cost.event);

  await viewer.button("Review").click();
  await yours.getByLabel("You played as").selectOption({ label: name });
  await expect(yours).toContainText("The winning accusation was the stand-in’s.");
  await expect(viewer.review.getByRole("listitem").last()).toContainText(`Stand-in for ${name}`);
});

test("Nox's review plots the chances, and sets the turning plays beside hard's", async ({
  visitor,
}) => {
  const whole = playedRecord("nox");
  const record = { ...whole, events: whole.events.slice(0, 60) };
  const { turningPoints, own } = reviewNox(record);
  const [{ event, seat, after }] = turningPoints;
  const page = await visitor();
  const viewer = new ReplayViewer(page);
  await viewer.open(record, "?at=60");

  // The worker's script is held back, or the review might be done before its progress was seen.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js/, (route) => released.then(() => route.continue()));
  await viewer.button("Review").click();
  await expect(viewer.review.getByRole("progressbar")).toBeVisible();
  release();
  const plays = viewer.review.getByRole("listitem").filter({ hasText: /hard bot/ });
  await expect(plays).toHaveCount(turningPoints.length);

  const yours = viewer.review.getByRole("region", { name: "Your game" });
  const praised = own.findIndex(({ best }) => best);
  await yours.getByLabel("You played as").selectOption(String(praised));
  await expect(yours).toContainText(`best play came in round ${own[praised].best.round + 1}`);
  await expect(yours).toContainText("luck");

  const plot = viewer.review.getByRole("figure");
  await expect(plot.getByText("Round", { exact: true })).toBeVisible();
  await expect(plot.getByRole("listitem")).toHaveText([/A play that turned it/, /chance after it/]);

  await plays.first().getByRole("button", { name: "See the choice" }).click();
  await viewer.expectAt(event);
  await expect(viewer.button(`View: ${record.seats[seat].name}`)).toBeVisible();
  await plays.first().getByRole("button", { name: "See the result" }).click();
  const chances = record.seats.map(
    ({ name }, at) => `${name}: ${after[at].toLocaleString("en", { style: "percent" })}`,
  );
  await expect(viewer.review.getByRole("slider")).toHaveAttribute(
    "aria-valuetext",
    new RegExp(chances.join("; ")),
  );
  await expectSoundScreen(page);

  await page.setViewportSize(PHONE);
  await expectSoundScreen(page);
  await viewer.button("See this moment on the table").click();
  await viewer.expectAt(event + 1);
  await expect(viewer.button("Review")).toBeFocused();
});

test.describe(() => {
  test.use({ expectedNoise: /net::ERR_FAILED/ });

  test("a review whose worker cannot load says so, and can be tried again", async ({ visitor }) => {
    const page = await visitor();
    const viewer = new ReplayViewer(page);
    await viewer.open(playedRecord("cluedo"));
    await viewer.button("To the end").click();
    await page.route(/turbopack-worker/, (route) => route.abort());
    await viewer.button("Review").click();
    await expect(viewer.review).toContainText("The review could not be worked out");
    await page.unrouteAll();
    await viewer.button("Try again").click();
    await expect(viewer.review.getByRole("figure")).toBeVisible();
  });
});
