import { eventually } from "@parlour/server/testing/house";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { createActor } from "xstate";
import { Client } from "../server/client";
import { connectionMachine, statusOf } from "../server/connection-machine";
import { serverTransport } from "../server/transport";
import { remoteTable } from "../table/remote";
import { startPage } from "./page";

const realFetch = fetch;

/** A page's client, in a process that keeps a cookie as a browser does. */
export function browser({ origin }: { origin: string }, token?: string) {
  let cookie = token ? `parlour=${token}` : "";
  vi.stubGlobal(
    "WebSocket",
    class extends WebSocket {
      constructor(url: string) {
        super(url, { headers: { cookie, origin } });
      }
    },
  );
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal("fetch", async (url, init) => {
    if (init?.headers?.authorization) return realFetch(url, init);
    const answer = await realFetch(url, { ...init, headers: { ...init?.headers, cookie, origin } });
    cookie = answer.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return answer;
  });
  const input = serverTransport(() => `${origin}/trpc`);
  const connection = createActor(connectionMachine, { input }).start();
  onTestFinished(() => {
    connection.stop();
    vi.unstubAllGlobals();
  });
  const client = new Client(connection, origin);
  onTestFinished(client.follow());
  return { client, status: () => statusOf(connection.getSnapshot()) };
}

export async function open(client: Client, table: string) {
  const page = startPage(remoteTable(client, table));
  await eventually(() => expect(page.status()).not.toBe("loading"));
  return page;
}
