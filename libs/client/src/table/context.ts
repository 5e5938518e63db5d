// Apart from the hooks, so that a page with no table can ask about one without loading its machines.
import { useSelector } from "@xstate/react";
import { createContext, use } from "react";
import { isServerBusy } from "../failure";
import type { TableActor } from "./table-machine";

export const TableContext = createContext<TableActor | undefined>(undefined);

/** Whether this page's table, if it has one, has a change that the server cannot take just yet. */
export function useIsChangeHeldUp(): boolean {
  const outbox = use(TableContext)?.getSnapshot().context.outbox;
  return useSelector(outbox, (snapshot) => isServerBusy(snapshot?.context.error));
}
