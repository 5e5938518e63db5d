/**
 * Names a part that is loaded on demand. The build finds the part's files by this name, so that the
 * server can have a page fetch them with its own: see `tools/build/parts.ts`.
 */
export function loadPart<Module>(
  name: `part:${string}`,
  load: () => Promise<Module>,
): Promise<Module> {
  return load().catch((cause: unknown) => {
    throw new Error(`Could not load ${name}.`, { cause });
  });
}
