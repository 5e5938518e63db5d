import { GAMES } from "@parlour/games";
import { describe, expect, it } from "vitest";
import { GAME_IDS, MANIFESTS } from "./manifests";

it("lists every game", () => {
  expect(GAME_IDS).toEqual(Object.keys(GAMES).sort());
});

// A manifest repeats these facts so that a page need not load the game to know them.
describe.each(Object.values(GAMES))("the manifest of $id", (game) => {
  const manifest = MANIFESTS[game.id];

  it("seats as many as the game does", () => {
    expect(manifest.seats).toEqual(game.seats);
    expect(manifest.usualSeats).toBeGreaterThanOrEqual(game.seats.min);
    expect(manifest.usualSeats).toBeLessThanOrEqual(game.seats.max);
    expect(manifest.defaults.options).toEqual(game.defaults);
  });

  it.each(["en", "ru"])("names the game's options, roles and help levels in %s", (locale) => {
    const { options, roles, help } = manifest.words[locale];
    expect(Object.keys(options)).toEqual(Object.keys(game.defaults));
    expect(Object.keys(roles?.names ?? {})).toEqual(game.roles);
    expect(Object.keys(help?.levels ?? {})).toEqual(game.helpLevels);
  });

  it.each(["en", "ru"])("calls the game what a notice does, in %s", (locale) => {
    expect(manifest.words[locale].title).toBe(game.titleIn?.[locale] ?? game.title);
  });

  it("loads the game's own rules, without its bots or schemas", async () => {
    const rules = await manifest.loadRules();
    expect(rules.chart).toBe(game.chart);
    expect(rules).not.toHaveProperty("bots");
    expect(rules).not.toHaveProperty("eventSchema");
  });
});
