import { createTRPCUntypedClient } from "@trpc/client";
import { observable } from "@trpc/server/observable";
import { expect, it, vi } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { reasonOf } from "../failure";
import { settled } from "../testing/page";
import { connectionMachine, statusOf, whenOnline } from "./connection-machine";

function connect() {
  const clock = new SimulatedClock();
  const attempts = [];
  const transport = ({ opened, closed }) => {
    const calls = [];
    const link = () => (call) => observable((observer) => void calls.push({ ...call, observer }));
    const attempt = { calls, open: () => opened(link), fail: closed, end: vi.fn() };
    attempts.push(attempt);
    return attempt.end;
  };
  const actor = createActor(connectionMachine, { input: transport, clock }).start();
  const api = createTRPCUntypedClient({ links: [whenOnline(actor)] });
  return { actor, clock, attempts, api, status: () => statusOf(actor.getSnapshot()) };
}

it("is connecting at first, and offline from a break until an attempt succeeds", () => {
  const { attempts, clock, status } = connect();
  expect(status()).toBe("connecting");
  attempts[0].open();
  expect(status()).toBe("online");
  attempts[0].fail();
  clock.increment(0);
  expect([status(), attempts.length]).toEqual(["offline", 2]);
  expect(attempts[0].end).toHaveBeenCalledOnce();
  attempts[1].open();
  expect(status()).toBe("online");
});

it("waits longer after each failure, up to a limit, and starts again after a success", () => {
  const { attempts, clock } = connect();
  const pauseAfterFailure = () => {
    const [count, from] = [attempts.length, clock.now()];
    attempts.at(-1).fail();
    for (clock.increment(0); attempts.length === count;) clock.increment(100);
    return clock.now() - from;
  };
  expect(Array.from({ length: 6 }, pauseAfterFailure)).toEqual([0, 300, 700, 1500, 2500, 2500]);
  attempts.at(-1).open();
  expect(pauseAfterFailure()).toBe(0);
});

it("gives up on an attempt that does not open, and ignores what it says later", () => {
  const { attempts, clock, status } = connect();
  clock.increment(7_999);
  expect(status()).toBe("connecting");
  clock.increment(1);
  attempts[0].open();
  expect(status()).toBe("offline");
  expect(attempts[0].end).toHaveBeenCalledOnce();
});

it("tries at once when woken, but only if it is offline", () => {
  const { actor, attempts } = connect();
  actor.send({ type: "wake" });
  attempts[0].open();
  actor.send({ type: "wake" });
  expect(attempts).toHaveLength(1);
  attempts[0].fail();
  actor.send({ type: "wake" });
  actor.send({ type: "wake" });
  expect(attempts.map(({ end }) => end.mock.calls.length)).toEqual([1, 1, 0]);
});

it("takes a new connection for a new session without going offline", () => {
  const { actor, attempts, status } = connect();
  attempts[0].open();
  actor.send({ type: "reconnect" });
  attempts[0].fail();
  expect([status(), attempts.length]).toEqual(["connecting", 2]);
  expect(attempts[0].end).toHaveBeenCalledOnce();
});

it("holds a call until it is online, and gives its answer", async () => {
  const { api, attempts, clock } = connect();
  const answer = api.query("session.me");
  attempts[0].fail();
  clock.increment(0);
  attempts[1].open();
  attempts[1].calls[0].observer.next({ result: { data: "Ann" } });
  attempts[1].calls[0].observer.complete();
  expect(await answer).toBe("Ann");
});

it("fails a call whose connection ends, and never sends it again", async () => {
  const { api, attempts, clock } = connect();
  attempts[0].open();
  const reason = api.mutation("table.say").catch(reasonOf);
  attempts[0].fail();
  clock.increment(0);
  attempts[1].open();
  await settled();
  expect(await reason).toBe("no-answer");
  expect(attempts.map(({ calls }) => calls.length)).toEqual([1, 0]);
});
