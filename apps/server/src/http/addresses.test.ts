import { addressKey } from "@parlour/api";
import { expect, it } from "vitest";
import { lanNetworks, localOrigin } from "./addresses";
import { networksToChoose, originForFriends } from "./connection";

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
  expect(lanNetworks("0.0.0.0", 3000, interfaces)).toEqual([
    { name: "wlan0", origin: "http://192.168.1.7:3000" },
    { name: "docker0", origin: "http://172.17.0.1:3000" },
  ]);
  expect(lanNetworks("127.0.0.1", 3000, interfaces)).toEqual([]);
});

it.each([
  ["VMware Network Adapter VMnet8"],
  ["VirtualBox Host-Only Network"],
  ["vEthernet (WSL)"],
  ["Tailscale"],
  ["tailscale0"],
  ["ZeroTier One [0123]"],
  ["wg0"],
  ["utun3"],
  ["bridge100"],
  ["Ethernet 2", { mac: "0a:00:27:00:00:0c" }],
  ["office", { mac: "00:00:00:00:00:00" }],
  ["Ethernet 3", { address: "100.101.2.3" }],
])("names every real adapter before %s", (virtual, fields = {}) => {
  const usual = { family: "IPv4", address: "192.168.1.7", mac: "3c:22:fb:01:02:03" };
  for (const real of ["Wi-Fi", "Ethernet", "Беспроводная сеть", "en0", "wlp2s0", "eth0", "br0"]) {
    const both = { [virtual]: [{ ...usual, ...fields }], [real]: [usual] };
    expect(lanNetworks("::", 80, both).map(({ name }) => name)).toEqual([real, virtual]);
  }
});

const lan = { publicOrigin: undefined, networks: () => lanNetworks("0.0.0.0", 3000, interfaces) };

it("lets only the machine's own user choose a network, and only without a public address", () => {
  const own = { hostname: "localhost", ip: "::ffff:127.0.0.1" };
  expect(networksToChoose(own, lan).map(({ name }) => name)).toEqual(["wlan0", "docker0"]);
  expect(networksToChoose({ ...own, ip: "192.168.1.9" }, lan)).toEqual([]);
  expect(networksToChoose({ ...own, hostname: "den.local" }, lan)).toEqual([]);
  expect(networksToChoose(own, { ...lan, publicOrigin: "https://parlour.example" })).toEqual([]);
});

it("never gives friends a link to localhost while there is a better one", () => {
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
