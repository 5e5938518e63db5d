import { readUpTo, unpostedLines, useMe, usePending, type Table } from "@parlour/client";
import { isOver, isOwnBarred, ownSeat, PLACEHOLDER } from "@parlour/table";
import { Following, Icon, IconButton, useKitText, usePreference } from "@parlour/ui";
import clsx from "clsx";
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { useOpenPeople } from "../people/People";
import { authorOf, useMutes } from "../people/person";
import { useSiteText } from "../site/messages";
import { useIsVisible } from "../site/tab";
import { ChatField, isWriting } from "./ChatField";
import { TableMemory, useRemembered } from "./memory";
import { useTableText } from "./messages";

const SHOWN_LINES = 200;

/** The last entry up to which this browser has shown a table's chat. */
const READ = new TableMemory<number>("tables.read");

/** What must be known while the chat's tab is not shown, and so not mounted. */
export interface ChatState {
  readonly unread: number;
  readonly markRead: (seq: number) => void;
  /** The viewer was in the middle of a line when this screen took the last one's place. */
  readonly isWriting: boolean;
}

function useMuted(): [boolean, (isMuted: boolean) => void] {
  return usePreference("chat.muted", false);
}

export function useChat(table: Table): ChatState {
  const { id, chat, view } = table;
  const mutes = useMutes(id);
  const [isMuted] = useMuted();
  const markRead = useCallback((seq: number) => READ.write(id, seq), [id]);
  const stored = useRemembered(READ, id);
  // What was said before a spectator came was not said to them.
  const start = view.you === null ? view.version : 0;
  const readHere = stored ?? start;
  useEffect(() => {
    if (READ.read(id) === undefined) markRead(readHere);
  }, [id, readHere, markRead]);
  const read = Math.max(readHere, readUpTo(table));
  const unread = isMuted
    ? 0
    : chat.filter((said) => said.seq > read && !mutes.has(authorOf(said))).length;
  return { unread, markRead, isWriting: isWriting(id) };
}

interface ChatProps {
  readonly table: Table;
  readonly state: ChatState;
}

export function Chat({ table, state: { markRead } }: ChatProps): ReactNode {
  const t = useTableText();
  const site = useSiteText();
  const kit = useKitText();
  const mutes = useMutes(table.id);
  const openPeople = useOpenPeople();
  const [isMuted, setMuted] = useMuted();
  const isVisible = useIsVisible();
  const unposted = unpostedLines(table, usePending("say"));
  const ownName = useMe()?.name;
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
    if (newest !== undefined && isVisible) markRead(newest);
  }, [newest, isVisible, markRead]);
  useLayoutEffect(() => {
    if (scroller.current) following.keepUp(scroller.current);
  }, [newest, isMuted, heard.length, unposted.length, following]);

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
        {(isMuted || chat.length + unposted.length === 0) && (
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
        {!isMuted &&
          unposted.map(({ id, text }) => (
            <p key={id} aria-hidden className="text-muted">
              <bdi className="font-semibold">{ownSeat(view)?.name ?? ownName}</bdi>:{" "}
              <bdi>{text}</bdi>
              <Icon name="clock" className="ml-1.5 inline size-3.5 align-[-0.15em]" />
            </p>
          ))}
        {!isMuted && heard.length < chat.length && (
          <p className="text-xs text-muted">
            {t("chat.hidden", { count: chat.length - heard.length })}
          </p>
        )}
      </div>
      <div className="flex items-center gap-1 border-t p-1.5">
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
        {mayWrite && !isMuted && <ChatField table={table} onSend={() => following.resume()} />}
        {!mayWrite && (
          <p className="text-xs leading-tight text-muted">
            {isBarred
              ? site("refusal.barred")
              : t(view.status === "open" ? "chat.sitFirst" : "chat.readOnly")}
          </p>
        )}
      </div>
    </div>
  );
}
