// Carries a game from one site's page to the other's, in the same tab. It travels in the window's
// name, which is the one place that is left when a browser refuses every kind of storage.
import type { GameRecord } from "@parlour/engine";
import type { PlayOn } from "./plan";

interface Parcels {
  /** For `/local`. */
  readonly playOn: PlayOn;
  /** For the replay viewer: a finished game that could not be saved. */
  readonly unsaved: { readonly id: string; readonly record: GameRecord };
}

export function handOver<Kind extends keyof Parcels>(kind: Kind, parcel: Parcels[Kind]): void {
  window.name = JSON.stringify({ [kind]: parcel });
}

/** A window keeps its name when it goes on to another site. */
export function forgetHandedOver(): void {
  window.name = "";
}

/** Any page can name a window, so whoever takes this must judge it. */
export function handedOver<Kind extends keyof Parcels>(kind: Kind): Parcels[Kind] | undefined {
  try {
    return (JSON.parse(window.name) as Partial<Parcels>)[kind];
  } catch {
    return undefined;
  }
}
