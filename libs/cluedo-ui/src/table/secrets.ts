import type { Cluedo, EventOf } from "@parlour/cluedo";
import type { SceneProps } from "@parlour/ui";

/** The whole deal, if this viewer may see it at this moment. */
export function secretsOf({
  events,
  at,
  viewer,
  revealed,
  animate,
}: SceneProps<Cluedo>): EventOf<"dealt"> | undefined {
  // The secrets may arrive while the last events are still being shown, and must wait for them.
  const isTooSoon = at === 0 || (viewer !== "all" && animate && at < events.length);
  const deal = (viewer === "all" ? events : revealed)?.[0];
  return !isTooSoon && deal?.type === "dealt" ? deal : undefined;
}
