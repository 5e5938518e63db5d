import { openDB, type IDBPDatabase } from "idb";
import type { StoredGame } from "./saved-game";

const DATABASE = "parlour-games";
const GAMES = "games";

/** What a table needs of the store. A call rejects if the browser refuses storage. */
export interface Saves {
  /** Whatever is stored under that id, if anything is. `readStored` judges it. */
  read(id: string): Promise<unknown>;
  /** Gives `false`, and changes nothing, unless the stored revision is the one before. */
  write(id: string, game: StoredGame): Promise<boolean>;
}

/** This browser's saved games, which all its tabs and both sites share. */
export class GameStore implements Saves {
  #database: Promise<IDBPDatabase> | undefined;

  /** A browser may close a connection at any time, so the next call opens another. */
  async #use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      this.#database ??= openDB(DATABASE, 1, {
        upgrade: (database) => void database.createObjectStore(GAMES),
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      return await work(await this.#database);
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  #close(): void {
    this.#database?.then((database) => database.close()).catch(() => undefined);
    this.#database = undefined;
  }

  read(id: string): Promise<unknown> {
    return this.#use((database) => database.get(GAMES, id));
  }

  /** Every game by its id. One that the browser cannot read back is `null`. */
  async readAll(): Promise<[string, unknown][]> {
    const keys = await this.#use((database) => database.getAllKeys(GAMES));
    const ids = keys.filter((key) => typeof key === "string");
    const values = await Promise.all(ids.map((id) => this.read(id).catch(() => null)));
    return ids.flatMap((id, at) => (values[at] === undefined ? [] : [[id, values[at]]]));
  }

  async write(id: string, game: StoredGame): Promise<boolean> {
    const isWritten = await this.#use(async (database) => {
      const { store, done } = database.transaction(GAMES, "readwrite");
      const putIfNext = async (): Promise<boolean> => {
        const before = (await store.get(id)) as Partial<StoredGame> | null | undefined;
        if ((before?.revision ?? 0) !== game.revision - 1) return false;
        await store.put(game, id);
        return true;
      };
      const [isNext] = await Promise.all([putIfNext(), done]);
      return isNext;
    });
    if (isWritten) announce(id);
    return isWritten;
  }

  async delete(id: string): Promise<void> {
    await this.#use((database) => database.delete(GAMES, id));
    announce(id);
  }

  /** Reports each game that any tab saves or deletes. Gives the function that stops it. */
  watch(onChange: (id: string) => void): () => void {
    const channel = new BroadcastChannel(DATABASE);
    channel.onmessage = ({ data }) => onChange(String(data));
    return () => channel.close();
  }
}

/** It only wakes the other tabs. If it is lost, their next save is refused and they read on. */
function announce(id: string): void {
  const channel = new BroadcastChannel(DATABASE);
  channel.postMessage(id);
  channel.close();
}

export const gameStore = new GameStore();

/** `crypto.randomUUID` does not exist over plain HTTP. */
export function newGameId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
    (byte % 36).toString(36),
  ).join("");
}
