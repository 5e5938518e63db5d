/** A release takes the last one's files off the server. Unless the service worker has them, only a reload helps. */
export async function reloadIfOutdated(): Promise<void> {
  const own = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
  if (!own) return;
  const { id = own } = (await (await fetch("/release.json")).json()) as { id?: string };
  if (id !== own) location.reload();
}

/**
 * Names a part that is loaded on demand. The build finds the part's files by this name, so that the
 * server can have a page fetch them with its own: see `tools/build/parts.ts`.
 */
export function loadPart<Module>(
  name: `part:${string}`,
  load: () => Promise<Module>,
): Promise<Module> {
  return load().catch((cause: unknown) => {
    reloadIfOutdated().catch(() => undefined);
    throw new Error(`Could not load ${name}.`, { cause });
  });
}
