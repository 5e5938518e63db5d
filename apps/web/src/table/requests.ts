import { useRequest, useTableRequest, type TableRequest } from "@parlour/client";
import { useCallback } from "react";
import { goTo } from "../site/addresses";
import { useShowRefusal } from "../site/refusals";

/** Sends to the page's table, and tells the player if it is refused. */
export function useSend(): (request: TableRequest) => void {
  const ask = useTableRequest();
  const showRefusal = useShowRefusal();
  return useCallback((request) => void ask(request).catch(showRefusal), [ask, showRefusal]);
}

interface Exit {
  readonly go: () => void;
  readonly isGoing: boolean;
}

/** The two requests that end on another page: home, or the next table. */
export function useExit(type: "leave" | "rematch"): Exit {
  const ask = useTableRequest();
  const { mutate, isPending } = useRequest({
    mutationFn: () => ask({ type }).then(({ table }) => goTo(table ? `/t/${table}` : "/")),
    onError: useShowRefusal(),
  });
  return { go: () => mutate(), isGoing: isPending };
}
