import { fromStore, newId, type Clock } from "@parlour/host";
import type { Guest, Store } from "@parlour/store";
import { cleanName, refusal } from "@parlour/table";
import { hashOf, newSecret } from "./secrets";

const TRANSFER_MS = 15 * 60_000;
/** How often a visit is written down: from the same address, and from another. */
const VISIT_MS = { same: 60 * 60_000, moved: 60_000 };

/** What a guest's pages keep up with. */
export interface SessionState {
  readonly name: string | null;
  /** Of their newest transfer code, until it is used. */
  readonly transferExpiresAt: string | null;
}

/** Guests and their tokens. There is no sign-up: holding a token is being its guest. */
export class Sessions {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async start(name: string, bot: boolean, address: string): Promise<string> {
    const token = newSecret();
    const guest = { id: newId(), name: cleanName(name), bot };
    await fromStore(
      this.store.guests.create(guest, hashOf(token), { at: this.clock.now(), address }),
    );
    return token;
  }

  /** For the operator's bans, and for pruning. No call fails for it, as on a full disk. */
  async noteVisit(guest: string, address: string): Promise<void> {
    const at = this.clock.now();
    try {
      const last = await this.store.guests.lastVisit(guest);
      if (last && at - last.at < VISIT_MS[last.address === address ? "same" : "moved"]) return;
      await this.store.guests.noteVisit(guest, { at, address });
    } catch {
      // The next visit is noted instead.
    }
  }

  guestOf(token: string): Promise<Guest | undefined> {
    return fromStore(this.store.guests.byToken(hashOf(token)));
  }

  async firstKnown(tokens: readonly string[]): Promise<[token: string, Guest] | undefined> {
    for (const token of tokens) {
      const guest = await this.guestOf(token);
      if (guest) return [token, guest];
    }
    return undefined;
  }

  async stateOf(id: string): Promise<SessionState> {
    const { guests } = this.store;
    const [guest, expiry] = await fromStore(
      Promise.all([guests.byId(id), guests.transferExpiry(id)]),
    );
    if (!guest) throw refusal("bad-token");
    const transferExpiresAt = expiry === undefined ? null : new Date(expiry).toISOString();
    return { name: guest.name, transferExpiresAt };
  }

  async rename(guest: Guest, given: string): Promise<Guest> {
    const name = cleanName(given);
    await fromStore(this.store.guests.rename(guest.id, name));
    return { ...guest, name };
  }

  /** A code that works once and briefly, so that a link left in a chat is soon worthless. */
  async offerTransfer(guest: Guest): Promise<{ code: string; expiresAt: string }> {
    const code = newSecret();
    const expiresAt = this.clock.now() + TRANSFER_MS;
    await fromStore(this.store.guests.offerTransfer(guest.id, hashOf(code), expiresAt));
    return { code, expiresAt: new Date(expiresAt).toISOString() };
  }

  /** Looks at a code without using it up. */
  async offererOf(code: string): Promise<Guest> {
    const guest = await fromStore(this.store.guests.byTransfer(hashOf(code), this.clock.now()));
    if (!guest) throw refusal("bad-transfer");
    return guest;
  }

  async claimTransfer(code: string): Promise<[token: string, Guest]> {
    const token = newSecret();
    const claim = this.store.guests.claimTransfer(hashOf(code), hashOf(token), this.clock.now());
    const guest = await fromStore(claim);
    if (!guest) throw refusal("bad-transfer");
    return [token, guest];
  }

  /** A key for the operator's page. Only a command on the server's machine can ask for one. */
  async newOperatorKey(expiresAt: number): Promise<string> {
    const key = newSecret();
    await fromStore(this.store.moderation.addOperatorKey(hashOf(key), expiresAt));
    return key;
  }

  isOperatorKey(key: string): Promise<boolean> {
    return fromStore(this.store.moderation.isOperatorKey(hashOf(key), this.clock.now()));
  }
}
