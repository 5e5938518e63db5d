import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import {
  button,
  chooseFromMenu,
  expectSoundAtBothSizes,
  prompt,
  region,
  sayInChat,
} from "./support/site";
import { expectSoundScreen } from "./support/sound-screen";
import { expect, test } from "./support/test";
import { Wire } from "./support/wire";

const seats = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

async function sitAs(page: Page, name: string) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Take a seat").click();
}

test("two clicks give a link, and a friend sits down to the host's terms", async ({
  visitor,
  parlour,
}) => {
  const host = await visitor();
  // As over plain HTTP on a LAN.
  await host.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await host.goto("/");
  await region(host, "Cluedo").getByRole("button", { name: "Play with friends" }).click();
  await button(host, "Copy link").click();
  const message = host.getByRole("textbox", { name: "Message" });
  await message.press("ControlOrMeta+v");
  await expect(message).toHaveValue(host.url());
  await expect(host.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(button(host, "Start the game")).toBeDisabled();
  expect((await parlour.api.table.list.query({ shelf: "open" })).tables).toEqual([]);

  const friend = await visitor();
  await friend.goto(host.url());
  await sitAs(friend, "   ");
  await expect(friend.getByText("A name needs 1 to 24 visible characters.")).toBeVisible();
  await expectSoundScreen(friend);
  await sitAs(friend, "Bob");
  await expect(radio(friend, "Miss Scarlett")).toBeDisabled();
  await radio(friend, "Professor Plum").check();
  await expect(seats(host).last()).toHaveText(/Bob.*Professor Plum/);

  await button(host, "Easy").click();
  await button(host, "Remove Ada").click();
  await expect(seats(host)).toHaveCount(2);
  await button(host, "Hard").click();
  await radio(host, "3 min").check();
  await radio(host, "Odds").check();
  await host.getByRole("switch", { name: "Clue cards" }).click();
  await host.getByRole("switch", { name: "Show on the home page" }).click();
  await expect(friend.getByRole("switch", { name: "Show on the home page" })).toBeChecked();
  await expect(friend.getByRole("switch", { name: "Clue cards" })).not.toBeChecked();
  await expect(radio(friend, "Odds")).toBeChecked();
  await expect(radio(friend, "No limit")).toBeDisabled();
  await expect(seats(friend).last()).toHaveText(/Ada.*hard bot/);
  await expectSoundAtBothSizes(host);

  await button(host, "Start the game").click();
  await expect(host).toHaveTitle(/Your move/);
  await expect(friend.getByRole("timer", { name: "Time left" })).toHaveText(/^[0-3]:\d\d$/);
});

test("of two who take the last seat, one sits and the other is told", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["A", "B", "C", "D", "E"]);
  const page = await visitor();
  const wire = await Wire.tap(page);
  await page.goto(company.path);
  await expect(seats(page)).toHaveCount(5);

  // The news of the rival is lost on the way, so the page still offers the seat.
  wire.isCut = true;
  await (await parlour.guest("Quick")).api.table.sit.mutate({ table: company.table });
  await sitAs(page, "Slow");
  wire.isCut = false;
  await expect(prompt(page)).toHaveText(/Every seat is taken/);
  await expect(seats(page).last()).toContainText("Quick");
  await expect.poll(() => wire.received.join()).toContain("table-full");
});

test("names and chat stay text, namesakes are told apart, and chat can be muted", async ({
  visitor,
  parlour,
}) => {
  const markup = "<img src=x> {n} <b>";
  const company = await Company.gather(parlour, { game: "nox" }, [markup, markup]);
  const page = await company.open(await visitor(), 0);
  await expect(seats(page)).toContainText([markup, `${markup} 2`]);
  await sayInChat(page, "<script>alert(1)</script> \u202eпривет");
  const chat = page.getByRole("log", { name: "Chat" });
  await expect(chat).toHaveText(`${markup}: <script>alert(1)</script> привет`);

  await button(page, "Start the game").click();
  await expect(page.getByRole("group", { name: `${markup} 2’s row` })).toBeVisible();
  await company.guests[1].api.table.say.mutate({ table: company.table, text: "Good luck" });
  await page.getByRole("tab", { name: "Chat 1 unread" }).click();
  await expect(chat).toContainText("Good luck");
  await button(page, "Mute the chat").click();
  await expect(chat).toHaveText("The chat is muted.");

  await chooseFromMenu(page, "Change your name");
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(page, "Save").click();
  await expect.poll(async () => (await company.view()).seats[0].name).toBe("Ann");
});

test("a player takes over from a vanished host, removes them, and leaves", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, { game: "nox" }, ["Ann", "Bob"]);
  const bob = await company.open(await visitor(), 1);
  await expect(seats(bob).first()).toContainText("away");
  await expect(button(bob, "Become the host")).toBeHidden();
  await company.advance(61_000, 1);
  await button(bob, "Become the host").click();
  await button(bob, "Remove Ann").click();
  await button(bob, "Remove").click();
  await expect(seats(bob)).toHaveText([/Bob.*host/]);

  await chooseFromMenu(bob, "Leave the table");
  await bob.getByRole("dialog").getByRole("button", { name: "Leave the table" }).click();
  await expect(bob).toHaveURL("/");
  await bob.goto(company.path);
  await expect(bob.getByRole("heading", { name: "This table has closed" })).toBeVisible();
});

test("the host of a machine with several networks chooses the one in the link", async ({
  visitor,
}) => {
  const wifi = { name: "Wi-Fi", origin: "http://192.0.2.7:3000" };
  const vmware = { name: "VMware Network Adapter VMnet8", origin: "http://198.51.100.1:3000" };
  let networks = [wifi, vmware];
  const host = await visitor();
  // A test's server listens on loopback alone, so it has no network of its own to name.
  await host.routeWebSocket(/\/trpc/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const fields = JSON.stringify({ publicOrigin: wifi.origin, networks }).slice(1, -1);
      socket.send(String(frame).replace('"publicOrigin":null,"networks":[]', fields));
    });
  });
  await host.goto("/");
  await region(host, "Nox").getByRole("button", { name: "Play with friends" }).click();
  const choice = host.getByRole("combobox", { name: "Choose another network" });
  const link = host.getByRole("textbox", { name: "Link to this table" });
  await expect(choice).toHaveValue(wifi.origin);
  const { pathname } = new URL(host.url());
  await expect(link).toHaveValue(wifi.origin + pathname);

  await choice.selectOption(vmware.origin);
  await expect(link).toHaveValue(vmware.origin + pathname);
  await expectSoundAtBothSizes(host);
  await host.reload();
  await expect(link).toHaveValue(vmware.origin + pathname);

  networks = [wifi];
  await host.reload();
  await expect(link).toHaveValue(wifi.origin + pathname);
  await expect(choice).toBeHidden();
});
