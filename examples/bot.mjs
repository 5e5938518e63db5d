// An outside bot: it takes a seat at a table and plays at random until the game is over.
//   npm install @trpc/client ws
//   node bot.mjs http://localhost:3000/t/TABLE
import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createTRPCClient, createWSClient, httpLink, wsLink } from "@trpc/client";
import { WebSocket } from "ws";

const link = new URL(process.argv[2]);
const table = link.pathname.split("/")[2];
const url = `${link.origin}/trpc`;

const door = createTRPCClient({ links: [httpLink({ url })] });
const { token } = await door.session.start.mutate({ name: "Dice Roller", bot: true });

const socket = createWSClient({
  url: url.replace("http", "ws"),
  WebSocket: class extends WebSocket {
    constructor(address) {
      super(address, { headers: { authorization: `Bearer ${token}` } });
    }
  },
});
const api = createTRPCClient({ links: [wsLink({ client: socket })] });

/** Your strategy goes here. `entries` is everything that this seat has seen. */
function choose(legal, entries) {
  // A blind accusation in Cluedo is all but certain to lose, so it is put off.
  const patient = legal.filter(({ type }) => type !== "accuse" || entries.length > 1000);
  return patient[randomInt(patient.length)];
}

const entries = [];
let looking = Promise.resolve();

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

function onData({ data }) {
  entries.push(...data);
  looking = looking.then(look).catch(lookAgain);
}

await api.table.sit.mutate({ table });
api.table.watch.subscribe({ table }, { onData, onError: console.error });
