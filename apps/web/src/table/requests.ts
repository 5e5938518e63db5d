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

/** Gives up the seat, and goes home. */
export function useLeave(): () => void {
  const ask = useTableRequest();
  const { mutate } = useRequest({
    mutationFn: () => ask({ type: "leave" }).then(() => goTo("/")),
    onError: useShowRefusal(),
  });
  return () => mutate();
}
