import type { Command } from "@commander-js/extra-typings";
import { Refused } from "./exit";

export function addDeduce(program: Command): void {
  program.command("deduce").action(() => {
    throw new Refused("This release has no `deduce` command.");
  });
}
