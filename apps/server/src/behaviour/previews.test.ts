import { cpSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { RATES } from "@parlour/api";
import { describe, expect, it } from "vitest";
import { deal, gather, openHouse, scratchFolder } from "../testing/house";

const built = join(import.meta.dirname, "../../../../dist");

/** A page's Open Graph tags. `fetch` would not send another `host`. */
async function tagsAt(address: string, headers = {}) {
  const html = await text(await new Promise((resolve) => get(address, { headers }, resolve)));
  const tags = [...html.matchAll(/<meta property="og:([^"]+)" content="([^"<>]*)"\/>/g)];
  const read = (value) => value.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(new Set(tags.map(([, name]) => name)).size).toBe(tags.length);
  return Object.fromEntries(tags.map(([, name, value]) => [name, read(value)]));
}

async function bytesAt(address: string) {
  const answer = await fetch(address, { redirect: "error" });
  expect(answer.headers.get("content-type")).toBe("image/png");
  return Buffer.from(await answer.arrayBuffer());
}

describe("a link's preview", () => {
  it("follows its table, keeps a name as text, and drops it once it is erased", async () => {
    const house = await openHouse({ built });
    const name = `"><b>$&$'`;
    const { table, host, people } = await deal(house, { game: "nox", language: "ru" }, [
      "Аня",
      name,
    ]);
    const live = await tagsAt(`${house.origin}/t/${table}).?tv`);
    expect(live).toMatchObject({
      type: "website",
      title: "Клац! · Идёт игра",
      description: expect.stringContaining(`Аня и ${name}.`),
      locale: "ru_RU",
      url: `${house.origin}/t/${table}`,
    });

    await host.api.table.abandon.mutate({ table });
    const over = await tagsAt(`${house.origin}/replay/${table}`);
    expect(over).toMatchObject({
      title: "Клац! · Партия окончена",
      url: `${house.origin}/replay/${table}`,
    });
    expect(over.image).not.toBe(live.image);
    const picture = await bytesAt(over.image);

    await people[1].api.session.forget.mutate();
    expect((await tagsAt(over.url)).description).toContain("Аня и Игрок 2.");
    expect((await bytesAt(over.image)).equals(picture)).toBe(false);
  });

  it("takes its addresses from the public URL, or from the request if that is a plain one", async () => {
    const publicUrl = new URL("https://games.example");
    const named = await openHouse({ built, publicUrl });
    expect(await tagsAt(`${named.origin}/`, { host: "other.example" })).toMatchObject({
      url: "https://games.example/",
      image: "https://games.example/preview.png",
    });

    const proxied = await openHouse({ built, trustProxy: 1 });
    const forwarded = { "x-forwarded-proto": "https", "x-forwarded-host": "games.example" };
    expect((await tagsAt(`${proxied.origin}/case`, forwarded)).url).toBe(
      "https://games.example/case",
    );
    const odd = await tagsAt(`${proxied.origin}/t/nothing`, { host: 'a"><b>' });
    expect([odd.title, odd.url, odd.image]).toEqual([
      "Parlour: Cluedo and Nox online",
      undefined,
      undefined,
    ]);
    expect((await fetch(`${proxied.origin}/previews/nothing.png`)).status).toBe(404);
  });

  it("is drawn once for all who ask, and gives way to the site's own in a rush", async () => {
    const house = await openHouse({ built, rateLimit: true });
    const { table, host } = await gather(house, { game: "nox" }, []);
    const many = Array.from({ length: RATES.picturesPerAddress.points + 5 });
    await Promise.all(many.map(() => bytesAt(`${house.origin}/previews/${table}.png`)));

    const others = await Promise.all(many.map(() => host.api.table.create.mutate({ game: "nox" })));
    const rush = new AbortController();
    const turnedAway = others.map(async (other) => {
      const address = `${house.origin}/previews/${other.table}.png`;
      const { headers } = await fetch(address, { redirect: "manual", signal: rush.signal });
      expect(headers.get("location")).toBe("/preview.png");
    });
    await Promise.any(turnedAway);
    rush.abort();
  });

  it("gives way to the site's own picture while the renderer is missing", async () => {
    const damaged = scratchFolder();
    const isNeeded = (path) => !/(\.wasm|_next)$/.test(path);
    cpSync(built, damaged, { recursive: true, filter: isNeeded });
    writeFileSync(join(damaged, "package.json"), '{"type": "module"}');
    const house = await openHouse({ built: damaged });
    const { table } = await gather(house, { game: "nox" }, ["Ann"]);
    const { image } = await tagsAt(`${house.origin}/t/${table}`);
    const answer = await fetch(image, { redirect: "manual" });
    expect(answer.headers.get("location")).toBe("/preview.png");

    cpSync(join(built, "assets"), join(damaged, "assets"), { recursive: true });
    await bytesAt(image);
  });
});
