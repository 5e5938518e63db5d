import type { Page } from "@playwright/test";
import {
  CluedoPlayer,
  namesOf,
  nextDecision,
  solutionOf,
  SUSPECTS,
  WEAPONS,
} from "./support/cluedo";
import { button, logLines, region } from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";

const CORNER = /Kitchen|Study|Lounge|Conservatory/i;

async function sitAs(page: Page, name: string) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Take a seat").click();
}

/** Clicks the board: a corner room, for its passage, or else the square nearest to one. */
async function headForACorner(player: CluedoPlayer) {
  const stepsLeft = (name: string) =>
    CORNER.test(name) ? Number(/(\d+) step/.exec(name)?.[1] ?? 0) : 99;
  const [best] = (await namesOf(player.destinations)).sort((a, b) => stepsLeft(a) - stepsLeft(b));
  await player.send(player.destinations.and(player.button(best)));
}

async function reloadWhileAsked(player: CluedoPlayer, hand: string[]) {
  const card = WEAPONS.find((weapon) => !hand.includes(weapon));
  const cell = player.cell(card, "Envelope");
  await cell.click();
  await cell.press("?");
  await expect(cell).toHaveAccessibleName(/your mark: Maybe/);
  const answers = await namesOf(player.answers);

  await player.page.reload();
  await expect(player.prompt).toHaveText(/^Show .* one card/);
  expect(await namesOf(player.answers)).toEqual(answers);
  expect(await player.hand()).toEqual(hand);
  await expect(cell).toHaveAccessibleName(/your mark: Maybe/);
  return answers[0];
}

test("three friends play a whole game by clicking, and one reloads while asked", async ({
  visitor,
}) => {
  const pages = [await visitor(), await visitor(), await visitor()];
  const [host, ...friends] = pages;
  await host.goto("/");
  await region(host, "Cluedo").getByRole("button", { name: "Play with friends" }).click();
  await expect(button(host, "Copy link")).toBeVisible();
  for (const [index, friend] of friends.entries()) {
    await friend.goto(host.url());
    await sitAs(friend, ["Bob", "Cy"][index]);
  }
  await expect(host.getByRole("list", { name: "Players" })).toContainText("Cy");
  await button(host, "Start the game").click();

  const players = pages.map((page) => new CluedoPlayer(page));
  const hands = await Promise.all(players.map((player) => player.hand()));
  const solution = solutionOf(hands);
  expect(new Set(hands.flat()).size).toBe(18);

  const seen = new Set<string>();
  let asker: CluedoPlayer;
  let next = await nextDecision(players);
  while (!(seen.has("passage") && seen.has("refute") && next.decision === "roll")) {
    const { player, decision } = next;
    const hand = hands[players.indexOf(player)];
    if (!seen.has(decision)) await expectSoundScreen(player.page);
    if (decision === "roll" && (await player.button("Passage").isVisible())) {
      await player.takePassage();
      seen.add("passage");
    } else if (decision === "move") {
      if (!seen.has("move")) {
        await region(player.page, "Mansion").click();
        await expect(
          player.page.getByText("Pawns keep to the corridors and the rooms."),
        ).toBeVisible();
      }
      await headForACorner(player);
    } else if (decision === "suggest") {
      asker = player;
      await player.suggest(
        solution[0],
        WEAPONS.find((card) => card !== solution[1] && !hand.includes(card)),
      );
    } else if (decision === "refute" && !seen.has("refute")) {
      const card = await reloadWhileAsked(player, hand);
      await player.refute();
      const shown = new RegExp(`showed you a card: (the )?${card}`, "i");
      const third = players.find((other) => other !== player && other !== asker);
      await expect(asker.prompt).toHaveText(shown);
      await expect(logLines(asker.page).last()).toHaveText(shown);
      await expect(logLines(third.page).last()).toHaveText(/showed .* a card\.$/);
    } else {
      await player.play(decision);
    }
    seen.add(decision);
    next = await nextDecision(players);
  }
  await expect(logLines(host).filter({ hasText: "along the corridor" })).not.toHaveCount(0);
  await expect(logLines(host).filter({ hasText: "took the secret passage" })).not.toHaveCount(0);

  const rash = next.player;
  const wrong = [
    SUSPECTS.find((card) => hands[players.indexOf(rash)].includes(card)),
    ...solution.slice(1),
  ];
  await rash.writeAccusation(wrong);
  await expect(region(rash.page, "Your accusation").getByRole("alert")).toContainText(
    "You hold this card",
  );
  await expectSoundScreen(rash.page);
  await rash.button("Cancel").click();
  await expect(rash.prompt).toHaveText(/^Your turn: /);
  await expect(logLines(rash.page).filter({ hasText: "accused" })).toHaveCount(0);

  await rash.accuse(wrong);
  const envelope = ({ page }: CluedoPlayer) =>
    page.getByRole("list", { name: "Envelope" }).getByRole("listitem");
  await expect(rash.prompt).toContainText(
    /Wrong accusation: it was .+, in .+, with .+\. You are out/,
  );
  expect(await namesOf(envelope(rash))).toEqual(solution);
  const { player: winner } = await nextDecision(players);
  await expect(logLines(winner.page).last()).toHaveText(/Wrong: no more turns for (her|him)\.$/);
  await expect(envelope(winner)).toHaveCount(0);

  await winner.accuse(solution);
  await expect(winner.gameOver.getByRole("heading")).toHaveText("You win!");
  await expect(rash.gameOver.getByRole("heading")).toHaveText(/\) wins$/);
  const turnedUp = rash.gameOver.getByRole("list", { name: /^Cards of/ }).getByRole("listitem");
  await expect(turnedUp).toHaveCount(18);
  expect((await namesOf(turnedUp)).sort()).toEqual(hands.flat().sort());
  await expectSoundScreen(rash.page);
});
