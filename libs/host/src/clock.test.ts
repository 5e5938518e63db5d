import { describe, expect, it } from "vitest";
import { SteadyClock } from "./clock";
import { withOutage } from "./uptime";

const HOUR = 3_600_000;

function steady() {
  const machine = { time: 1_000 * HOUR, timers: [] };
  const clock = new SteadyClock({
    now: () => machine.time,
    at: (time) => (machine.timers.push(time), () => undefined),
    longestStep: 3_000,
  });
  const run = (seconds) => {
    for (let second = 0; second < seconds; second++) {
      machine.time += 1_000;
      clock.now();
    }
  };
  return { machine, clock, run, lead: () => clock.now() - machine.time };
}

describe("the server's time, once the machine's clock is set back an hour", () => {
  it("goes on a little slow, and no timer fires early", () => {
    const { machine, clock, run } = steady();
    const began = clock.now();
    machine.time -= HOUR;
    clock.at(began + 99_000, () => undefined);
    run(100);
    expect([clock.now() - began, machine.timers]).toEqual([99_000, [machine.time]]);
  });

  it("meets the machine's again within five days", () => {
    const { machine, run, lead } = steady();
    machine.time -= HOUR;
    expect(lead()).toBe(HOUR);
    run(101 * 3_600);
    expect(lead()).toBe(0);
  });

  it("meets it at once if it is put right", () => {
    const { machine, lead } = steady();
    machine.time -= HOUR;
    lead();
    machine.time += HOUR;
    expect(lead()).toBe(0);
  });
});

it("a stored time is kept up with, unless its date is wrong", () => {
  const { machine, clock, lead } = steady();
  clock.keepUpWith(machine.time + 365 * 24 * HOUR);
  expect(lead()).toBe(0);
  clock.keepUpWith(machine.time + HOUR);
  expect(lead()).toBe(HOUR);
});

it("the list of outages stays short, and forgets none of their time", () => {
  let outages = [];
  for (let night = 0; night < 300; night++) {
    outages = withOutage(outages, { from: night * 10, until: night * 10 + 1 });
  }
  outages = withOutage(outages, { from: 2_991, until: 2_995 });
  expect([outages.length, outages[0], outages.at(-1)]).toEqual([
    200,
    { from: 0, until: 1_001 },
    { from: 2_990, until: 2_995 },
  ]);
});
