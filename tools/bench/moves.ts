// npm run bench -- [--json] [--rounds N] [--moves N] [--only SERVER]...
import { parseArgs } from "node:util";
import type { MoveCost } from "./server/back-to-back";
import { CONTENDERS, race } from "./server/race";

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    rounds: { type: "string", default: "3" },
    moves: { type: "string", default: "10000" },
    only: { type: "string", multiple: true },
  },
});
const size = { rounds: Number(values.rounds), moves: Number(values.moves) };
const costs = await race(
  CONTENDERS.filter((name) => values.only?.includes(name) ?? true),
  size,
);

function column(figure: keyof MoveCost): Record<string, number> {
  return Object.fromEntries(Array.from(costs, ([name, cost]) => [name, Math.round(cost[figure])]));
}

const figures = {
  cpuPerMove: column("cpu"),
  bytesPerMove: column("bytes"),
  movesPerSecond: column("movesASecond"),
};
if (values.json) {
  console.log(JSON.stringify({ ...figures, ...size }));
} else {
  console.table(figures);
  const ours = costs.get("parlour");
  for (const [name, { cpu, bytes }] of costs) {
    if (!ours || name === "parlour") continue;
    const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
    console.log(
      `Against ${name}: ${times(ours.cpu / cpu)} the CPU, ${times(ours.bytes / bytes)} the bytes`,
    );
  }
}
// The peers' clients keep trying to reconnect to servers that have been stopped.
process.exit();
