import { lazyPart } from "@parlour/ui";
import { Suspense, type ReactNode } from "react";
import { useLocalGames } from "./saved-games";

// Most visitors have no such game, and never load this.
const HomeShelf = lazyPart(() => import("./HomeShelf"));

/** For the home page: the games on this device, if there are any. */
export function LocalShelf(): ReactNode {
  const games = useLocalGames();
  return <Suspense>{games && games.length > 0 && <HomeShelf games={games} />}</Suspense>;
}
