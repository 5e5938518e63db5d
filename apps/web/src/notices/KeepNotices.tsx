import { usePreference } from "@parlour/ui";
import { useEffect, useState, type ReactNode } from "react";

/** The preference that says whether this browser wants notifications. */
export const WANTED = "notify";

/** On every page. Only a browser that has asked for notifications loads what keeps them coming. */
export function KeepNotices(): ReactNode {
  const [isWanted] = usePreference(WANTED, false);
  const [keeper, setKeeper] = useState<ReactNode>();
  useEffect(() => {
    // If it cannot be loaded, the next page will do its work.
    if (isWanted)
      import("./Keeper").then(
        ({ Keeper }) => setKeeper(<Keeper />),
        () => undefined,
      );
  }, [isWanted]);
  return keeper;
}
