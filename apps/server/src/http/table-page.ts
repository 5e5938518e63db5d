import { setTimeout } from "node:timers/promises";
import { appRouter, type Context, type TableView } from "@parlour/api";
import { previewOf, type Preview } from "@parlour/preview";
import type { FastifyRequest } from "fastify";

/** The page works without any of this, so it does not wait for a slow store. A chat app asks only once. */
const PATIENCE_MS = { browser: 200, crawler: 3_000 };

/** The files of each part that a table's page loads on demand, by the part's name. */
export type Parts = Readonly<Partial<Record<string, readonly string[]>>>;

export interface FoundTable {
  readonly id: string;
  readonly view: TableView;
  readonly preview: Preview;
}

/** The table that a page's address names, if it is found in time. */
export function tableAt(
  { url, headers }: FastifyRequest,
  context: Context,
): Promise<FoundTable | undefined> {
  const id = /^\/\w+\/([0-9a-z]*)/.exec(url.toLowerCase())?.[1] ?? "";
  const find = async (): Promise<FoundTable> => {
    const view = await appRouter.createCaller(context).table.get({ table: id });
    return { id, view, preview: previewOf(context.tables.at(id).state) };
  };
  const isBrowser =
    headers["sec-fetch-mode"] === "navigate" || "upgrade-insecure-requests" in headers;
  const patience = isBrowser ? PATIENCE_MS.browser : PATIENCE_MS.crawler;
  return Promise.race([
    find().catch(() => undefined),
    setTimeout(patience, undefined, { ref: false }),
  ]);
}

/** Not a preload, of which Chromium complains if the game starts before it is used. */
function tagFor(file: string): string {
  return file.endsWith(".css")
    ? `<link rel="stylesheet" href="${file}"/>`
    : `<script src="${file}" async fetchpriority="low"></script>`;
}

/**
 * Tags for the head of a table's page. They tell it whether it is an invitation, and have it fetch
 * at once what it would otherwise ask for only after its scripts had run and the table had come.
 */
export function tagsForTable(view: TableView, parts: Parts): string {
  const { game, status, you, youHost, youBarred } = view;
  const isOpen = status === "open";
  const scene = you === null ? [`${game}/ui`, "gallery"] : [`${game}/ui`];
  const wanted = isOpen ? [`${game}/rules`, "waiting-room"] : scene;
  const files = new Set(wanted.flatMap((name) => parts[name] ?? []));
  const isInvitation = isOpen && you === null && !youHost && !youBarred;
  const invitation = isInvitation ? `<meta name="invitation" content="${game}"/>` : "";
  return invitation + Array.from(files, tagFor).join("");
}
