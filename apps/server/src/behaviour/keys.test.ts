import { describe, expect, it } from "vitest";
import { httpClient } from "../testing/clients";
import { eventually, refusalOf } from "../testing/house";
import { heard, inTime } from "../testing/seekers";
import { eachStore } from "../testing/stores";

const PHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/126.0 Mobile/15E148 Safari/604.1";

describe.each(eachStore())("on %s", (_, open) => {
  it("a key brings its guest back, however it was copied, until it is replaced", async () => {
    const { house, other } = await open();
    const ann = await house.guest("Ann");
    const { key } = await ann.api.session.newKey.mutate();
    const claim = (given) => other.visitor.session.claimKey.mutate({ key: given });
    const misread = key
      .toLowerCase()
      .replaceAll("0", "o")
      .replaceAll("1", "l")
      .replaceAll("v", "u");
    for (const given of [key, `\uFEFF ${misread.replaceAll("-", " ")}\r\n`, `http://x/me#${key}`]) {
      const { token } = await claim(given);
      expect((await httpClient(house.origin, token).session.me.query()).name).toBe("Ann");
    }
    expect(await ann.api.session.checkKey.mutate({ key })).toEqual({ name: "Ann", isYou: true });

    const next = await ann.api.session.newKey.mutate();
    for (const given of [key, ""]) expect(await refusalOf(claim(given))).toBe("401 bad-key");
    await ann.api.session.dropKey.mutate();
    expect(await refusalOf(claim(next.key))).toBe("401 bad-key");
    expect((await ann.api.session.devices.query()).keyMadeAt).toBeNull();

    const last = await ann.api.session.newKey.mutate();
    await ann.api.session.forget.mutate();
    expect(await refusalOf(claim(last.key))).toBe("401 bad-key");
  });

  it("a device that is signed out loses its token and its sockets, and the others stay", async () => {
    const { house, other } = await open();
    const [ann, bob] = [await house.guest("Ann"), await house.guest("Bob")];
    const key = await ann.api.session.newKey.mutate();
    const { token } = await house.visitor.session.claimKey.mutate(key);
    const phone = httpClient(other.origin, token, { "user-agent": PHONE });
    await phone.session.me.query();
    const sockets = [ann.token, token].map((own) => other.socket(own).api);
    const [staying, going] = sockets.map((api) => heard(api.session.watch));
    await eventually(() => expect([...staying, ...going]).toHaveLength(2));

    const { devices } = await ann.api.session.devices.query();
    expect(devices).toMatchObject([
      { isThis: true, browser: null },
      { isThis: false, browser: "Chrome", system: "iPhone", lastSeenAt: expect.any(String) },
    ]);
    await bob.api.session.signOut.mutate({ device: devices[1].id });
    expect((await phone.session.me.query()).name).toBe("Ann");
    await ann.api.session.signOut.mutate({ device: devices[1].id });
    await inTime(house, () => expect(going.at(-1)).toBe("401 bad-token"));
    for (const api of [phone, sockets[1]])
      expect(await refusalOf(api.session.devices.query())).toBe("401 bad-token");
    expect(staying).toHaveLength(1);

    const again = httpClient(
      house.origin,
      (await house.visitor.session.claimKey.mutate(key)).token,
    );
    await again.session.signOutOthers.mutate();
    expect(await refusalOf(ann.api.session.me.query())).toBe("401 bad-token");
    expect((await again.session.devices.query()).devices).toMatchObject([{ isThis: true }]);
  });
});
