import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@parlour/engine";
import { connect, type Connection } from "../faults/connection";
import { reasonOf } from "../faults/test-run";

/** From a range that is kept for documentation. It is only ever a header's value. */
export const ABUSER_HEADERS = { "x-forwarded-for": "203.0.113.7" };
const RETRY_MS = 250;

export type Api = Connection["api"];

/** The run's own server, and the long game that is stored there. */
export interface Target {
  readonly port: number;
  readonly table: string;
  readonly version: number;
}

/** "accepted", the refusal's reason, or "dropped" if no answer came. */
export function outcomeOf(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => "accepted",
    (error: unknown) => reasonOf(error) ?? "dropped",
  );
}

/** Waits out the limit on calls, for a step that is aimed at another limit. */
export async function whenAllowed<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (reasonOf(error) !== "rate-limited") throw error;
    }
    await sleep(RETRY_MS);
  }
}

/** One address with many guests. It fails where the server's limits are not as documented. */
export class Abuser {
  readonly origin: string;
  readonly guests: Api[] = [];

  constructor(readonly target: Target) {
    this.origin = `http://127.0.0.1:${target.port}`;
  }

  /** Calls that are made together on it leave in one message. */
  connect(token?: string): Api {
    return connect([this.origin], seededRandom(1), token, ABUSER_HEADERS).api;
  }

  /** More would pass a cap, and fewer would mean that the run never reached it. */
  expectAccepted(what: string, outcomes: readonly string[], allowed: number): void {
    const { length } = outcomes.filter((outcome) => outcome === "accepted");
    assert.ok(length === allowed, `${what}: ${length} accepted, not ${allowed}`);
  }

  expectRefusal(what: string, outcomes: readonly string[], reason: string): void {
    assert.ok(outcomes.includes(reason), `${what}: none was refused as ${reason}`);
  }
}
