import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ServerClock } from "./clock";

const HOUR = 3_600_000;
const NOON = Date.UTC(2030, 0, 1, 12);

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Three clocks that run together until a test moves one. The device's is five hours ahead. */
async function clocks() {
  const ahead = { server: NOON, wall: NOON + 5 * HOUR, steady: 0 };
  const stamp = () => new Date(Date.now() + ahead.server).toISOString();
  const read = vi.fn(async () => stamp());
  const clock = new ServerClock(read, {
    wall: () => Date.now() + ahead.wall,
    steady: () => Date.now() + ahead.steady,
  });
  await clock.known();
  const onChange = vi.fn();
  const stop = clock.follow(onChange);
  const error = () => clock.now() - Date.parse(stamp());
  return { ahead, clock, read, stamp, error, onChange, stop };
}

it("is unmoved by a device's clock that is wrong, or is changed with the server out of reach", async () => {
  const { ahead, read, error, onChange } = await clocks();
  expect(error()).toBe(0);
  read.mockRejectedValue(new Error("Offline"));
  ahead.wall -= 9 * HOUR;
  await vi.advanceTimersByTimeAsync(5_000);
  expect([error(), onChange.mock.calls.length]).toEqual([0, 0]);
});

it("is right a second after the device has slept", async () => {
  const { ahead, error, onChange } = await clocks();
  ahead.wall += HOUR;
  ahead.server += HOUR;
  expect(error()).toBe(-HOUR);
  await vi.advanceTimersByTimeAsync(1_000);
  expect([error(), onChange.mock.calls.length]).toEqual([0, 1]);
});

it.each([HOUR, -HOUR])("follows a server whose clock moves by %i ms", async (change) => {
  const { ahead, clock, read, stamp, error } = await clocks();
  ahead.server += change;
  await vi.advanceTimersByTimeAsync(20_000);
  expect([error(), read.mock.calls.length]).toEqual([0, 2]);

  ahead.server += change;
  clock.compare(stamp());
  await vi.advanceTimersByTimeAsync(0);
  expect(error()).toBe(0);
});

it("is not set back by a slow answer, or by an old entry", async () => {
  const { clock, error } = await clocks();
  clock.set(new Date(NOON - 900).toISOString());
  clock.compare(new Date(NOON - HOUR).toISOString());
  expect(error()).toBe(0);
});

it("asks nothing once nothing follows it", async () => {
  const { read, stop } = await clocks();
  stop();
  await vi.advanceTimersByTimeAsync(HOUR);
  expect(read).toHaveBeenCalledOnce();
});
