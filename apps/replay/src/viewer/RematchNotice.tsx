import { ownSeat, type TableView } from "@parlour/table";
import { buttonClass, Icon } from "@parlour/ui";
import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { useText } from "../messages";

/** A replay keeps no connection to the server, so it asks this often while it is in sight. */
const POLL_MS = 3_000;

interface News {
  readonly phase: "offered" | "accepted" | "started";
  readonly next: string;
}

async function viewOf(table: string): Promise<TableView> {
  const input = encodeURIComponent(JSON.stringify({ table }));
  const response = await fetch(`/trpc/table.get?input=${input}`);
  if (!response.ok) throw new Error(response.statusText);
  return ((await response.json()) as { result: { data: TableView } }).result.data;
}

/** `never` for someone who did not play, and once the rematch is over too. */
async function newsOf(table: string): Promise<News | "never" | undefined> {
  const old = await viewOf(table);
  if (!ownSeat(old)) return "never";
  if (old.rematch === null) return undefined;
  const view = await viewOf(old.rematch);
  const own = ownSeat(view);
  if (own && view.status === "finished") return "never";
  if (!own || view.status === "abandoned") return undefined;
  if (view.status === "playing") return { phase: "started", next: old.rematch };
  return { phase: own.reserved ? "offered" : "accepted", next: old.rematch };
}

function useNews(table: string): News | undefined {
  const [news, setNews] = useState<News>();
  useEffect(() => {
    let isWanted = true;
    let known: News | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const found = document.hidden ? known : await newsOf(table).catch(() => known);
      if (!isWanted) return;
      const latest = found === "never" ? undefined : found;
      // Whoever was waiting for it is dealt in, and their clock may be running.
      if (known?.phase === "accepted" && latest?.phase === "started") {
        location.assign(`/t/${latest.next}`);
      }
      setNews((known = latest));
      if (found !== "never") timer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [table]);
  return news;
}

/** Tells a player of this game that a rematch is offered, and leads to it. */
export function RematchNotice({ table }: { readonly table: string }): ReactNode {
  const t = useText();
  const news = useNews(table);
  if (!news) return null;
  const isStarted = news.phase === "started";
  return (
    <div className="mb-1 flex shrink-0 items-center justify-center gap-3 border-y bg-house-700 px-3 py-0.5 text-sm leading-tight wide:text-base">
      <p role="status" className="flex items-center gap-2">
        <Icon name="repeat" className="size-[1.25em] text-accent" />
        {t(`rematch.${news.phase}`)}
      </p>
      <a
        data-guarded
        href={`/t/${isStarted ? news.next : table}`}
        className={clsx(buttonClass("primary"), "shrink-0 text-sm")}
      >
        {t(isStarted ? "rematch.join" : "rematch.see")}
      </a>
    </div>
  );
}
