import type { GameCommand } from "@parlour/engine";
import { say } from "@parlour/ui";
import { useCallback, useRef, useState } from "react";
import { line } from "../line/line";
import { useExplanation } from "../site/errand";
import type { Table } from "../table/feed";

/** `crypto.randomUUID` does not exist over plain HTTP. */
function newCommandId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export interface Commands {
  /** A command is on its way, and the game has not yet moved. */
  readonly isSending: boolean;
  readonly send: (command: GameCommand) => void;
}

/** Sends at most one command for each position, under one id, until the server answers. */
export function useCommands({ id: table, lastMove }: Table): Commands {
  const explain = useExplanation();
  const version = lastMove?.seq ?? 0;
  const [sentAt, setSentAt] = useState<number>();
  // Two clicks can come before React has drawn the first.
  const taken = useRef<number>(undefined);
  const send = useCallback(
    (command: GameCommand) => {
      if (taken.current === version) return;
      taken.current = version;
      setSentAt(version);
      const id = newCommandId();
      line
        .insist((api) => api.table.act.mutate({ table, id, version, command }))
        .catch((error: unknown) => {
          say(explain(error));
          if (taken.current !== version) return;
          taken.current = undefined;
          setSentAt(undefined);
        });
    },
    [table, version, explain],
  );
  return { isSending: sentAt === version, send };
}
