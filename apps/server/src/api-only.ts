// The server as `npm run dev` runs it: from its source, with the sites left to `next dev`.
import { openStore } from "@parlour/store";
import { pino } from "pino";
import { DEFAULT_BOT_PAUSE } from "./cli/serve";
import { serve } from "./serve";

await serve({
  store: await openStore({ data: "parlour-data/development" }),
  host: "127.0.0.1",
  port: Number(process.argv[2]),
  botPause: DEFAULT_BOT_PAUSE,
  rateLimit: false,
  log: pino(),
});
