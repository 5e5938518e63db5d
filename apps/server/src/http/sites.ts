import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import fastifyStatic from "@fastify/static";
import { contextFor, type Release, type Services } from "@parlour/api";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { connectionOf, type Whereabouts } from "./connection";
import { openGraphTags } from "./open-graph";
import { tableAt, tagsForTable, type FoundTable, type Parts } from "./table-page";

/** A table's id and whatever a chat app left after it, but not the name of a file. */
const REPLAY = "/replay/:table(^[0-9a-zA-Z]+[^0-9a-zA-Z]*$)";

/** An exported site has no dynamic routes, so one page answers for every table. */
const PAGES: Readonly<Record<string, readonly string[]>> = {
  "index.html": ["/"],
  "t.html": ["/t/:table", "/t/:table/"],
  "case.html": ["/case"],
  "device.html": ["/device"],
  "me.html": ["/me"],
  "leaderboard.html": ["/leaderboard"],
  "notebook.html": ["/notebook"],
  "local.html": ["/local"],
  "operator.html": ["/operator"],
  "replay/index.html": ["/replay/", REPLAY, `${REPLAY}/`],
};

/** The service worker fetches the sites, calls the API, and shows the site's icon. */
const WORKER_POLICY = "default-src 'none'; connect-src 'self'; img-src 'self'";

/** What the build found out about the sites. */
interface Build extends Omit<Release, "pages"> {
  readonly tableParts: Parts;
}

type PageHandler = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

/** Lets through the page's own inline scripts, by their hashes, and nothing from another host. */
function policyFor(html: string): string {
  const scripts = html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs);
  const hashes = Array.from(
    scripts,
    ([, script = ""]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self'",
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

async function page(
  file: string,
  tagsFor: (request: FastifyRequest) => Promise<string> | string,
): Promise<PageHandler> {
  const html = await readFile(file, "utf8");
  const policy = policyFor(html);
  return async (request, reply) => {
    const tags = await tagsFor(request);
    // A function, or a `$&` in somebody's name would be read as a pattern.
    const body = html.replace("</head>", () => `${tags}</head>`);
    reply.type("text/html; charset=utf-8").headers({
      "content-security-policy": policy,
      "cache-control": "private, no-cache",
      vary: "accept-encoding",
    });
    if (!request.headers["accept-encoding"]?.includes("gzip")) return reply.send(body);
    return reply.header("content-encoding", "gzip").send(await promisify(gzip)(body));
  };
}

/** Serves both exported sites from `root`. Gives the handler for a page that does not exist. */
export async function serveSites(
  app: FastifyInstance,
  root: string,
  services: Services,
  where: Whereabouts,
): Promise<PageHandler> {
  const { id, files, tableParts } = JSON.parse(
    await readFile(join(root, "build.json"), "utf8"),
  ) as Build;
  const usualTags = (request: FastifyRequest, table?: FoundTable): string =>
    `<meta name="release" content="${id}"/>${openGraphTags(request, where, table)}`;
  const tagsByTable = async (request: FastifyRequest, file: string): Promise<string> => {
    const table = await tableAt(
      request,
      contextFor(connectionOf(request, undefined, where), services),
    );
    const usual = usualTags(request, table);
    // A replay's tags name its players. The table's page already keeps search engines out.
    if (file !== "t.html") return `${usual}<meta name="robots" content="noindex"/>`;
    return usual + (table ? tagsForTable(table.view, tableParts) : "");
  };
  const pages = Object.entries(PAGES).map(([file, routes]) => ({
    file,
    routes,
    address: `/release/${id}/${file}`,
  }));
  for (const { file, routes, address } of pages) {
    const plain = await page(join(root, file), usualTags);
    const ofTable = await page(join(root, file), (request) => tagsByTable(request, file));
    for (const route of routes) app.get(route, route.includes(":table") ? ofTable : plain);
    app.get(address, plain);
  }
  const release: Release = { id, files, pages };
  app.get("/release.json", (_request, reply) =>
    reply.header("cache-control", "no-cache").send(release),
  );
  app.get("/replay", (request, reply) =>
    reply.redirect(request.url.replace("/replay", "/replay/")),
  );

  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    index: false,
    cacheControl: false,
    // Pages go out with their own policies, above.
    allowedPath: (path) => !path.endsWith(".html"),
    setHeaders(reply, path) {
      const isHashed = /[\\/]_next[\\/]static[\\/]/.test(path);
      reply.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      if (basename(path).startsWith("service-worker.js"))
        reply.header("content-security-policy", WORKER_POLICY);
    },
  });
  return page(join(root, "404.html"), usualTags);
}
