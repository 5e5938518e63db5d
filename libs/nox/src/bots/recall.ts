import { itemAt, type Sight } from "@parlour/engine";
import { beforeTheDeal, deal, draw, play } from "../round";
import { score } from "../scoring";
import type { Nox, NoxContext } from "../types";

/** The table as a bot's seat sees it. Of earlier rounds, only the scores need folding. */
export function recall({ seat, options, events }: Sight<Nox>): NoxContext {
  const roundStart = events.findLastIndex((event) => event.type === "dealt");
  const dealt = itemAt(events, roundStart);
  let context = beforeTheDeal({ options, seats: dealt.type === "dealt" ? dealt.hands.length : 0 });
  events.forEach((event, index) => {
    if (event.type === "scored") context = { ...context, ...score(context, event) };
    else if (index < roundStart) return;
    else if (event.type === "dealt") context = { ...context, ...deal(context, event) };
    else if (event.type === "played") context = { ...context, ...play(context, event) };
    else if (event.type === "drew") context = { ...context, ...draw(context, event) };
  });
  return { ...context, turn: seat };
}
