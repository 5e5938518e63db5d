import type { Command } from "@commander-js/extra-typings";
import { Refused } from "./exit";

export function addSimulate(program: Command): void {
  program.command("simulate").action(() => {
    throw new Refused("This release has no `simulate` command.");
  });
}
