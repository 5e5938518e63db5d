import { useClient } from "@parlour/client";
import { useEffect } from "react";
import { isBigScreen } from "../site/addresses";
import { useIsVisible } from "../site/tab";
import { useNoticeChoice } from "./permission";
import { unsubscribe, useSubscription } from "./subscription";
import { takeDown } from "./worker";

/** Keeps the browser's subscription in step with the player's choice, language and guest. */
export function Keeper(): null {
  const client = useClient();
  const { isOn } = useNoticeChoice();
  const isVisible = useIsVisible();
  useSubscription(isOn);
  useEffect(() => {
    if (!isOn) unsubscribe(client).catch(() => undefined);
  }, [client, isOn]);
  useEffect(() => {
    if (isVisible && !isBigScreen()) void takeDown(location.pathname);
  }, [isVisible]);
  return null;
}
