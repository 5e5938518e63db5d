import type { Command } from "@commander-js/extra-typings";
import { Refused } from "./exit";

export function addReplay(program: Command): void {
  program.command("replay").action(() => {
    throw new Refused("This release has no `replay` command.");
  });
}
