// An outside bot: it sits down in a table's waiting room, and plays at random to the game's end.
//   npm install @trpc/client ws && node bot.mjs http://localhost:3000/t/TABLE
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createTRPCClient, createWSClient, httpLink, wsLink } from "@trpc/client";
import { WebSocket } from "ws";

function quit(why) {
  console.error(`Cannot sit down: ${why.message ?? why}`);
  process.exit(1);
}

const link = URL.parse(process.argv[2] ?? "") ?? quit("give the link of a table.");
const [url, table] = [`${link.origin}/trpc`, link.pathname.split("/")[2]];
const { session } = createTRPCClient({ links: [httpLink({ url })] });
const { token } = await session.start.mutate({ name: "Dice Roller", bot: true }).catch(quit);

class SignedSocket extends WebSocket {
  constructor(address) {
    super(address, { headers: { authorization: `Bearer ${token}` } });
  }
}
const socket = createWSClient({ url: url.replace("http", "ws"), WebSocket: SignedSocket });
const api = createTRPCClient({ links: [wsLink({ client: socket })] });

/** Your strategy goes here. `entries` is everything that this seat has seen. */
function choose(legal, entries) {
  // A blind accusation in Cluedo is all but certain to lose, so it is put off.
  const patient = legal.filter(({ type }) => type !== "accuse" || entries.length > 1000);
  return patient[randomInt(patient.length)];
}

const entries = [];
async function look() {
  const { status, legal, version } = await api.table.get.query({ table });
  if (status === "finished" || status === "abandoned") {
    console.log(`The game is ${status}: ${link.origin}/replay/${table}`);
    process.exit();
  }
  if (legal.length === 0) return;
  await api.table.act.mutate({ table, id: randomUUID(), version, command: choose(legal, entries) });
}

/** After a lost connection or a refusal, the table itself says what is left to do. */
function lookAgain(error) {
  console.error(`Trying again after ${error}`);
  return sleep(1000).then(look).catch(lookAgain);
}

let looking = Promise.resolve();
function onData({ data }) {
  entries.push(...data);
  looking = looking.then(look).catch(lookAgain);
}

await api.table.sit.mutate({ table }).catch(quit);
api.table.watch.subscribe({ table }, { onData, onError: console.error });
