import { RATES } from "@parlour/api";
import { MAX_BROWSERS } from "@parlour/players";
import { openPushService } from "@parlour/players/testing";
import { joinStore } from "@parlour/store";
import { describe, expect, it, onTestFinished } from "vitest";
import { httpClient } from "../testing/clients";
import { deal, eventually, nextAct, openHouse, playOut, refusalOf, watch } from "../testing/house";
import { eachStore } from "../testing/stores";

const [SECOND, MINUTE, HOUR] = [1_000, 60_000, 3_600_000];
const SLOW_NOX = { game: "nox", turnSeconds: 86_400 };

/** Stands before a store, to tell when the sender has nothing left to do at a given time. */
function watchOutbox() {
  let [claiming, handling, taken, idleAt] = [0, 0, 0, 0];
  const wrap = (store) => ({
    ...store,
    pushes: {
      ...store.pushes,
      async claim(now, ...rest) {
        // Two nodes' looks may overlap, and both find nothing.
        const [wasIdle, takenBefore] = [handling === 0, taken];
        claiming++;
        const claimed = await store.pushes.claim(now, ...rest);
        claiming--;
        handling += claimed.length;
        taken += claimed.length;
        if (claimed.length > 0) idleAt = 0;
        else if (wasIdle && taken === takenBefore) idleAt = Math.max(idleAt, now);
        return claimed;
      },
      settle: (...args) => store.pushes.settle(...args).finally(() => handling--),
    },
  });
  return { wrap, isBusy: () => claiming + handling > 0, idleAt: () => idleAt };
}

async function openWithPush(open, options = {}) {
  const service = await openPushService();
  onTestFinished(() => service.close());
  const outbox = watchOutbox();
  const { house, other } = await open({
    ...options,
    pushStandIn: service.origin,
    wrap: outbox.wrap,
  });
  const { clock } = house;

  /** Lets this much time pass, and then the second or two in which all that is due is handled. */
  async function pass(time = 0) {
    clock.advance(time);
    const since = clock.now();
    await eventually(() => {
      if (!outbox.isBusy() && outbox.idleAt() <= since) clock.advance(100);
      expect(outbox.idleAt()).toBeGreaterThan(since);
      expect(outbox.isBusy()).toBe(false);
    });
  }

  async function subscribe({ api }, language = "en") {
    const browser = service.newBrowser((await other.visitor.push.key.query()).key);
    await api.push.subscribe.mutate({ ...browser.subscription, language });
    return browser;
  }

  /** Opens a table's page on the other node. Gives the function that closes it. */
  async function visit({ token }, table) {
    let presence;
    const watching = house
      .socket()
      .api.table.presence.subscribe({ table }, { onData: (now) => (presence = now) });
    await eventually(() => expect(presence).toBeDefined());
    const untilAway = (count) =>
      eventually(() => {
        if (presence.away.length !== count) clock.advance(100);
        expect(presence.away).toHaveLength(count);
      });
    const away = presence.away.length;
    const page = watch(other.socket(token).api, table);
    await untilAway(away - 1);
    return async () => {
      page.stop();
      await untilAway(away);
      watching.unsubscribe();
    };
  }

  /** Ann is to move, and Bob, who moves next, has subscribed. */
  async function game(terms = SLOW_NOX) {
    const { table, people } = await deal(house, terms, ["Ann", "Bob"]);
    const [ann, bob] = people;
    const phone = await subscribe(bob);
    await pass(12 * SECOND);
    const move = async (guest) => guest.api.table.act.mutate(await nextAct(guest, table));
    return { table, ann, bob, phone, move };
  }

  return { house, other, service, pass, subscribe, visit, game };
}

const kinds = ({ notices }) => notices.map(({ kind }) => kind);
const myData = async ({ origin }, { token }) =>
  (await fetch(`${origin}/my-data.json`, { headers: { authorization: `Bearer ${token}` } })).json();

