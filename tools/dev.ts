/**
 * `npm run dev`: both sites under `next dev` and the server from its source, all reloading on
 * change, behind one address so that the cookie and the links work as they do when built.
 */
import { spawn } from "node:child_process";
import { createServer, request, type IncomingMessage } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { freePort } from "@parlour/store/testing";
import { bundleServiceWorker } from "./build/service-worker";

const HOST = "127.0.0.1";
const root = join(import.meta.dirname, "..");
const port = Number(process.env.PARLOUR_PORT ?? 3000);
const ports = { server: await freePort(), web: await freePort(), replay: await freePort() };

function start(folder: string, script: string, args: readonly string[]): void {
  const child = spawn(process.execPath, [join(root, "node_modules", script), ...args], {
    cwd: join(root, folder),
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.once("exit", () => child.kill());
}

/** The process that answers an address, and the address as that process knows it. */
function route({ url = "/" }: IncomingMessage): { port: number; path: string } {
  if (/^\/(trpc|records\/|healthz|metrics)/.test(url)) return { port: ports.server, path: url };
  if (/^\/replay\b/.test(url)) {
    return { port: ports.replay, path: url.replace(/^\/replay\/[0-9a-z]+(?=\?|$)/, "/replay/") };
  }
  return { port: ports.web, path: url.replace(/^\/t\/[^?]+/, "/t") };
}

const front = createServer((incoming, response) => {
  const { method, headers, url } = incoming;
  if (url?.startsWith("/service-worker.js")) {
    response.setHeader("content-type", "text/javascript");
    bundleServiceWorker().then(
      (script) => response.end(script),
      () => response.destroy(),
    );
    return;
  }
  const outgoing = request({ host: HOST, method, headers, ...route(incoming) }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  outgoing.on("error", () => {
    if (response.headersSent) response.destroy();
    else response.writeHead(502, { refresh: "1" }).end("Starting…");
  });
  incoming.pipe(outgoing);
});

front.on("upgrade", (incoming, socket) => {
  const upstream = connect(route(incoming).port, HOST);
  const headers = Object.entries(incoming.headers).map(
    ([name, value]) => `${name}: ${String(value)}`,
  );
  upstream.write([`GET ${incoming.url ?? "/"} HTTP/1.1`, ...headers, "", ""].join("\r\n"));
  socket.on("error", () => upstream.destroy());
  upstream.on("error", () => socket.destroy());
  socket.pipe(upstream).pipe(socket);
});

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
front.listen(port, HOST, () => {
  start(".", "tsx/dist/cli.mjs", [
    ...["watch", "--clear-screen=false", "apps/server/src/api-only.ts"],
    String(ports.server),
  ]);
  for (const site of ["web", "replay"] as const) {
    start(`apps/${site}`, "next/dist/bin/next", ["dev", "-H", HOST, "-p", String(ports[site])]);
  }
  console.log(`Parlour in development: http://${HOST}:${port}`);
});
