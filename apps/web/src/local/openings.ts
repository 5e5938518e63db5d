// What an address asks of a table, once the page knows who is playing.
import { useConnectionStatus, useMe } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { MANIFESTS } from "@parlour/games-ui";
import { handedOver, newGameId, type Plan, type Summary } from "@parlour/local";
import { usePreference } from "@parlour/ui";
import { useEffect, useEffectEvent, useState } from "react";
import { useBotNames, useSuggestedName } from "../site/names";
import type { QuickGame, Wanted } from "./addresses";
import type { Session } from "./running";
import { listGames } from "./saved-games";

/** A bad line may never answer, and a game here must not wait for it. */
const PATIENCE_MS = 700;

/** The guest's name, or the last one that the server told. `undefined` while it may yet tell. */
function useOwnName(): string | undefined {
  const me = useMe();
  const suggested = useSuggestedName();
  const isOffline = useConnectionStatus() === "offline";
  const [known, remember] = usePreference("local.name", "");
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (me?.name) remember(me.name);
  }, [me, remember]);
  return me || isOffline || hasWaited ? (me?.name ?? (known || suggested)) : undefined;
}

function quickPlan(quick: QuickGame, name: string, botNames: readonly string[]): Plan {
  const { game, level, role, help, options, seats = MANIFESTS[game].usualSeats } = quick;
  const bots = botNames.slice(0, seats - 1).map((bot) => ({ name: bot, bot: level }));
  return { game, settings: { help, options }, seats: [{ name, role }, ...bots] };
}

/** A family finds the table as it last sat at it, or at another game at least its names. */
async function familiarPlan(game: GameId, name: string): Promise<Plan> {
  const peopleAt = ({ seats }: Summary): Plan["seats"] => seats.filter(({ bot }) => !bot);
  const games = await listGames().catch(() => []);
  const last = games
    .flatMap((each) => ("fault" in each ? [] : each))
    .find((each) => peopleAt(each).length > 1);
  if (last?.game === game) return { game, settings: last.settings, seats: last.seats };
  const people = last ? peopleAt(last).slice(0, MANIFESTS[game].seats.max) : [{ name }];
  return { game, settings: {}, seats: people.map((person) => ({ name: person.name })) };
}

/** `null` if the address asks to play on, and no replay has said from where. */
export function useFirstSession(wanted: Wanted): Session | null | undefined {
  const name = useOwnName();
  const botNames = useBotNames();
  const [session, setSession] = useState<Session | null>();
  const sessionFor = useEffectEvent(async (): Promise<Session | null> => {
    if (wanted.type === "saved") return { id: wanted.id, opening: { type: "saved" } };
    const id = newGameId();
    if (wanted.type === "setUp")
      return { id, opening: { type: "setUp", plan: await familiarPlan(wanted.game, name ?? "") } };
    if (wanted.type === "quick")
      return { id, opening: { type: "start", plan: quickPlan(wanted, name ?? "", botNames) } };
    const from = handedOver("playOn");
    return from ? { id, opening: { type: "playOn", from } } : null;
  });
  const isReady = name !== undefined || wanted.type === "saved" || wanted.type === "playOn";
  const isDue = isReady && session === undefined;
  useEffect(() => {
    if (isDue) void sessionFor().then(setSession);
  }, [isDue]);
  return session;
}
