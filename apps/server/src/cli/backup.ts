import type { Command } from "@commander-js/extra-typings";
import { Refused } from "./exit";

export function addBackup(program: Command): void {
  program.command("backup").action(() => {
    throw new Refused("This release has no `backup` command.");
  });
}
