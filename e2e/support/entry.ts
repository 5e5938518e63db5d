// The built server with a seeded random source and a clock that a test can put forward.
import { join } from "node:path";
import { seededRandom } from "@parlour/engine";

const {
  built,
  port,
  data,
  seed,
  botPause,
  site,
  offset: firstOffset,
} = JSON.parse(process.argv[2]);
const { openStore, serve } = await import(join(built, "server.js"));

let offset = firstOffset;
const timers = new Set<{ arm(): void }>();
const clock = {
  now: () => Date.now() + offset,
  at(time: number, task: () => void) {
    let handle: NodeJS.Timeout;
    const cancel = () => {
      clearTimeout(handle);
      timers.delete(timer);
    };
    const timer = {
      arm() {
        clearTimeout(handle);
        handle = setTimeout(
          () => {
            cancel();
            task();
          },
          Math.max(0, time - clock.now()),
        );
      },
    };
    timers.add(timer);
    timer.arm();
    return cancel;
  },
};

process.on("message", (message: { offset: number }) => {
  offset = message.offset;
  for (const timer of timers) timer.arm();
  process.send("advanced");
});
process.on("disconnect", () => process.exit());

const store = await openStore({ data });
const random = seededRandom(seed);
await serve({
  store,
  host: "127.0.0.1",
  port,
  botPause,
  rateLimit: false,
  built,
  random,
  clock,
  ...site,
});
process.send("ready");
