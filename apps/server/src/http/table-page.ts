import { setTimeout } from "node:timers/promises";
import { appRouter, type Context, type TableView } from "@parlour/api";

/** The page works without any of this, so it does not wait for a slow store. */
const PATIENCE_MS = 200;

/** The files of each part that a table's page loads on demand, by the part's name. */
export type Parts = Readonly<Partial<Record<string, readonly string[]>>>;

function viewAt(address: string, context: Context): Promise<TableView | undefined> {
  const table = /^\/t\/([0-9a-z]*)/.exec(address.toLowerCase())?.[1] ?? "";
  const view = appRouter.createCaller(context).table.get({ table });
  return Promise.race([view.catch(() => undefined), setTimeout(PATIENCE_MS, undefined)]);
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
export async function tagsForTable(
  address: string,
  context: Context,
  parts: Parts,
): Promise<string> {
  const view = await viewAt(address, context);
  if (!view) return "";
  const { game, status, you, youHost, youBarred } = view;
  const isOpen = status === "open";
  const wanted = isOpen ? [`${game}/rules`, "waiting-room"] : [`${game}/ui`];
  const files = new Set(wanted.flatMap((name) => parts[name] ?? []));
  const isInvitation = isOpen && you === null && !youHost && !youBarred;
  const invitation = isInvitation ? `<meta name="invitation" content="${game}"/>` : "";
  return invitation + Array.from(files, tagFor).join("");
}
