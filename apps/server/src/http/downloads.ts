import { Readable } from "node:stream";
import { contextFor, type Services } from "@parlour/api";
import { recordOf } from "@parlour/host";
import { refusal } from "@parlour/table";
import type { FastifyInstance } from "fastify";
import { connectionOf, type Whereabouts } from "./connection";

const JSON_TYPE = "application/json; charset=utf-8";

/** The answers that are files: a game's record, and a guest's own data. */
export function serveDownloads(app: FastifyInstance, services: Services, where: Whereabouts): void {
  const { limits, access, tables, people, devices, results } = services;

  app.get<{ Params: { table: string } }>("/records/:table.json", async (request, reply) => {
    const { address } = connectionOf(request, reply, where);
    await limits.spend("callsPerAddress", address);
    if (access.isBanned("address", address)) throw refusal("banned");
    await limits.spendBytes(address, 0);
    const record = await recordOf(tables, request.params.table);
    await limits.spendBytes(address, record.length);
    return reply.type(JSON_TYPE).header("cache-control", "no-cache").send(record);
  });

  app.get("/my-data.json", async (request, reply) => {
    const { client } = contextFor(connectionOf(request, reply, where), services);
    await limits.spend("callsPerAddress", client.connection.address);
    const guest = client.required(await client.currentGuest());
    await limits.spend("dataPerAddress", guest.address);
    const more = {
      ...(await devices.view(guest.id, client.device)),
      ...(await results.exportOf(guest.id)),
    };
    return reply
      .type(JSON_TYPE)
      .header("cache-control", "no-store")
      .header("content-disposition", 'attachment; filename="parlour-my-data.json"')
      .send(Readable.from(people.exportData(guest, more), { objectMode: false }));
  });
}