describe.each(eachStore())("Web Push on %s", (_name, open) => {
  it("tells each of a player's browsers of their turn, once, in its language, with no secret", async () => {
    const { pass, subscribe, game } = await openWithPush(open, { contact: "ann@parlour.example" });
    const { table, ann, bob, phone, move } = await game();
    const laptop = await subscribe(bob, "ru");
    await move(ann);
    await pass();
    await pass(HOUR);
    const notice = { kind: "turn", path: `/t/${table}` };
    expect(phone.notices).toEqual([
      {
        ...notice,
        language: "en",
        title: "Your move · Nox",
        body: "You have 24 hours left. Playing with Ann.",
      },
    ]);
    expect(laptop.notices).toEqual([
      {
        ...notice,
        language: "ru",
        title: "Ваш ход · Клац!",
        body: "У вас ещё 24 часа. С вами за столом: Ann.",
      },
    ]);
    const [{ headers, claims }] = phone.posts;
    expect(claims.sub).toBe("mailto:ann@parlour.example");
    expect(Number(headers.ttl) / 3_600).toBeCloseTo(24, 1);
    expect(JSON.stringify(headers)).not.toContain(table);
  });

  it("says nothing to a player who is at the table, but does if their phone was just locked", async () => {
    const { pass, visit, game } = await openWithPush(open);
    const { table, ann, bob, phone, move } = await game();
    const leave = await visit(bob, table);
    await move(ann);
    await pass();
    await pass(12 * SECOND);
    await leave();
    await pass(HOUR);
    expect(phone.posts).toEqual([]);

    await move(bob);
    const lock = await visit(bob, table);
    await move(ann);
    await pass();
    expect(phone.posts).toEqual([]);
    await lock();
    await pass(12 * SECOND);
    expect(kinds(phone)).toEqual(["turn"]);
  });

  it("keeps its keys and notices over a restart, and warns by the deadline that the outage moved", async () => {
    const { house, other, pass, game } = await openWithPush(open);
    const { ann, phone, move } = await game();
    await move(ann);
    if (other !== house) await other.stop();
    await house.restart(() => house.clock.advance(20 * HOUR));
    await pass(12 * SECOND);
    expect(kinds(phone)).toEqual(["turn"]);
    await pass(17 * HOUR + 50 * MINUTE);
    expect(kinds(phone)).toEqual(["turn"]);
    await pass(10 * MINUTE);
    expect(phone.notices[1]).toMatchObject({
      title: "Your time is nearly up · Nox",
      body: "You have 6 hours left. Playing with Ann.",
    });
    await pass(5 * HOUR);
    expect(phone.notices).toHaveLength(2);
  });

  it("warns of a clock that was running when the player subscribed", async () => {
    const { pass, subscribe, game } = await openWithPush(open);
    const { ann, phone } = await game();
    const anns = await subscribe(ann);
    await pass();
    await pass(18 * HOUR);
    expect([kinds(anns), kinds(phone)]).toEqual([["warning"], []]);
  });

  it("tells of a rematch once, however often it is withdrawn, and not at the old table", async () => {
    const { house, pass, subscribe, visit } = await openWithPush(open);
    const { table, people } = await deal(house, { game: "nox" }, ["Ann", "Bob", "Cy"]);
    await playOut(people, table);
    const [ann, , cy] = people;
    const phones = await Promise.all(people.map((guest) => subscribe(guest)));
    await visit(cy, table);
    for (let asked = 0; asked < 3; asked++) {
      const next = await ann.api.table.rematch.mutate({ table });
      await pass(MINUTE);
      await pass(MINUTE);
      await ann.api.table.leave.mutate(next);
    }
    await pass(13 * HOUR);
    expect(phones.map(kinds)).toEqual([[], ["rematch"], []]);
    expect(phones[1].notices[0]).toMatchObject({
      body: "Ann wants to play again.",
      path: `/t/${table}`,
    });
  });

  it("tries again with longer waits, only where it failed, and only while it is true", async () => {
    const { pass, subscribe, game } = await openWithPush(open);
    const { ann, bob, phone, move } = await game();
    const laptop = await subscribe(bob);
    phone.answers.push([503], [500], [429, { "retry-after": "600" }]);
    await move(ann);
    const posts = [];
    for (const wait of [0, 5, 10, 10, 500, 100]) {
      await pass(wait * SECOND);
      posts.push(phone.posts.length);
    }
    expect(posts).toEqual([1, 2, 2, 3, 3, 4]);
    expect([kinds(phone), kinds(laptop)]).toEqual([["turn"], ["turn"]]);

    phone.answers.push([503]);
    await move(bob);
    await move(ann);
    await pass();
    await move(bob);
    await pass(HOUR);
    expect(phone.posts).toHaveLength(5);
  });

  it("drops a subscription that has expired, and follows no redirect", async () => {
    const { house, service, pass, subscribe, game } = await openWithPush(open);
    const { ann, bob, phone, move } = await game();
    const [missing, moved] = [await subscribe(bob), await subscribe(bob)];
    phone.answers.push([410]);
    missing.answers.push([404]);
    moved.answers.push([307, { location: `${service.origin}/elsewhere` }]);
    await move(ann);
    await pass();
    await pass(HOUR);
    expect([moved.posts.length, service.strays]).toEqual([1, []]);
    expect((await myData(house, bob)).browsers).toEqual([
      { endpoint: moved.subscription.endpoint, language: "en", confirmedAt: expect.any(String) },
    ]);
  });

  it("follows a browser's language and guest, and stops when it is turned off or they are erased", async () => {
    const { house, pass, subscribe, game } = await openWithPush(open);
    const { table, ann, bob, phone, move } = await game();
    const [shared, off] = [await subscribe(bob), await subscribe(bob)];
    await bob.api.push.subscribe.mutate({ ...phone.subscription, language: "ru" });
    await ann.api.push.subscribe.mutate({ ...shared.subscription, language: "en" });
    await ann.api.push.unsubscribe.mutate(phone.subscription);
    await bob.api.push.unsubscribe.mutate(off.subscription);
    await move(ann);
    await pass();
    expect(phone.notices).toMatchObject([{ language: "ru" }]);
    expect([shared.posts, off.posts]).toEqual([[], []]);

    const store = await joinStore(house.location);
    onTestFinished(() => store.close());
    const [{ event }] = await store.streams.read(table, 0, 1);
    expect(await store.pushes.subscriptionsOf(event.guest)).toHaveLength(1);
    await ann.api.session.forget.mutate();
    expect(await store.pushes.subscriptionsOf(event.guest)).toEqual([]);
  });
});

