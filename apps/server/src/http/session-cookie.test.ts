import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { openHouse } from "../testing/house";

const RENEWED = "Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax";

/** Keeps cookies as a browser does on one host: by name, whatever the port. */
function browser(jar = {}) {
  const cookie = () =>
    Object.entries(jar)
      .map((pair) => pair.join("="))
      .join("; ");
  const visitor = {
    jar,
    /** The last answer's `Set-Cookie` lines. */
    lines: [],
    keep(lines = []) {
      visitor.lines = lines;
      for (const [name, value] of lines.map((line) => line.split(/[=;]/))) jar[name] = value;
    },
    async call({ origin }, path, input) {
      const response = await fetch(`${origin}/trpc/${path}`, {
        method: input ? "POST" : "GET",
        headers: { cookie: cookie(), "content-type": "application/json" },
        body: JSON.stringify(input),
      });
      visitor.keep(response.headers.getSetCookie());
      return (await response.json()).result?.data;
    },
    nameAt: async (house) => (await visitor.call(house, "session.me")).name,
    async openSocket({ origin }, query = "") {
      const url = `${origin.replace("http", "ws")}/trpc${query}`;
      const socket = new WebSocket(url, { headers: { cookie: cookie() } });
      onTestFinished(() => socket.terminate());
      const [[response]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
      visitor.keep(response.headers["set-cookie"]);
    },
  };
  return visitor;
}

describe("two servers on one host", () => {
  it("each keep their own guest, over a restart too", async () => {
    const [one, other, visitor] = [await openHouse(), await openHouse(), browser()];
    await visitor.call(one, "session.start", { name: "Ann" });
    await visitor.call(other, "session.start", { name: "Bob" });
    await other.restart();
    expect([await visitor.nameAt(one), await visitor.nameAt(other)]).toEqual(["Ann", "Bob"]);
  });

  it("leave alone a cookie of the first release that is the other's", async () => {
    const [one, other] = [await openHouse(), await openHouse()];
    const visitor = browser({ parlour: (await one.guest("Ann")).token });
    expect(await visitor.nameAt(other)).toBeNull();
    await visitor.call(other, "session.start", { name: "Bob" });
    expect([await visitor.nameAt(other), await visitor.nameAt(one)]).toEqual(["Bob", "Ann"]);
  });
});

it("gives a program that knows only the first release's cookie each new token in it", async () => {
  const house = await openHouse();
  const program = browser({ parlour: (await house.guest("Ann")).token });
  const { token } = await program.call(house, "session.start", { name: "Bob" });
  expect(program.lines[0]).toBe(`parlour=${token}; ${RENEWED}`);
});

it("lets such a program change guests by that cookie alone, and clears both on an erasure", async () => {
  const house = await openHouse();
  const program = browser();
  await program.call(house, "session.start", { name: "Ann" });
  program.jar.parlour = (await house.guest("Bob")).token;
  expect(await program.nameAt(house)).toBe("Bob");
  await program.call(house, "session.forget", {});
  expect(Object.values(program.jar)).toEqual(["", ""]);
});

describe.each([
  ["a call", (visitor, house, query = "") => visitor.call(house, `session.me${query}`)],
  ["a socket", (visitor, house, query) => visitor.openSocket(house, query)],
])("%s", (_, use) => {
  it("renews the cookie, and gives a first release's cookie the server's own name too", async () => {
    const house = await openHouse();
    const { token } = await house.guest("Ann");
    const visitor = browser({ parlour: token });
    await use(visitor, house);
    const own = Object.keys(visitor.jar).at(-1);
    expect(visitor.lines).toEqual([`parlour=${token}; ${RENEWED}`, `${own}=${token}; ${RENEWED}`]);

    visitor.jar.parlour = "another-server's";
    await use(visitor, house);
    expect(visitor.lines).toEqual([`${own}=${token}; ${RENEWED}`]);
  });

  it("sets nothing for a stranger or a spectator", async () => {
    const house = await openHouse();
    const stranger = browser({ parlour: "unknown" });
    const spectator = browser({ parlour: (await house.guest("Ann")).token });
    await use(stranger, house);
    await use(spectator, house, "?spectate=1");
    expect([stranger.lines, spectator.lines]).toEqual([[], []]);
  });
});

it("keeps the new token when one batch both uses the old one and replaces it", async () => {
  const house = await openHouse();
  for (const path of ["session.start,session.rename", "session.rename,session.start"]) {
    const visitor = browser({ parlour: (await house.guest("Ann")).token });
    const inputs = path.split(",").map((name) => ({ name: name.replace("session.", "") }));
    await visitor.call(house, `${path}?batch=1`, { ...inputs });
    expect(await visitor.nameAt(house)).toBe("start");
  }
});
