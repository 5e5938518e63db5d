import { lineOf, useClient, useTableRequest, type Table } from "@parlour/client";
import { IconButton, TextField } from "@parlour/ui";
import { useEffect, type ReactNode } from "react";
import { useSuggestedName } from "../site/names";
import { useShowRefusal } from "../site/refusals";
import { TableMemory, useRemembered } from "./memory";
import { useTableText } from "./messages";

const DRAFTS = new TableMemory<string>("tables.drafts");

/** It outlasts the field, which the deal takes away from under the writer's fingers. */
let hasFocus = false;

export function isWriting(table: string): boolean {
  return hasFocus && DRAFTS.read(table) !== undefined;
}

/** Puts words before whatever is being written at this table. */
function giveBack(table: string, text: string): void {
  DRAFTS.write(table, [text, DRAFTS.read(table)].filter(Boolean).join(" "));
}

interface ChatFieldProps {
  readonly table: Table;
  readonly onSend: () => void;
}

export function ChatField({ table, onSend }: ChatFieldProps): ReactNode {
  const t = useTableText();
  const client = useClient();
  const name = useSuggestedName();
  const ask = useTableRequest();
  const showRefusal = useShowRefusal();
  const { id, view } = table;
  const draft = useRemembered(DRAFTS, id) ?? "";

  // Until a rematch starts, its company writes at the table before.
  const before = view.status === "open" ? undefined : view.rematchOf;
  useEffect(() => {
    const left = before && DRAFTS.read(before);
    if (!left) return;
    giveBack(id, left);
    DRAFTS.write(before, undefined);
  }, [id, before]);

  const send = async (text: string): Promise<void> => {
    DRAFTS.write(id, undefined);
    onSend();
    try {
      await client.becomeGuest(name);
      await ask(lineOf(table, text));
    } catch (error) {
      giveBack(id, text);
      showRefusal(error);
    }
  };
  return (
    <form
      className="flex min-w-0 flex-1 items-center gap-1"
      onSubmit={(event) => {
        event.preventDefault();
        if (draft.trim()) void send(draft);
      }}
    >
      <TextField
        hideLabel
        label={t("chat.message")}
        placeholder={t("chat.message")}
        autoComplete="off"
        autoFocus={isWriting(id)}
        enterKeyHint="send"
        dir="auto"
        value={draft}
        onChange={({ target: { value } }) => DRAFTS.write(id, value || undefined)}
        onFocus={({ target }) => {
          // A field that is focused as it appears has its caret at the start.
          if (hasFocus) target.setSelectionRange(draft.length, draft.length);
          hasFocus = true;
        }}
        onBlur={() => (hasFocus = false)}
        className="flex-1"
      />
      <IconButton type="submit" icon="send" label={t("chat.send")} />
    </form>
  );
}
