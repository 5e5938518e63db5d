import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { range } from "@parlour/engine";
import { freePort } from "@parlour/store/testing";
import { playBackToBack, type MoveCost } from "./back-to-back";
import { median } from "../timings";
import { NoxTable, type BenchTable } from "./nox-table";
import { Subject, withDataFolder } from "./subject";

const PEERS_FOLDER = join(import.meta.dirname, "../peers");

export const CONTENDERS = ["parlour", "boardgame.io", "colyseus", "ws"] as const;
export type Contender = (typeof CONTENDERS)[number];

/** Warms a fresh server up with as many moves as are then measured, and stops it. */
async function costOn(
  subject: Subject,
  openTable: (port: number) => Promise<BenchTable>,
  moves: number,
): Promise<MoveCost> {
  try {
    await playBackToBack(subject, openTable, moves);
    return await playBackToBack(subject, openTable, moves);
  } finally {
    await subject.stop();
  }
}

async function costOf(contender: Contender, moves: number): Promise<MoveCost> {
  if (contender === "parlour") {
    return withDataFolder(async (data) =>
      costOn(await Subject.parlour(`--data=${data}`), (port) => NoxTable.open(port), moves),
    );
  }
  if (!existsSync(join(PEERS_FOLDER, "node_modules/.package-lock.json"))) {
    const install = "npm ci --prefix . --ignore-scripts --loglevel=error";
    execSync(install, { cwd: PEERS_FOLDER, stdio: ["ignore", 2, 2] });
  }
  const peer = (await import(pathToFileURL(join(PEERS_FOLDER, `${contender}.mjs`)).href)) as {
    openTable: (port: number) => Promise<BenchTable>;
  };
  const args = [contender, String(await freePort())];
  return costOn(await Subject.start(join(PEERS_FOLDER, "serve.mjs"), args), peer.openTable, moves);
}

/** Each server's median costs. The rounds are interleaved, so that a noisy minute hits them all. */
export async function race(
  contenders: readonly Contender[],
  { rounds, moves }: { rounds: number; moves: number },
): Promise<Map<Contender, MoveCost>> {
  const costs = new Map(contenders.map((contender): [Contender, MoveCost[]] => [contender, []]));
  for (const round of range(rounds)) {
    for (const [contender, measured] of costs) {
      const cost = await costOf(contender, moves);
      measured.push(cost);
      console.error(`round ${round + 1}, ${contender}: ${cost.cpu.toFixed(0)} µs a move`);
    }
  }
  return new Map(
    Array.from(costs, ([contender, measured]) => {
      const middle = (figure: keyof MoveCost): number =>
        median(measured.map((cost) => cost[figure]));
      const cost = {
        cpu: middle("cpu"),
        bytes: middle("bytes"),
        movesASecond: middle("movesASecond"),
      };
      return [contender, cost];
    }),
  );
}
