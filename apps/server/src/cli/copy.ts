import type { Command } from "@commander-js/extra-typings";
import { Refused } from "./exit";

export function addCopy(program: Command): void {
  program.command("copy").action(() => {
    throw new Refused("This release has no `copy` command.");
  });
}
