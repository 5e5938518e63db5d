import { expect, it } from "vitest";
import { isLocalAddress, tableIdIn } from "./addresses";

it.each([
  ...["127.0.0.1", "10.1.2.3", "172.16.0.1", "172.31.9.9", "192.168.1.1", "100.64.0.1"],
  ...["::1", "0:0:0:0", "::ffff:10.0.0.1", "fd12:3456:0:1", "FE80::1"],
])("takes %s for a local address", (address) => {
  expect(isLocalAddress(address)).toBe(true);
});

it.each([
  ...["203.0.113.7", "172.15.0.1", "172.32.0.1", "100.128.0.1", "101.0.0.1"],
  ...["2001:db8:0:0", "::ffff:203.0.113.7", "fd:1:2:3"],
])("takes %s for an address on the internet", (address) => {
  expect(isLocalAddress(address)).toBe(false);
});

it.each([
  " AB12cd ",
  "t/ab12cd",
  "https://parlour.example/t/ab12cd/?tv",
  "http://localhost:3000/replay/ab12cd#12",
])("finds the table in %j", (text) => {
  expect(tableIdIn(text)).toBe("ab12cd");
});
