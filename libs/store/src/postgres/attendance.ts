import { sql, type RawBuilder } from "kysely";
import type { Db } from "../schema";
import type { Attendance } from "../store";
import type { Timings } from "./pool";

/** In a notice, a sender whom every node hears: the one that sends it has news for itself too. */
const NO_NODE = "";

/** Well past the minute after which a player counts as away. */
const SIGHTING_MS = 5 * 60_000;

/** Publishes who is connected to this node, reads the other nodes', and removes dead nodes. */
export class NodeAttendance {
  private readonly present = new Map<string, Attendance>();
  private readonly unpublished = new Set<string>();
  private sightings = new Map<string, Attendance["seen"]>();
  /** Writes go one after another, so that an older report never lands on a newer. */
  private queue: Promise<void> = Promise.resolve();
  private nextPublication: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly db: Db,
    private readonly node: string,
    private readonly timings: Timings,
  ) {}

  async start(): Promise<void> {
    await this.enqueue(() => this.beat());
    if (!this.stopped) this.timer = setTimeout(() => void this.start(), this.timings.heartbeat);
  }

  /** Never rejects: what could not be published goes out with a later heartbeat. */
  report(table: string, attendance: Attendance): Promise<void> {
    if (attendance.here.length + attendance.watching > 0) this.present.set(table, attendance);
    else this.present.delete(table);
    if (attendance.seen) this.sightings.set(table, attendance.seen);
    this.unpublished.add(table);
    return (this.nextPublication ??= this.enqueue(() => {
      this.nextPublication = undefined;
      return this.stopped ? Promise.resolve() : this.publish();
    }));
  }

  async others(tables: readonly string[]): Promise<Map<string, Attendance>> {
    const totals = new Map<string, Attendance>();
    if (tables.length === 0) return totals;
    const { rows } = await sql<{ table_id: string; here: string; watching: number }>`
      select table_id, here, watching from attendance
      where table_id = any(${tables}) and node <> ${this.node} order by node
    `.execute(this.db);
    for (const row of rows) {
      const sofar = totals.get(row.table_id) ?? { here: [], watching: 0 };
      const here = new Set([...sofar.here, ...(JSON.parse(row.here) as string[])]);
      totals.set(row.table_id, { here: [...here], watching: sofar.watching + row.watching });
    }
    const sightings = await sql<{ table_id: string; seen: Attendance["seen"] }>`
      select table_id, jsonb_object_agg(guest, at) as seen from sightings
      where table_id = any(${tables}) group by table_id
    `.execute(this.db);
    for (const { table_id, seen } of sightings.rows) {
      totals.set(table_id, { here: [], watching: 0, ...totals.get(table_id), seen });
    }
    return totals;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.enqueue(() => this.removeNodes(sql`id = ${this.node}`, this.node));
  }

  private enqueue(write: () => Promise<void>): Promise<void> {
    // A failure needs no answer here: the next heartbeat makes up for it, or the node's lapse does.
    this.queue = this.queue.then(write).catch(() => undefined);
    return this.queue;
  }

  /** Only the database's clock is read, as the nodes' own may disagree. */
  private async beat(): Promise<void> {
    const { numAffectedRows } = await sql`
      update nodes set seen_at = now() where id = ${this.node}
    `.execute(this.db);
    if (!numAffectedRows) {
      // New, taken for dead, or forgotten in a crash of the database.
      for (const table of this.present.keys()) this.unpublished.add(table);
      await sql`insert into nodes values (${this.node}, now())`.execute(this.db);
    }
    await this.publish();
    const lapsed = sql`seen_at < now() - ${this.timings.lifetime} * interval '1 millisecond'`;
    await this.removeNodes(lapsed, NO_NODE);
    await sql`
      delete from sightings where at < (select max(at) from sightings) - ${SIGHTING_MS}
    `.execute(this.db);
  }

  private async publish(): Promise<void> {
    const tables = [...this.unpublished];
    if (tables.length === 0) return;
    this.unpublished.clear();
    const reports = tables.map((table) => {
      const now = this.present.get(table);
      return { table_id: table, here: now && JSON.stringify(now.here), watching: now?.watching };
    });
    try {
      await this.publishSightings();
      await sql`
        with reports as (
          select * from jsonb_to_recordset(${JSON.stringify(reports)})
            as report(table_id text, here text, watching integer)
        ), emptied as (
          delete from attendance where node = ${this.node}
            and table_id in (select table_id from reports where here is null)
        ), attended as (
          insert into attendance
            select table_id, ${this.node}, here, watching from reports where here is not null
          on conflict (table_id, node)
            do update set here = excluded.here, watching = excluded.watching
        )
        select parlour_notify(${this.node}, 'attendance', table_id) from reports
      `.execute(this.db);
    } catch (error) {
      for (const table of tables) this.unpublished.add(table);
      throw error;
    }
  }

  /** They are kept apart from the node's own rows, as they must outlive it. */
  private async publishSightings(): Promise<void> {
    const rows = [...this.sightings].flatMap(([table_id, seen = {}]) =>
      Object.entries(seen).map(([guest, at]) => ({ table_id, guest, at })),
    );
    this.sightings = new Map();
    if (rows.length === 0) return;
    await sql`
      insert into sightings
        select * from jsonb_populate_recordset(null::sightings, ${JSON.stringify(rows)}) order by 1, 2
      on conflict (table_id, guest) do update set at = greatest(sightings.at, excluded.at)
    `.execute(this.db);
  }

  private async removeNodes(which: RawBuilder<unknown>, sender: string): Promise<void> {
    await sql`
      with gone as (delete from nodes where ${which} returning id)
      select parlour_notify(${sender}, 'attendance', table_id)
      from attendance where node in (select id from gone)
    `.execute(this.db);
  }
}
