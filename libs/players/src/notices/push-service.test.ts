import { expect, it } from "vitest";
import { isPushService, pushContact } from "./push-service";

// These only read addresses. Nothing here posts.
it.each([
  "https://fcm.googleapis.com/fcm/send/a:b",
  "https://jmt17.google.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://web.push.apple.com/a",
  "https://wns2-db5p.notify.windows.com/w/?token=a%2b",
  "https://FCM.googleapis.com:443/wp/a",
])("knows %s, unless a test has a stand-in", (endpoint) => {
  expect(isPushService(endpoint)).toBe(true);
  expect(isPushService(endpoint, "http://127.0.0.1:1")).toBe(false);
});

it.each([
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://ann@fcm.googleapis.com/a",
  "https://:word@fcm.googleapis.com/a",
  "https://fcm.googleapis.com@parlour.example/a",
  "https://parlour.example\\@fcm.googleapis.com/a",
  "https://fcm.googleapis.com.parlour.example/a",
  "https://parlour.example/fcm.googleapis.com",
  "https://storage.googleapis.com/a",
  "https://notpush.apple.com/a",
  "https://web.push.apple.com.parlour.example/a",
  "https://127.0.0.1/a",
  "fcm.googleapis.com",
  "",
])("refuses %j", (endpoint) => {
  expect(isPushService(endpoint)).toBe(false);
});

it.each([
  ["ann@parlour.example", "https://parlour.example", "mailto:ann@parlour.example"],
  ["https://ann.example/me", "https://parlour.example", "https://ann.example/me"],
  ["http://ann.example/me", "https://parlour.example", "https://parlour.example"],
  [undefined, "https://localhost", "mailto:parlour@example.com"],
  [undefined, undefined, "mailto:parlour@example.com"],
])("with the contact %s at %s, names %s", (contact, site, expected) => {
  expect(pushContact(contact, site && new URL(site))).toBe(expected);
});
