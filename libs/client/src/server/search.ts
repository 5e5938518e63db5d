// A search for players: one seek after another, through breaks, until there is a table.
import type { SeekProgress } from "@parlour/api";
import type { GameId } from "@parlour/games";
import type { Language } from "@parlour/table";
import type { Unsubscribable } from "@trpc/server/observable";
import { isTemporary, retryDelay } from "../failure";
import type { Client } from "./client";

/** After a longer break the guest may have walked away, and would lose a game that they never saw. */
export const GIVE_UP_MS = 60_000;
/** A table that was being dealt as its guest cancelled is there by then. */
const DEALING_MS = 1_500;

export type Search =
  | { readonly phase: "starting" }
  | ({ readonly phase: "seeking" } & SeekProgress)
  /** An interrupted search goes on by itself. */
  | { readonly phase: "interrupted" | "failed"; readonly error: unknown }
  /** `playing` is for a rated game that the guest had before this search. */
  | { readonly phase: "found" | "playing"; readonly table: string };

interface Seeker {
  readonly game: GameId;
  /** For a visitor who is no guest yet. */
  readonly name: string;
  /** For the preview of the table's link. */
  readonly language: Language;
}

/** Seeks, as a new guest if need be. Gives the function that stops it. */
export function searchForPlayers(
  client: Client,
  { game, name, language }: Seeker,
  tell: (search: Search) => void,
): () => void {
  let seek: Unsubscribable | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  let isGuest = false;
  let hasWaited = false;
  let failures = 0;

  const stop = (): void => {
    isOver = true;
    clearTimeout(retry);
    clearTimeout(patience);
    seek?.unsubscribe();
  };
  const end = (search: Search): void => {
    stop();
    tell(search);
  };
  const fail = (error: unknown): void => {
    if (isOver) return;
    if (!isTemporary(error)) {
      end({ phase: "failed", error });
      return;
    }
    tell({ phase: "interrupted", error });
    retry = setTimeout(() => void attempt().catch(fail), retryDelay(error, ++failures));
  };
  const attempt = async (): Promise<void> => {
    patience ??= setTimeout(() => end({ phase: "failed", error: undefined }), GIVE_UP_MS);
    if (!isGuest) await client.becomeGuest(name);
    isGuest = true;
    if (isOver) return;
    seek = client.api.pairing.seek.subscribe(
      { game, progress: true, language },
      {
        onData(news) {
          if ("table" in news) {
            end({ phase: news.isOld && !hasWaited ? "playing" : "found", table: news.table });
            return;
          }
          clearTimeout(patience);
          patience = undefined;
          hasWaited = true;
          failures = 0;
          tell({ phase: "seeking", ...news });
        },
        onError: fail,
        onComplete: () => fail(undefined),
      },
    );
  };
  attempt().catch(fail);
  return stop;
}

/** For after a cancelled search: the table, if the server dealt one before it heard of that. */
export async function dealtAllTheSame(client: Client, game: GameId): Promise<string | undefined> {
  const from = client.clock.now() - DEALING_MS;
  await new Promise((resolve) => setTimeout(resolve, DEALING_MS));
  const { tables } = await client.api.table.list.query({ shelf: "mine", game });
  return tables.find(({ rated, since }) => rated && Date.parse(since) >= from)?.table;
}
