import type { Card, Evidence, Explanation, Help, NotebookGrid, Owner } from "@parlour/cluedo";
import { askerOf, useReply, type Reply } from "@parlour/ui/replies";

export type Query = Evidence &
  ({ readonly help: Help } | { readonly card: Card; readonly owner: Owner });
type Answer<Asked> = Asked extends { help: Help } ? NotebookGrid : Explanation | null;

const solver = askerOf(
  () => new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" }),
);

export function useSolver<Asked extends Query>(
  question: Asked | undefined,
): Reply<Asked, Answer<Asked>> | undefined {
  return useReply(solver, question);
}
