import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { originForFriends, type Whereabouts } from "./connection";

/** A table's id and whatever a chat app left after it, but not the name of a file. */
const REPLAY = "/replay/:table(^[0-9a-zA-Z]+[^0-9a-zA-Z]*$)";

/** An exported site has no dynamic routes, so one page answers for every table. */
const PAGES: Readonly<Record<string, readonly string[]>> = {
  "index.html": ["/"],
  "t.html": ["/t/:table", "/t/:table/"],
  "case.html": ["/case"],
  "device.html": ["/device"],
  "notebook.html": ["/notebook"],
  "local.html": ["/local"],
  "operator.html": ["/operator"],
  "replay/index.html": ["/replay/", REPLAY, `${REPLAY}/`],
};

/** The service worker calls the API, and shows the site's icon. */
const WORKER_POLICY = "default-src 'none'; connect-src 'self'; img-src 'self'";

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

/** A link preview needs its picture's whole address, which the export could not know. */
function withPreview(html: string, origin: string): string {
  if (!/^https?:\/\/[\w.:[\]-]+$/.test(origin)) return html;
  return html.replace(
    "</head>",
    `<meta property="og:image" content="${origin}/preview.png"/></head>`,
  );
}

async function page(file: string, where: Whereabouts): Promise<PageHandler> {
  const html = await readFile(file, "utf8");
  const policy = policyFor(html);
  return async (request, reply) => {
    const origin = originForFriends(request, where) ?? `${request.protocol}://${request.host}`;
    const body = withPreview(html, origin);
    reply.type("text/html; charset=utf-8").headers({
      "content-security-policy": policy,
      "cache-control": "no-cache",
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
  where: Whereabouts,
): Promise<PageHandler> {
  for (const [file, paths] of Object.entries(PAGES)) {
    const handler = await page(join(root, file), where);
    for (const path of paths) app.get(path, handler);
  }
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
      if (basename(path).startsWith("notify.js"))
        reply.header("content-security-policy", WORKER_POLICY);
    },
  });
  return page(join(root, "404.html"), where);
}
