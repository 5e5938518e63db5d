import { useClient, useRequest, useTableRequest, type Table } from "@parlour/client";
import { isOver, isOwnBarred, ownSeat, PLACEHOLDER } from "@parlour/table";
import { Following, IconButton, TextField, useKitText, usePreference } from "@parlour/ui";
import clsx from "clsx";
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { useOpenPeople } from "../people/People";
import { authorOf, useMutes } from "../people/person";
import { useSiteText } from "../site/messages";
import { useSuggestedName } from "../site/names";
import { useShowRefusal } from "../site/refusals";
import { useTableText } from "./messages";

const SHOWN_LINES = 200;

/** What must outlast the chat's tab, which is mounted only while it is shown. */
export interface ChatState {
  readonly unread: number;
  readonly markRead: (seq: number) => void;
  readonly draft: string;
  readonly setDraft: (change: (draft: string) => string) => void;
}

function useMuted(): [boolean, (isMuted: boolean) => void] {
  return usePreference("chat.muted", false);
}

export function useChat({ id, chat, view }: Table): ChatState {
  const mutes = useMutes(id);
  const [isMuted] = useMuted();
  const [read, markRead] = useState(view.version);
  const [draft, setDraft] = useState("");
  const own = ownSeat(view)?.id;
  const unread = isMuted
    ? 0
    : chat.filter((said) => said.seq > read && said.seat !== own && !mutes.has(authorOf(said)))
        .length;
  return { unread, markRead, draft, setDraft };
}

interface ChatProps {
  readonly table: Table;
  readonly state: ChatState;
}

export function Chat({ table, state: { markRead, draft, setDraft } }: ChatProps): ReactNode {
  const t = useTableText();
  const site = useSiteText();
  const kit = useKitText();
  const mutes = useMutes(table.id);
  const openPeople = useOpenPeople();
  const name = useSuggestedName();
  const [isMuted, setMuted] = useMuted();
  const client = useClient();
  const ask = useTableRequest();
  const scroller = useRef<HTMLDivElement>(null);
  const [following] = useState(() => new Following());
  const { view, chat } = table;
  const own = ownSeat(view)?.id;
  const isBarred = isOwnBarred(table.state);
  const mayWrite =
    !isBarred && (own !== undefined || isOver(view) || (view.status === "open" && view.youHost));
  const heard = chat.filter((said) => !mutes.has(authorOf(said)));
  const shown = (words: string): string => (words === PLACEHOLDER ? kit("removed") : words);
  const newest = chat.at(-1)?.seq;

  useEffect(() => {
    if (newest !== undefined) markRead(newest);
  }, [newest, markRead]);
  useLayoutEffect(() => {
    if (scroller.current) following.keepUp(scroller.current);
  }, [newest, isMuted, heard.length, following]);

  // The words stay in the field until the server has them.
  const sending = useRequest({
    async mutationFn(text: string) {
      following.resume();
      await client.becomeGuest(name);
      await ask({ type: "say", text });
      setDraft((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    },
    onError: useShowRefusal(),
  });

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div
        ref={scroller}
        role="log"
        aria-label={t("chat.title")}
        tabIndex={0}
        onScroll={following.onScroll}
        className="min-h-0 flex-1 space-y-1.5 overflow-x-hidden overflow-y-auto px-4 py-3 text-sm leading-snug wrap-anywhere -outline-offset-2"
      >
        {(isMuted || chat.length === 0) && (
          <p className="text-muted">{t(isMuted ? "chat.muted" : "chat.empty")}</p>
        )}
        {!isMuted &&
          heard.slice(-SHOWN_LINES).map(({ seq, seat, name: speaker, text }) => (
            // A line is too low to be a button. The one beside the field leads to the same place.
            <p
              key={seq}
              className={clsx(
                seat !== own && "cursor-pointer",
                text === PLACEHOLDER && "text-muted",
              )}
              onClick={() => {
                const isSelecting = getSelection()?.isCollapsed === false;
                if (seat !== own && !isSelecting)
                  openPeople({ ...authorOf({ seat, name: speaker }), line: seq });
              }}
            >
              <bdi className={clsx("font-semibold", seat === own ? "text-good" : "text-accent")}>
                {shown(speaker)}
              </bdi>
              {seat === null && <span className="text-muted"> ({t("chat.spectator")})</span>}:{" "}
              <bdi>{shown(text)}</bdi>
            </p>
          ))}
        {!isMuted && heard.length < chat.length && (
          <p className="text-xs text-muted">
            {t("chat.hidden", { count: chat.length - heard.length })}
          </p>
        )}
      </div>
      <form
        className="flex items-center gap-1 border-t p-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim()) sending.mutate(draft);
        }}
      >
        <IconButton
          icon="eyeOff"
          variant={isMuted ? "primary" : "quiet"}
          label={t("chat.mute")}
          aria-pressed={isMuted}
          onClick={() => setMuted(!isMuted)}
        />
        {!isMuted && chat.some(({ seat }) => seat !== own) && (
          <IconButton
            icon="people"
            label={t("people.all")}
            onClick={() => openPeople("everyone")}
            className="-ml-1"
          />
        )}
        {mayWrite && !isMuted && (
          <>
            <TextField
              hideLabel
              label={t("chat.message")}
              placeholder={t("chat.message")}
              autoComplete="off"
              enterKeyHint="send"
              dir="auto"
              value={draft}
              onChange={({ target: { value } }) => setDraft(() => value)}
              className="flex-1"
            />
            <IconButton
              type="submit"
              icon="send"
              label={t("chat.send")}
              aria-disabled={sending.isPending}
            />
          </>
        )}
        {!mayWrite && (
          <p className="text-xs leading-tight text-muted">
            {isBarred
              ? site("refusal.barred")
              : t(view.status === "open" ? "chat.sitFirst" : "chat.readOnly")}
          </p>
        )}
      </form>
    </div>
  );
}
