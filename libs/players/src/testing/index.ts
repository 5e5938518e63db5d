import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** RFC 8291, written out here so that it shares no code with what encrypts. */
function decrypt(body, browser, auth) {
  const [salt, senderKey, sealed] = [
    body.subarray(0, 16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync("sha256", browser.computeSecret(senderKey), auth, info, 32));
  const derive = (what, size) =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${what}\0`, size));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** RFC 8292: the token's claims, if this key signed them. */
function claimsOf(authorization, serverKey) {
  const [, head, claims, signature, named] = /^vapid t=(.*)\.(.*)\.(.*), k=(.*)$/.exec(
    authorization,
  );
  const point = Buffer.from(serverKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) =>
    part.toString("base64url"),
  );
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const isSigned = verify(
    "sha256",
    Buffer.from(`${head}.${claims}`),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return isSigned && named === serverKey && JSON.parse(Buffer.from(claims, "base64url").toString());
}

/** A push service on loopback, and the browsers behind it. It checks and decrypts what it gets. */
export async function openPushService() {
  const browsers = new Map();
  const strays = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { url, headers } = request;
    const browser = browsers.get(url);
    if (!browser) strays.push(url);
    const [status, extra] = browser?.receive(headers, body) ?? [404];
    response.writeHead(status, extra).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** Requests for no browser. */
    strays,
    close() {
      server.closeAllConnections();
      server.close();
    },
    /** As `pushManager.subscribe` would, for the server with this key. */
    newBrowser(serverKey: string) {
      const pair = createECDH("prime256v1");
      const auth = randomBytes(16);
      const path = `/${browsers.size}`;
      const browser = {
        subscription: {
          endpoint: origin + path,
          keys: { p256dh: pair.generateKeys("base64url"), auth: auth.toString("base64url") },
        },
        notices: [],
        /** Refused ones too. */
        posts: [],
        /** The next answers, each `[status, headers]`. After them, posts are accepted. */
        answers: [],
        receive(headers, body) {
          const claims = claimsOf(headers.authorization, serverKey);
          browser.posts.push({ headers, claims });
          if (claims.aud !== origin) return [403];
          if (body.length > 4096) return [413];
          if (browser.answers.length > 0) return browser.answers.shift();
          browser.notices.push(decrypt(body, pair, auth));
          return [201];
        },
      };
      browsers.set(path, browser);
      return browser;
    },
  };
}
