import { Gallery, Lobby, Moderator, Notebooks, People, type Tables } from "@parlour/host";
import { Pairing, RatedTables, Results, Subscriptions } from "@parlour/players";
import { Access } from "./access";
import { Client, type Connection } from "./client";
import { Devices } from "./devices";
import { Limits, TABLE_CAPS } from "./limits";
import { Sessions } from "./sessions";
import { Turns } from "./turns";

/** What the operator has chosen for the site. */
export interface SitePolicy {
  readonly publicLists: boolean;
  readonly contact: string | null;
  readonly privacyNotice: boolean;
  /** Tables are deleted this many days after they are over. */
  readonly pruneDays: number | null;
}

const USUAL_SITE: SitePolicy = {
  publicLists: true,
  contact: null,
  privacyNotice: false,
  pruneDays: null,
};

/** What every call on one node shares. */
export interface Services {
  readonly tables: Tables;
  readonly lobby: Lobby;
  readonly notebooks: Notebooks;
  readonly gallery: Gallery;
  readonly sessions: Sessions;
  readonly devices: Devices;
  readonly people: People;
  readonly results: Results;
  readonly pairing: Pairing;
  readonly push: Subscriptions;
  readonly moderator: Moderator;
  readonly access: Access;
  readonly limits: Limits;
  readonly turns: Turns;
  readonly site: SitePolicy;
}

export function createServices(
  tables: Tables,
  hasLimits: boolean,
  site = USUAL_SITE,
  pushStandIn?: string,
): Services {
  const { store, clock } = tables.env;
  const people = new People(tables);
  const lobby = new Lobby(tables, hasLimits ? TABLE_CAPS : undefined);
  const results = new Results(tables.env);
  return {
    tables,
    lobby,
    notebooks: new Notebooks(tables, people.changes),
    gallery: new Gallery(tables),
    sessions: new Sessions(store, clock),
    devices: new Devices(store, clock),
    people,
    results,
    pairing: new Pairing(tables.env, new RatedTables(tables, lobby, people), results, hasLimits),
    push: new Subscriptions(tables.env, pushStandIn),
    moderator: new Moderator(tables, people),
    access: new Access(tables),
    limits: new Limits(hasLimits),
    turns: new Turns(),
    site,
  };
}

export interface Context extends Services {
  readonly client: Client;
}

export function contextFor(connection: Connection, services: Services): Context {
  return { client: new Client(connection, services), ...services };
}
