import { capacityOf, type Capacity } from "./capacity";
import { deletionOf, type Scrub } from "./deletion";
import { devicesOf } from "./devices";
import { GroupCommit, type Commit } from "./group-commit";
import { guessesOf } from "./guesses";
import { guestsOf, notebooksOf } from "./guests";
import { heartbeatOf } from "./heartbeat";
import { lockingIn } from "./locks";
import { moderationOf, revokingIn } from "./moderation";
import { pushesOf } from "./push";
import { ratingsOf } from "./ratings";
import { resultsOf } from "./results";
import type { Db, Dialect } from "./schema";
import { seeksOf } from "./seeks";
import type { Peers, Store } from "./store";
import { streamsOf } from "./streams";

/** All that differs between the two databases. */
interface Backend {
  readonly db: Db;
  readonly dialect: Dialect;
  readonly commit: Commit;
  readonly alone: Capacity["alone"];
  readonly scrub: Scrub;
  readonly peers: Peers;
  close(): Promise<void>;
}

export function createStore(backend: Backend): Store {
  const commits = new GroupCommit(backend.commit);
  const writes = new Set<Promise<unknown>>();
  const guests = guestsOf(backend.db);
  const notebooks = notebooksOf(backend.db);
  const guesses = guessesOf(backend.db);
  const revoking = revokingIn(backend.db, backend.dialect);
  const locking = lockingIn(backend.db, backend.dialect);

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
    guesses: { ...guesses, seal: (...args) => underWay(guesses.seal(...args)) },
    devices: devicesOf(backend.db, revoking),
    results: resultsOf(backend.db),
    ratings: ratingsOf(backend.db, locking),
    seeks: seeksOf(locking),
    capacity: capacityOf(backend.db, backend.alone),
    moderation: moderationOf(backend.db, revoking),
    deletion: deletionOf(backend.db, revoking, backend.scrub),
    heartbeat: heartbeatOf(backend.db),
    pushes: pushesOf(backend.db, backend.dialect),
    peers: backend.peers,
    id: async () =>
      (await backend.db.selectFrom("server").select("id").executeTakeFirstOrThrow()).id,
    close: () => (closing ??= close()),
  };
}
