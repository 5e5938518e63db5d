import { createHash, randomBytes } from "node:crypto";
import { fromStore, newId, type Clock } from "@parlour/host";
import type { Guest, Guests } from "@parlour/store";
import { cleanName, refusal } from "@parlour/table";

export const TRANSFER_MS = 15 * 60_000;

function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

// A fast hash is enough: a secret of 256 random bits cannot be found by trying.
function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Guests and their tokens. There is no sign-up: holding a token is being its guest. */
export class Sessions {
  constructor(
    private readonly guests: Guests,
    private readonly clock: Clock,
  ) {}

  async start(name: string, bot: boolean): Promise<string> {
    const token = newSecret();
    await fromStore(this.guests.create({ id: newId(), name: cleanName(name), bot }, hashOf(token)));
    return token;
  }

  guestOf(token: string): Promise<Guest | undefined> {
    return fromStore(this.guests.byToken(hashOf(token)));
  }

  async rename(guest: Guest, given: string): Promise<Guest> {
    const name = cleanName(given);
    await fromStore(this.guests.rename(guest.id, name));
    return { ...guest, name };
  }

  /** A code that works once and briefly, so that a link left in a chat is soon worthless. */
  async offerTransfer(guest: Guest): Promise<{ code: string; expiresAt: string }> {
    const code = newSecret();
    const expiresAt = this.clock.now() + TRANSFER_MS;
    await fromStore(this.guests.offerTransfer(guest.id, hashOf(code), expiresAt));
    return { code, expiresAt: new Date(expiresAt).toISOString() };
  }

  async claimTransfer(code: string): Promise<string> {
    const token = newSecret();
    const claim = this.guests.claimTransfer(hashOf(code), hashOf(token), this.clock.now());
    if (!(await fromStore(claim))) throw refusal("bad-transfer");
    return token;
  }
}