describe("Web Push's guards", () => {
  const alone = async (options) => {
    const house = await openHouse(options);
    return { house, other: house };
  };

  it("refuse bad keys, a stranger, and any address but a push service's", async () => {
    const { house, service } = await openWithPush(alone);
    const { api } = await house.guest("Ann");
    const good = { ...service.newBrowser("").subscription, language: "en" };
    const offCurve = Buffer.alloc(65, 4).toString("base64url");
    for (const fault of [
      { endpoint: "nowhere" },
      { endpoint: `${house.origin}/healthz` },
      { endpoint: `${service.origin}/\u0000` },
      { endpoint: `${service.origin}/${"a".repeat(2_000)}` },
      { keys: { ...good.keys, p256dh: offCurve } },
      { keys: { ...good.keys, auth: "short" } },
      { language: "xx" },
    ]) {
      expect(await refusalOf(api.push.subscribe.mutate({ ...good, ...fault }))).toBe(
        "400 bad-input",
      );
    }
    expect(await refusalOf(httpClient(house.origin).push.subscribe.mutate(good))).toBe(
      "401 no-session",
    );
    await api.push.subscribe.mutate(good);

    const usual = await (await openHouse()).guest("Bob");
    expect(await refusalOf(usual.api.push.subscribe.mutate(good))).toBe("400 bad-input");
  });

  it("keep a guest's newest browsers", async () => {
    const { house, subscribe } = await openWithPush(alone);
    const ann = await house.guest("Ann");
    const endpoints = [];
    for (let count = 0; count < MAX_BROWSERS + 2; count++) {
      endpoints.unshift((await subscribe(ann)).subscription.endpoint);
      house.clock.advance(1);
    }
    const { browsers } = await myData(house, ann);
    expect(browsers.map(({ endpoint }) => endpoint)).toEqual(endpoints.slice(0, MAX_BROWSERS));
  });

  it("limit how often a guest subscribes, and how much is posted for them", async () => {
    const { house, pass, subscribe } = await openWithPush(alone, { rateLimit: true });
    const ann = await house.guest("Ann");
    const browsers = [];
    while (browsers.length < MAX_BROWSERS) browsers.push(await subscribe(ann));
    const again = () =>
      ann.api.push.subscribe.mutate({ ...browsers[0].subscription, language: "en" });
    for (let count = MAX_BROWSERS; count < RATES.pushSubscriptionsPerGuest.points; count++)
      await again();
    expect(await refusalOf(again())).toBe("429 rate-limited");

    const { points } = RATES.pushesPerGuest;
    for (let count = 0; count <= points / MAX_BROWSERS; count++) {
      const at = await ann.api.table.create.mutate({ game: "nox" });
      await ann.api.table.sit.mutate(at);
      await ann.api.table.addBot.mutate({ ...at, level: "easy" });
      await ann.api.table.start.mutate(at);
    }
    await pass(12 * SECOND);
    expect(browsers.flatMap(({ posts }) => posts)).toHaveLength(points);
  });
});
