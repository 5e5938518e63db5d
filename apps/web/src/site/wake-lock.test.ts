import { setImmediate as settle } from "node:timers/promises";
import { expect, it } from "vitest";
import { keepAwake } from "./wake-lock";

/** Grants a lock only during a gesture, as Safari does. */
function safari() {
  const page = new EventTarget();
  const locks = [];
  let isTouched = false;
  const request = async () => {
    if (!isTouched) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  return {
    locks,
    stop: keepAwake({ request }, page),
    held: () => locks.filter(({ released }) => !released).length,
    tap() {
      isTouched = true;
      for (const type of ["touchend", "click"]) page.dispatchEvent(new Event(type));
      isTouched = false;
      return settle();
    },
  };
}

it("asks again after a tap, and then no more while it holds the lock", async () => {
  const phone = safari();
  await settle();
  expect(phone.held()).toBe(0);
  await phone.tap();
  expect(phone.held()).toBe(1);
  const asked = phone.locks.length;
  await phone.tap();
  expect(phone.locks).toHaveLength(asked);
});

it("gets back a lock that the browser has taken away", async () => {
  const phone = safari();
  await phone.tap();
  await phone.locks[0].release();
  await phone.tap();
  expect(phone.held()).toBe(1);
});

it.each([true, false])(
  "lets go for good when stopped (lock granted by then: %s)",
  async (waits) => {
    const phone = safari();
    const tapped = phone.tap();
    if (waits) await tapped;
    phone.stop();
    await phone.tap();
    expect(phone.held()).toBe(0);
  },
);
