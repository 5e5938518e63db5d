import { fromStore, type Clock } from "@parlour/host";
import type { Agent, Device, Guest, Store } from "@parlour/store";
import { refusal, type GuestId, type Time } from "@parlour/table";
import { hashOf, hashOfKey, newKey, newSecret } from "./secrets";

/** How exactly a device's last use is known. */
const NOTE_EVERY_MS = 60 * 60_000;
const DEVICES_SHOWN = 100;

export interface DeviceView extends Agent {
  readonly id: string;
  readonly firstSeenAt: string | null;
  readonly lastSeenAt: string | null;
  /** The one that is asking. */
  readonly isThis: boolean;
}

/** The ways into a guest. */
export interface DevicesView {
  /** The caller's first, and then the most recently used. */
  readonly devices: readonly DeviceView[];
  readonly keyMadeAt: string | null;
}

function idOf({ tokenHash }: Device): string {
  return tokenHash.slice(0, 16);
}

function iso(time: Time | null | undefined): string | null {
  return typeof time === "number" ? new Date(time).toISOString() : null;
}

/** A guest's devices, each known by the hash of its token, and the key that signs in another. */
export class Devices {
  /** Saves most calls a trip to the store. */
  #noted = { since: 0, devices: new Set<string>() };

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** No call fails for it, as on a full disk. */
  async note(device: string, agent: Agent): Promise<void> {
    const now = this.clock.now();
    if (now - this.#noted.since >= NOTE_EVERY_MS) this.#noted = { since: now, devices: new Set() };
    if (this.#noted.devices.has(device)) return;
    this.#noted.devices.add(device);
    await this.store.devices.note(device, agent, now).catch(() => undefined);
  }

  async view(guest: GuestId, own: string): Promise<DevicesView> {
    const { devices } = this.store;
    const [all, madeAt] = await fromStore(
      Promise.all([devices.of(guest), devices.keyMadeAt(guest)]),
    );
    const recency = ({ tokenHash, lastAt }: Device): number =>
      tokenHash === own ? Infinity : (lastAt ?? 0);
    const shown = all.sort((left, right) => recency(right) - recency(left)).slice(0, DEVICES_SHOWN);
    return {
      devices: shown.map((device) => ({
        id: idOf(device),
        browser: device.browser,
        system: device.system,
        firstSeenAt: iso(device.firstAt),
        lastSeenAt: iso(device.lastAt),
        isThis: device.tokenHash === own,
      })),
      keyMadeAt: iso(madeAt),
    };
  }

  /** Says whether it was the caller's own. One that is signed out already is no error. */
  async signOut(guest: GuestId, own: string, id: string): Promise<boolean> {
    return (await this.#signOut(guest, (device) => idOf(device) === id)).includes(own);
  }

  async signOutOthers(guest: GuestId, own: string): Promise<void> {
    await this.#signOut(guest, ({ tokenHash }) => tokenHash !== own);
  }

  /** It is shown only now, as the store keeps its hash alone. */
  async newKey(guest: GuestId): Promise<string> {
    const key = newKey();
    await fromStore(this.store.devices.setKey(guest, hashOfKey(key), this.clock.now()));
    return key;
  }

  dropKey(guest: GuestId): Promise<void> {
    return fromStore(this.store.devices.dropKey(guest));
  }

  async ownerOf(key: string): Promise<Guest> {
    const guest = await fromStore(this.store.devices.byKey(hashOfKey(key)));
    if (!guest) throw refusal("bad-key");
    return guest;
  }

  async claimKey(key: string): Promise<string> {
    const token = newSecret();
    const guest = await fromStore(this.store.devices.claimKey(hashOfKey(key), hashOf(token)));
    if (!guest) throw refusal("bad-key");
    return token;
  }

  async #signOut(guest: GuestId, isChosen: (device: Device) => boolean): Promise<string[]> {
    const all = await fromStore(this.store.devices.of(guest));
    const chosen = all.filter(isChosen).map(({ tokenHash }) => tokenHash);
    if (chosen.length > 0) await fromStore(this.store.devices.signOut(guest, chosen));
    return chosen;
  }
}
