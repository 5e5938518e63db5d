import { expect, it } from "vitest";
import { addressKey, lanOrigins, localOrigin } from "./addresses";
import { originForFriends } from "./connection";

const interfaces = {
  lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
  docker0: [{ family: "IPv4", address: "172.17.0.1", internal: false }],
  wlan0: [
    { family: "IPv6", address: "fe80::1", internal: false },
    { family: "IPv4", address: "192.168.1.7", internal: false },
  ],
};

it("names the real network's address before a container's, and none on loopback", () => {
  expect(localOrigin("0.0.0.0", 3000)).toBe("http://localhost:3000");
  expect(localOrigin("::1", 80)).toBe("http://[::1]:80");
  expect(lanOrigins("0.0.0.0", 3000, interfaces)).toEqual([
    "http://192.168.1.7:3000",
    "http://172.17.0.1:3000",
  ]);
  expect(lanOrigins("127.0.0.1", 3000, interfaces)).toEqual([]);
});

it("never gives friends a link to localhost while there is a better one", () => {
  const lan = { publicOrigin: undefined, lanOrigin: () => "http://192.168.1.7:3000" };
  for (const hostname of ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"]) {
    expect(originForFriends({ hostname }, lan)).toBe("http://192.168.1.7:3000");
  }
  expect(originForFriends({ hostname: "den.local" }, lan)).toBeUndefined();
  const proxied = { ...lan, publicOrigin: "https://parlour.example" };
  expect(originForFriends({ hostname: "localhost" }, proxied)).toBe("https://parlour.example");
});

it("counts an IPv6 household as one address", () => {
  expect(addressKey("::ffff:192.0.2.1")).toBe("192.0.2.1");
  expect(addressKey("2001:db8::1")).toBe(addressKey("2001:0db8:0:0:ffff:1:2:3"));
  expect(addressKey("2001:db8::1")).not.toBe(addressKey("2001:db8:0:1::1"));
});
