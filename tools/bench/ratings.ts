// npx tsx tools/bench/ratings.ts: how well ratings rank 200 players of known strength.
import { rankingQuality } from "@parlour/players/testing/league";

for (const ranksAll of [true, false]) {
  const correlation = rankingQuality({ players: 200, games: 5_000, ranksAll });
  console.log(`${ranksAll ? "every place known" : "only the winner"}: ${correlation.toFixed(3)}`);
}
