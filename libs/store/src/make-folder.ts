import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";

/** Step by step, as Node's recursive `mkdir` retries for ever where no folder can be made, as in /proc. */
export function makeFolder(path: string, mode?: number): void {
  if (!existsSync(dirname(path)) && dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
}
