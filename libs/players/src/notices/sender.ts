import { DAY_MS, repeat, type LiveTable, type Tables } from "@parlour/host";
import type { ClaimedPush, PushProgress } from "@parlour/store";
import { deadlineOf, Refusal, type GuestId } from "@parlour/table";
import { post, POST_TIMEOUT_MS, type Answer } from "./push-service";
import type { Subscriptions } from "./subscriptions";
import { judge, SECOND_LOOK_MS, type Situation } from "./verdict";
import { noticeOf } from "./wording";

const SWEEP_MS = 1_000;
const MAX_UNDER_WAY = 200;
/** After this, a notice that a dead node had taken is another's to send. */
const CLAIM_MS = 3 * POST_TIMEOUT_MS;
/** The waits after each failure. After the last, the notice is given up. */
const RETRIES_MS = [5, 20, 60, 300, 900, 3_600, 3_600, 3_600].map((seconds) => seconds * 1000);
const OVER_RATE_MS = 60_000;

export interface SenderOptions {
  readonly subscriptions: Subscriptions;
  /** A `mailto:` or `https:` address of the operator's. */
  readonly contact: string;
  /** Counts a post for this guest, and says if it is within their rate. */
  readonly mayPost: (guest: GuestId) => Promise<boolean>;
  readonly onPost: (outcome: Answer["outcome"]) => void;
}

/** Sends the outbox's notices as they fall due. Gives the function that stops it. */
export async function startNotices(
  tables: Tables,
  options: SenderOptions,
): Promise<() => Promise<unknown>> {
  const { env, uptime } = tables;
  const { store, clock, onError } = env;
  await options.subscriptions.keys();
  const underWay = new Set<Promise<void>>();
  let isStopping = false;

  async function sweep(): Promise<void> {
    const now = clock.now();
    const room = MAX_UNDER_WAY - underWay.size;
    // After a start or an outage everybody looks absent, until their pages have found the way back.
    if (now < uptime.since + SECOND_LOOK_MS || room === 0) return;
    const pushes = await store.pushes.claim(now, now + CLAIM_MS, room);
    // An outage that has only just ended may have moved their deadlines.
    if (pushes.length > 0) await uptime.confirm(now);
    // These are not awaited, so that one slow push service holds up no other.
    for (const push of pushes) {
      const handling = handle(tables, options, push)
        .then((progress) => store.pushes.settle(push, { ...push, dueAt: null, ...progress }))
        .catch((error: unknown) => (isStopping ? undefined : onError(error, push.table)))
        .finally(() => underWay.delete(handling));
      underWay.add(handling);
    }
  }

  const stops = [
    repeat(env, SWEEP_MS, sweep),
    repeat(env, DAY_MS, () => store.pushes.expire(clock.now() - DAY_MS)),
  ];
  return async () => {
    isStopping = true;
    await Promise.all(stops.map((stop) => stop()));
    await Promise.all(underWay);
  };
}

/** Gives what has changed. Without a new `dueAt`, the notice is done with. */
async function handle(
  tables: Tables,
  { subscriptions, contact, mayPost, onPost }: SenderOptions,
  push: ClaimedPush,
): Promise<Partial<PushProgress>> {
  const { store, clock } = tables.env;
  const situation = await situationOf(tables, push).catch(skipLostTable);
  if (!situation) return {};
  const verdict = judge(push, situation);
  if (verdict !== "send") return verdict === "drop" ? {} : verdict;
  const { now, state, deadline } = situation;
  if (!(await mayPost(push.guest))) return { dueAt: now + OVER_RATE_MS };

  const { outcome, retryAfterMs = 0 } = await post({
    to: push.subscription,
    notice: noticeOf(push, situation, push.subscription.language),
    seconds:
      (deadline === null ? DAY_MS * (push.kind === "rematch" ? 1 : 7) : deadline - now) / 1000,
    from: { ...(await subscriptions.keys()), subject: contact },
    standIn: subscriptions.standIn,
  });
  onPost(outcome);
  if (outcome === "sent") return { sent: { at: now, move: state.lastMove } };
  if (outcome === "expired") await store.pushes.unsubscribe(push.subscription.id);
  const wait = outcome === "failed" ? RETRIES_MS[push.failures] : undefined;
  if (wait === undefined) return {};
  const dueAt = clock.now() + Math.max(wait, Math.min(retryAfterMs, DAY_MS));
  return { dueAt, failures: push.failures + 1 };
}

/** A table that is damaged or pruned has nothing more to tell. */
function skipLostTable(error: unknown): undefined {
  if (error instanceof Refusal && error.kind !== "unavailable") return undefined;
  throw error;
}

async function situationOf(
  tables: Tables,
  { table: id, kind, guest }: ClaimedPush,
): Promise<Situation> {
  const { env, uptime } = tables;
  const table = tables.at(id);
  const { rematch } = (await table.read()).seating;
  const next = kind === "rematch" && rematch !== undefined ? tables.at(rematch) : undefined;
  const offer = await next?.read();
  const isPresent = (await isAt(table, guest)) || (next !== undefined && (await isAt(next, guest)));
  const { state } = table;
  return {
    now: env.clock.now(),
    state,
    deadline: deadlineOf(state, uptime.outages),
    offer,
    isPresent,
  };
}

async function isAt({ presence }: LiveTable, guest: GuestId): Promise<boolean> {
  await presence.askPeers();
  return presence.awaySince(guest) === null;
}
