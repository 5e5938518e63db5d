import { openPushService } from "@parlour/players/testing";
import type { Page } from "@playwright/test";
import { Company } from "./support/company";
import { button, expectSoundAtBothSizes, region } from "./support/site";
import { test as base, expect } from "./support/test";

const SLOW = { game: "nox", turnSeconds: 86_400 } as const;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  service: async ({}, use) => {
    const service = await openPushService();
    await use(service);
    service.close();
  },
  site: ({ service }, use) => use({ pushStandIn: service.origin }),
});

/** A headless browser has no desktop, and must not call its maker's push service. These stand in. */
async function withPush(page: Page, service) {
  const device = { browsers: [], held: undefined, shown: [] };
  const context = page.context();
  await context.exposeFunction("device", (call, value) => {
    if (call === "subscribe") {
      device.browsers.push(service.newBrowser(value));
      device.held = { ...device.browsers.at(-1).subscription, key: value };
    }
    if (call === "unsubscribe") device.held = undefined;
    if (call === "show") device.shown.push(value);
    return device.held;
  });
  await context.addInitScript(() => {
    const device = (...call) => Reflect.get(window, "device")(...call);
    const bytes = (key) =>
      Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const subscription = (held) =>
      held && {
        endpoint: held.endpoint,
        options: { applicationServerKey: bytes(held.key).buffer },
        toJSON: () => held,
        unsubscribe: () => device("unsubscribe"),
      };
    Object.assign(PushManager.prototype, {
      getSubscription: () => device("get").then(subscription),
      subscribe: (options) => device("subscribe", options.applicationServerKey).then(subscription),
    });
    ServiceWorkerRegistration.prototype.showNotification = (title) => device("show", title);
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Object.assign(Notification, { requestPermission: async () => "granted" });
  });
  return device;
}

const browsersOf = async (page: Page) =>
  (await (await page.request.get("/my-data.json")).json()).browsers.map(
    ({ endpoint, language }) => `${new URL(endpoint).pathname} ${language}`,
  );

test("a player turns notifications on at a slow table, and is told with the page closed", async ({
  visitor,
  parlour,
  service,
}) => {
  const company = await Company.gather(parlour, SLOW, ["Ann", "Bob"]);
  const page = await visitor({ serviceWorkers: "allow" });
  const device = await withPush(page, service);
  await company.open(page, 1);
  const offer = region(page, "No need to wait here").getByRole("switch");
  await offer.click();
  await expect(offer).toContainText("It works even when this site is closed.");
  expect(await browsersOf(page)).toEqual(["/0 en"]);

  // On any page, the subscription follows the language and the server's keys.
  device.held.key = "AAAA";
  await page.evaluate(() => localStorage.setItem("parlour.locale", '"ru"'));
  await page.goto("/");
  await expect.poll(() => browsersOf(page)).toContain("/1 ru");

  await page.goto("/healthz");
  await company.host.start.mutate({ table: company.table });
  await company.move();
  await parlour.advance(12_000);
  const { notices } = device.browsers[1];
  await expect.poll(() => notices).toHaveLength(1);

  // The real service worker is handed what the push service got.
  const worker = page
    .context()
    .serviceWorkers()
    .find((each) => each.url().endsWith("=ru"));
  const renewed = service.newBrowser("").subscription;
  const shown = await worker.evaluate(
    ([notice, subscription]) =>
      new Promise((resolve) => {
        const change = new ExtendableEvent("pushsubscriptionchange");
        const push = new PushEvent("push", { data: JSON.stringify(notice) });
        change.newSubscription = { toJSON: () => subscription };
        registration.showNotification = (title, { tag }) => resolve([title, tag]);
        for (const event of [change, push]) dispatchEvent(Object.assign(event, { waitUntil() {} }));
      }),
    [notices[0], renewed],
  );
  expect(shown).toEqual(["Ваш ход · Клац!", company.path]);
  await expect.poll(() => browsersOf(page)).toContain("/2 ru");

  await page.goto(company.path);
  await button(page, "Меню").click();
  await page.getByRole("switch", { name: "Уведомлять о моём ходе" }).click();
  await expect.poll(() => browsersOf(page)).not.toContain("/1 ru");
  expect(device.held).toBeUndefined();
});

test("a hidden tab tells of the clock and of a rematch itself", async ({
  visitor,
  parlour,
  service,
}) => {
  const company = await Company.start(parlour, { game: "cluedo", turnSeconds: 600 }, [
    "Ann",
    "Bob",
    "Cy",
  ]);
  const { you } = await company.awaited();
  const page = await visitor({ serviceWorkers: "allow" });
  const device = await withPush(page, service);
  await page.addInitScript(() => {
    localStorage.setItem("parlour.notify", "true");
    Object.defineProperty(document, "hidden", { value: true });
  });
  await page.clock.install();
  await company.open(page, you);
  await expect.poll(() => device.shown).toEqual(["Your move"]);
  await page.clock.fastForward(450_000);
  await expect.poll(() => device.shown).toEqual(["Your move", "Your time is nearly up"]);

  await company.host.abandon.mutate({ table: company.table });
  await company.guests[(you + 1) % 3].api.table.rematch.mutate({ table: company.table });
  await expect.poll(() => device.shown.slice(2)).toEqual(["A rematch is offered"]);
});

test("where notifications cannot work, the offer says what would make them", async ({
  visitor,
  parlour,
}) => {
  const company = await Company.gather(parlour, SLOW, ["Ann"]);
  const page = await visitor({ hasTouch: true, userAgent: "Mozilla/5.0 (iPhone)" });
  await page.addInitScript(() =>
    Object.defineProperty(Notification, "permission", { value: "denied" }),
  );
  await company.open(page, 0);
  const offer = region(page, "No need to wait here");
  await expect(offer).toContainText("Allow them in the site’s settings");

  await page.evaluate(
    () => Reflect.deleteProperty(window, "Notification") && dispatchEvent(new Event("focus")),
  );
  await expect(offer).toContainText("Add to Home Screen");

  await page.evaluate(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    dispatchEvent(new Event("focus"));
  });
  await expect(offer).toContainText("only over HTTPS");
  await expectSoundAtBothSizes(page);
});
