import { GroupCommit, type Commit } from "./group-commit";
import { guestsOf, notebooksOf } from "./guests";
import type { Db } from "./schema";
import type { Peers, Store } from "./store";
import { streamsOf } from "./streams";

/** All that differs between the two databases. */
interface Backend {
  readonly db: Db;
  readonly commit: Commit;
  readonly peers: Peers;
  close(): Promise<void>;
}

export function createStore(backend: Backend): Store {
  const commits = new GroupCommit(backend.commit);
  const writes = new Set<Promise<unknown>>();
  const guests = guestsOf(backend.db);
  const notebooks = notebooksOf(backend.db);

  /** So that closing the store waits for it. */
  function underWay<T>(write: Promise<T>): Promise<T> {
    writes.add(write);
    return write.finally(() => writes.delete(write));
  }

  async function close(): Promise<void> {
    await Promise.allSettled([commits.settled(), ...writes]);
    await backend.close();
  }

  let closing: Promise<void> | undefined;
  return {
    streams: streamsOf(backend.db, commits),
    guests: {
      ...guests,
      create: (...args) => underWay(guests.create(...args)),
      rename: (...args) => underWay(guests.rename(...args)),
      offerTransfer: (...args) => underWay(guests.offerTransfer(...args)),
      claimTransfer: (...args) => underWay(guests.claimTransfer(...args)),
    },
    notebooks: { ...notebooks, write: (...args) => underWay(notebooks.write(...args)) },
    peers: backend.peers,
    id: async () =>
      (await backend.db.selectFrom("server").select("id").executeTakeFirstOrThrow()).id,
    close: () => (closing ??= close()),
  };
}
