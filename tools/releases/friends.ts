import { setTimeout as sleep } from "node:timers/promises";
import type { GameId } from "@parlour/games";
import { httpClient, newGuest } from "@parlour/server/testing";

interface AtTable {
  readonly table: string;
}

/** What two friends were told. */
interface Friends {
  readonly tokens: readonly string[];
  /** The finished tables. */
  readonly records: Readonly<Record<GameId, string>>;
  /** A move at the table in play, and its answer. */
  readonly act: object;
  readonly answer: object;
  readonly told: readonly object[];
}

/** Two friends finish each game, and leave one table waiting and one in play. */
export async function playFriends(origin: string): Promise<Friends> {
  const [ann, boris] = [await newGuest(origin, "Ann"), await newGuest(origin, "Борис")];
  const [host, friend] = [ann.api.table, boris.api.table];

  async function gather(game: GameId, turnSeconds?: number): Promise<AtTable> {
    const at = await host.create.mutate({ game, listed: true, turnSeconds });
    for (const player of [host, friend]) await player.sit.mutate(at);
    for (const level of ["easy", "medium"] as const) await host.addBot.mutate({ ...at, level });
    return at;
  }

  /** Both people are stood in for, one by leaving and one by the clock, so the game plays itself. */
  async function finished(game: GameId): Promise<string> {
    const at = await gather(game, 5);
    await host.start.mutate(at);
    await friend.say.mutate({ ...at, text: "Удачи!" });
    await friend.leave.mutate(at);
    while ((await host.get.query(at)).status === "playing") await sleep(100);
    return at.table;
  }

  const records = { cluedo: await finished("cluedo"), nox: await finished("nox") };
  const waiting = await gather("cluedo");
  await friend.sit.mutate({ ...waiting, suspect: "plum" });
  await host.remove.mutate({ ...waiting, seat: "s4" });
  await host.configure.mutate({ ...waiting, handicaps: { s2: "odds" }, waitWhenEmpty: true });

  const live = await gather("nox");
  await host.start.mutate(live);
  await host.pause.mutate(live);
  await host.resume.mutate(live);
  await boris.api.session.rename.mutate({ name: "Боря" });
  await ann.api.notebook.mark.mutate({ ...live, marks: { "rope:1": "x" } });
  const { legal, version } = await host.get.query(live);
  const act = { ...live, id: "first", version, command: legal[0] };
  const answer = await host.act.mutate(act);

  const told = [];
  for (const token of [ann.token, boris.token, undefined]) {
    const api = httpClient(origin, token).table;
    for (const table of [...Object.values(records), waiting.table, live.table]) {
      const { status, seats, you, options, handicaps } = await api.get.query({ table });
      const entries = await api.entries.query({ table, after: 0 });
      told.push({ token, table, view: { status, seats, you, options, handicaps }, entries });
    }
  }
  return { tokens: [ann.token, boris.token], records, act, answer, told };
}
