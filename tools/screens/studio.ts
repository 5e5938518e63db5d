import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TableView } from "@parlour/api";
import { itemAt, seededRandom, type GameCommand, type Level } from "@parlour/engine";
import { GAMES, type GameId } from "@parlour/games";
import { openStore, serve } from "@parlour/server";
import { newGuest, socketClient, type Api, type TestGuest } from "@parlour/server/testing";
import { chromium, type BrowserContextOptions, type Page } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../setup/chromium.mjs";
import { waitForGuard } from "./patience";

type Creation = Parameters<Api["table"]["create"]["mutate"]>[0] & { game: GameId };

/** A table of people who are played through the API, so that a page can be brought to any phase. */
export class StagedTable {
  readonly #random = seededRandom(1);

  constructor(
    readonly id: string,
    readonly people: readonly TestGuest[],
  ) {}

  /** The host, whose page is the one on show. */
  get hero(): TestGuest {
    return itemAt(this.people, 0);
  }

  async start(): Promise<void> {
    await this.hero.api.table.start.mutate({ table: this.id });
  }

  view(person: TestGuest = this.hero): Promise<TableView> {
    return person.api.table.get.query({ table: this.id });
  }

  /** Everyone plays as a bot would until the hero's view suits. Gives `false` if the game ends first. */
  async playUntil(suits: (view: TableView) => boolean, level: Level = "medium"): Promise<boolean> {
    for (;;) {
      const view = await this.view();
      if (suits(view)) return true;
      if (view.status !== "playing") return false;
      const views = await Promise.all(this.people.map((person) => this.view(person)));
      const seat = views.findIndex(({ legal }) => legal.length > 0);
      if (seat >= 0) await this.#move(itemAt(this.people, seat), itemAt(views, seat), level);
    }
  }

  async #move({ api }: TestGuest, view: TableView, level: Level): Promise<void> {
    const { game, options, legal, you, version } = view;
    const entries = await api.table.entries.query({ table: this.id, after: 0 });
    while (entries.length < version) {
      entries.push(...(await api.table.entries.query({ table: this.id, after: entries.length })));
    }
    const events = entries.flatMap(({ kind, event }) => (kind === "game" ? event : []));
    const sight = { seat: you ?? 0, options, events, legal };
    const command: GameCommand = GAMES[game].bots[level].choose(sight, this.#random);
    await api.table.act.mutate({ table: this.id, id: String(version), version, command });
  }
}

export interface Studio {
  readonly origin: string;
  table(creation: Creation, names: readonly string[]): Promise<StagedTable>;
  /** A page of a browser that is this guest, or nobody. A hasty one's presses do not wait for the guard. */
  page(guest?: TestGuest, options?: BrowserContextOptions & { isHasty?: boolean }): Promise<Page>;
}

/** Runs with the built sites on a seeded server, and a browser. */
export async function inStudio(work: (studio: Studio) => Promise<void>): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), "parlour-studio-"));
  const server = await serve({
    store: await openStore({ data }),
    built: join(import.meta.dirname, "../../dist"),
    ...{ host: "127.0.0.1", port: 0, botPause: 0, rateLimit: false, random: seededRandom(1) },
  });
  const origin = server.localOrigin;
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  const sockets: ReturnType<typeof socketClient>[] = [];
  try {
    await work({
      origin,
      async table(creation, names) {
        const people = await Promise.all(names.map((name) => newGuest(origin, name)));
        const { table } = await itemAt(people, 0).api.table.create.mutate(creation);
        for (const { api, token } of people) {
          await api.table.sit.mutate({ table });
          // Without a subscription they would all be shown as away.
          const socket = socketClient(origin, token);
          socket.api.table.watch.subscribe({ table }, {});
          sockets.push(socket);
        }
        return new StagedTable(table, people);
      },
      async page(guest, { isHasty = false, ...options } = {}) {
        const context = await browser.newContext({
          baseURL: origin,
          locale: "en-GB",
          serviceWorkers: "block",
          ...options,
        });
        if (guest) await context.addCookies([{ name: "parlour", value: guest.token, url: origin }]);
        if (!isHasty) await waitForGuard(context);
        return context.newPage();
      },
    });
  } finally {
    await Promise.all(sockets.map((socket) => socket.close()));
    await browser.close();
    await server.close();
    await rm(data, { recursive: true });
  }
}

export function offers(type: string): (view: TableView) => boolean {
  return ({ legal }) => legal.some((command) => command.type === type);
}
