import { useActorRef, useSelector } from "@xstate/react";
import { useMemo, type ReactNode } from "react";
import type { TableConnection } from "../table/connection";
import { TableContext } from "../table/context";
import { useTableActor, useTableRequest } from "../table/hooks";
import type { Table } from "../table/table";
import { followTable, type TableActor } from "../table/table-machine";
import { followedOffer, offerMachine, type FollowedOffer } from "./offer-machine";

export interface Rematch extends FollowedOffer {
  /** Asks for a rematch, or accepts the offer as it is on the screen. */
  readonly ask: () => Promise<void>;
  readonly actor: TableActor | undefined;
}

/** The offer of a rematch at the page's table. `connect` is read once. */
export function useRematch(old: Table, connect: (id: string) => TableConnection): Rematch {
  const source = useTableActor();
  const request = useTableRequest();
  const follower = useActorRef(offerMachine, {
    input: {
      old,
      connect,
      follow: (onTable) => followTable(source, onTable),
      page: source.getSnapshot().context,
    },
  });
  const next = useSelector(follower, ({ context }) => context.next);
  const awaited = useSelector(follower, ({ context }) => context.awaited);
  const actor = useSelector(follower, ({ children }) => children.next);
  const offer = useMemo(() => followedOffer(old, { next, awaited }), [old, next, awaited]);
  const ask = async (): Promise<void> => {
    const seen = offer.isOpen ? offer.next : undefined;
    const version = seen?.view.version ?? 0;
    const { table: id } = await request({ type: "rematch", offer: seen?.id, version });
    if (id !== undefined) follower.send({ type: "asked", id });
  };
  return { ...offer, ask, actor };
}

interface AtNextTableProps {
  readonly rematch: Rematch;
  readonly children: ReactNode;
}

/** Inside it, the hooks of a table read the offered one, and send to it. */
export function AtNextTable({ rematch: { actor }, children }: AtNextTableProps): ReactNode {
  return actor && <TableContext value={actor}>{children}</TableContext>;
}
