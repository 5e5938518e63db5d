import { itemAt } from "@parlour/engine";
import { newGuest, socketClient, type TestGuest } from "@parlour/server/testing";

/** A query that any later release must answer alike. */
interface Asked {
  readonly token: string;
  readonly path: string;
  readonly input: object | undefined;
  readonly answer: unknown;
}

interface Strangers {
  readonly asked: readonly Asked[];
  readonly key: { readonly key: string; readonly name: string };
}

const GUESS = { suspect: "plum", weapon: "rope", room: "hall" };

function seek(origin: string, { token }: TestGuest): Promise<string> {
  const { api, close } = socketClient(origin, token);
  return new Promise<string>((resolve, onError) => {
    const onData = (news: object): void => {
      if ("table" in news) resolve(String(news.table));
    };
    api.pairing.seek.subscribe({ game: "nox" }, { onData, onError });
  }).finally(() => void close());
}

/** Each makes their first legal move, or in Cluedo accuses as soon as they may. */
async function playOut(guests: readonly TestGuest[], table: string): Promise<void> {
  for (let turn = 0; ; turn++) {
    const { api } = itemAt(guests, turn % guests.length);
    const { status, legal, version } = await api.table.get.query({ table });
    if (status !== "playing") return;
    const command = legal.find(({ type }) => type === "accuse") ?? legal[0];
    if (command) await api.table.act.mutate({ table, id: `m${version}`, version, command });
  }
}

/** Four strangers play a rated game, and three go on to an evening of Cluedo before a gallery. */
export async function playStrangers(origin: string): Promise<Strangers> {
  const guests: TestGuest[] = [];
  for (const name of ["Cy", "Дина", "Ed", "Flo"]) guests.push(await newGuest(origin, name));
  const [cy, ed, flo] = [itemAt(guests, 0), itemAt(guests, 2), itemAt(guests, 3)];
  const rated = itemAt(await Promise.all(guests.map((guest) => seek(origin, guest))), 0);
  await playOut(guests, rated);
  await cy.api.results.joinLeaderboard.mutate({ on: true });
  const offered = await cy.api.table.rematch.mutate({ table: rated });

  const players = guests.slice(0, 3);
  const first = await cy.api.table.create.mutate({ game: "cluedo", language: "ru" });
  for (const { api } of players) await api.table.sit.mutate(first);
  await cy.api.table.start.mutate(first);
  await flo.api.gallery.guess.mutate({ ...first, guess: GUESS });
  await playOut(players, first.table);
  const next = await cy.api.table.rematch.mutate(first);
  for (const { api } of players.slice(1)) await api.table.rematch.mutate(first);
  await playOut(players, next.table);
  const { seats } = await flo.api.table.get.query(next);
  await flo.api.table.report.mutate({ ...next, seat: itemAt(seats, 1).id });
  await ed.api.session.forget.mutate();

  const { key } = await cy.api.session.newKey.mutate();
  const ask = async ({ token }: TestGuest, path: string, input?: object): Promise<Asked> => {
    const query = input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : "";
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${origin}/trpc/${path}${query}`, { headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    const { result } = (await response.json()) as { result: { data: unknown } };
    return { token, path, input, answer: result.data };
  };
  const asked = [
    await ask(cy, "results.summary", { game: "nox" }),
    await ask(cy, "results.games"),
    await ask(flo, "results.leaderboard", { game: "nox" }),
    await ask(flo, "table.entries", { ...offered, after: 0 }),
    await ask(flo, "gallery.get", first),
    await ask(flo, "table.entries", { ...next, after: 0 }),
  ];
  return { asked, key: { key, name: cy.name } };
}
