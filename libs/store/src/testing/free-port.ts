import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * A free port on 127.0.0.1 for a server that will be restarted. It lies below the range that the
 * system hands to outgoing connections, one of which could otherwise take it in between.
 */
export async function freePort(): Promise<number> {
  for (let attempts = 1; ; attempts++) {
    const port = randomInt(12_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (attempts === 20) throw error;
    }
  }
}
