import { usePreference } from "@parlour/ui";

/** Whether this player's games against bots go on the public lists. They do not, until asked. */
export function useListsBotGames(): [boolean, (isListed: boolean) => void] {
  return usePreference("bots.listed", false);
}
