import { createHash } from "node:crypto";
import type { Services } from "@parlour/api";
import type { LiveTable } from "@parlour/host";
import { previewOf, type Preview } from "@parlour/preview";
import type { Paint } from "@parlour/preview/painter";
import { refusal } from "@parlour/table";
import type { FastifyInstance } from "fastify";
import workerpool from "workerpool";
import type { Monitor } from "../monitor";
import { connectionOf, type Whereabouts } from "./connection";

/** The site's own picture. It also stands in for one that cannot be drawn now. */
export const SITE_PICTURE = "/preview.png";

const MAX_KEPT = 50;
const MAX_WAITING = 8;
const MAX_DRAWING_MS = 20_000;

function versionOf(preview: Preview): string {
  return createHash("sha256").update(JSON.stringify(preview)).digest("hex").slice(0, 16);
}

/** It changes with the picture, as chat apps keep one for as long as they like. */
export function pictureAddress(table: string, preview: Preview): string {
  return `/previews/${table}.png?v=${versionOf(preview)}`;
}

/** A table's picture as it stands. One thread draws them all, and starts with the first. */
export function servePictures(
  app: FastifyInstance,
  workerScript: string,
  { limits, access, tables }: Services,
  where: Whereabouts,
  monitor: Monitor,
): void {
  const pool = workerpool.pool(workerScript, { workerType: "thread", maxWorkers: 1 });
  app.addHook("onClose", async () => {
    await pool.terminate(true);
  });
  /** Each table's latest, the oldest first. */
  const kept = new Map<string, { version: string; png: Promise<Uint8Array | undefined> }>();

  async function draw(
    table: LiveTable,
    preview: Preview,
    address: string,
  ): Promise<Uint8Array | undefined> {
    const isAllowed =
      (await limits.allows("picturesPerAddress", address)) &&
      (await limits.allows("picturesPerNode", "all"));
    if (!isAllowed || pool.stats().pendingTasks >= MAX_WAITING) return undefined;
    const events = table.log.sight(undefined).slice(0, preview.shown);
    try {
      return await pool.exec<Paint>("paint", [preview, events]).timeout(MAX_DRAWING_MS);
    } catch (error) {
      monitor.failed(error, table.id);
      return undefined;
    }
  }

  async function pictureOf(table: LiveTable, address: string): Promise<Uint8Array | undefined> {
    const preview = previewOf(await table.read());
    const version = versionOf(preview);
    const last = kept.get(table.id);
    if (last?.version === version) return last.png;

    const picture = { version, png: draw(table, preview, address) };
    kept.delete(table.id);
    kept.set(table.id, picture);
    const png = await picture.png;
    if (!png && kept.get(table.id) === picture) kept.delete(table.id);
    for (const id of png ? [...kept.keys()].slice(0, -MAX_KEPT) : []) kept.delete(id);
    return png;
  }

  app.get<{ Params: { table: string } }>("/previews/:table.png", async (request, reply) => {
    const { address } = connectionOf(request, reply, where);
    await limits.spend("callsPerAddress", address);
    if (access.isBanned("address", address)) throw refusal("banned");
    await limits.spendBytes(address, 0);
    const png = await pictureOf(tables.at(request.params.table), address);
    // Other sites show it, and none should keep a name that has been erased.
    reply.headers({ "cross-origin-resource-policy": "cross-origin", "cache-control": "no-cache" });
    if (!png) return reply.redirect(SITE_PICTURE);
    await limits.spendBytes(address, png.length);
    return reply.type("image/png").send(png);
  });
}
