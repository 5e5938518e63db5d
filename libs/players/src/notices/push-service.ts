// The only place where the server calls out.
import { createHmac } from "node:crypto";
import type { PushKeys, PushSubscription } from "@parlour/store";
import { generateRequestDetails } from "web-push";
import type { Notice } from "./wording";

/** Google's (the second is for Chromium's own builds), Mozilla's, Apple's and Microsoft's. */
const HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^([a-z0-9-]+\.)+notify\.windows\.com$/,
];

export const POST_TIMEOUT_MS = 10_000;

/** A test's stand-in takes the place of them all, so that no test can reach a real one. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, host, origin } = new URL(endpoint);
  if (username !== "" || password !== "") return false;
  if (standIn !== undefined) return origin === standIn;
  // `host` includes any port but the default.
  return protocol === "https:" && HOSTS.some((known) => known.test(host));
}

/** Whom a push service may write to about this server. Apple's refuses a post that names nobody. */
export function pushContact(contact: string | undefined, publicUrl: URL | undefined): string {
  if (contact !== undefined && !URL.canParse(contact)) return `mailto:${contact}`;
  const pages = [contact, publicUrl?.origin].filter((page) => page !== undefined);
  const isPublic = (page: string): boolean =>
    page.startsWith("https:") && new URL(page).hostname.includes(".");
  return pages.find(isPublic) ?? "mailto:parlour@example.com";
}

export interface Post {
  readonly to: PushSubscription;
  readonly notice: Notice;
  /** How long the service keeps it for a browser that is offline. */
  readonly seconds: number;
  readonly from: PushKeys & { readonly subject: string };
  readonly standIn: string | undefined;
}

export interface Answer {
  /** `expired`: the subscription is no more. `failed` may go well later, and `refused` will not. */
  readonly outcome: "sent" | "expired" | "failed" | "refused";
  readonly retryAfterMs?: number;
}

export async function post({ to, notice, seconds, from, standIn }: Post): Promise<Answer> {
  // Checked again, as it may have been stored under an older list.
  if (!isPushService(to.endpoint, standIn)) return { outcome: "expired" };
  const { headers, body } = generateRequestDetails(
    { endpoint: to.endpoint, keys: { p256dh: to.p256dh, auth: to.auth } },
    JSON.stringify(notice),
    {
      vapidDetails: from,
      TTL: Math.ceil(seconds),
      urgency: "high",
      // A table's notice replaces its last undelivered one. The service must not learn the link.
      topic: createHmac("sha256", to.auth).update(notice.path).digest("base64url").slice(0, 32),
    },
  );
  try {
    const response = await fetch(to.endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    });
    void response.body?.cancel().catch(() => undefined);
    return answerOf(response);
  } catch {
    return { outcome: "failed" };
  }
}

function answerOf({ ok, status, headers }: Response): Answer {
  if (ok) return { outcome: "sent" };
  if (status === 404 || status === 410) return { outcome: "expired" };
  if (status !== 429 && status < 500) return { outcome: "refused" };
  return { outcome: "failed", retryAfterMs: Number(headers.get("retry-after")) * 1000 || 0 };
}
