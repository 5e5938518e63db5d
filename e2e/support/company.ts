// Tables laid and played through the API, for the parts of an evening that a test has no page for.
import type { TableView } from "@parlour/api";
import type { TestGuest } from "@parlour/server/testing";
import type { Page } from "@playwright/test";
import type { Parlour } from "./parlour";

type Terms = Parameters<TestGuest["api"]["table"]["create"]["mutate"]>[0];

export class Company {
  private constructor(
    private readonly parlour: Parlour,
    readonly table: string,
    /** In the order of their seats. The first is the host. */
    readonly guests: TestGuest[],
  ) {}

  /** A waiting room with these people seated. */
  static async gather(parlour: Parlour, terms: Terms, names: string[]) {
    const guests = await Promise.all(names.map((name) => parlour.guest(name)));
    const { table } = await guests[0].api.table.create.mutate(terms);
    for (const { api } of guests) await api.table.sit.mutate({ table });
    return new Company(parlour, table, guests);
  }

  static async start(parlour: Parlour, terms: Terms, names: string[], bots = 0) {
    const company = await Company.gather(parlour, terms, names);
    const { host, table } = company;
    for (let added = 0; added < bots; added++) await host.addBot.mutate({ table, level: "easy" });
    await host.start.mutate({ table });
    return company;
  }

  get path() {
    return `/t/${this.table}`;
  }

  get host() {
    return this.guests[0].api.table;
  }

  /** Opens the table, or another address, in a browser that is this seat's guest. */
  async open(page: Page, seat: number, path = this.path) {
    const cookie = { name: "parlour", value: this.guests[seat].token, url: this.parlour.url };
    await page.context().addCookies([cookie]);
    await page.goto(path);
    return page;
  }

  view() {
    return this.host.get.query({ table: this.table });
  }

  /** Puts the server's clock forward. Open pages learn the time from this seat's line of chat. */
  async advance(milliseconds: number, seat = 0) {
    await this.parlour.advance(milliseconds);
    await this.guests[seat].api.table.say.mutate({ table: this.table, text: "Anyone there?" });
  }

  /** Every entry so far, as a spectator gets it. */
  async publicEntries() {
    const entries = [];
    for (;;) {
      const after = entries.length;
      const page = await this.parlour.api.table.entries.query({ table: this.table, after });
      if (page.length === 0) return entries;
      entries.push(...page);
    }
  }

  async events(type: string) {
    const entries = await this.publicEntries();
    return entries.map(({ event }) => event).filter((event) => event.type === type);
  }

  /** The view of the guest who is awaited, if one is. */
  async awaited(): Promise<TableView | undefined> {
    const { table } = this;
    const views = await Promise.all(this.guests.map(({ api }) => api.table.get.query({ table })));
    return views.find(({ legal }) => legal.length > 0);
  }

  /** Makes the awaited guest's move: of the wished-for type if it is legal, and else a plain one. */
  async move(wish?: string) {
    const { you, version, legal } = await this.awaited();
    const command =
      legal.find(({ type }) => type === wish) ??
      legal.find((each) => each.type === "suggest" || ("to" in each && !Array.isArray(each.to))) ??
      legal.find(({ type }) => type !== "accuse");
    const act = { table: this.table, id: `api-${version}`, version, command };
    await this.guests[you].api.table.act.mutate(act);
  }

  /** Plays on until the awaited guest may send this type of command. Gives their seat. */
  async playUntil(type: string) {
    for (;;) {
      const { you, legal } = await this.awaited();
      if (legal.some((command) => command.type === type)) return you;
      await this.move();
    }
  }

  /** Plays a table of guests alone to its end. In Cluedo, they accuse as soon as they can. */
  async finish() {
    while (await this.awaited()) await this.move("accuse");
  }
}
