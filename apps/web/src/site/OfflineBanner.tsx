import { useConnectionStatus, useIsChangeHeldUp, useIsRequestHeldUp } from "@parlour/client";
import { useEffect, useState, type ReactNode } from "react";
import { Banner } from "./Banner";
import { useSiteText } from "./messages";

/** A break that mends sooner than this is not worth a jolt. */
const GRACE_MS = 600;

export function OfflineBanner(): ReactNode {
  const t = useSiteText();
  const isOffline = useConnectionStatus() === "offline";
  const isHeldUp = [useIsRequestHeldUp(), useIsChangeHeldUp()].includes(true);
  if (!isOffline && !isHeldUp) return null;
  return <LastingBreak>{t(isOffline ? "offline" : "heldUp")}</LastingBreak>;
}

function LastingBreak({ children }: { readonly children: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isShown && (
      <Banner icon="offline" urgent>
        {children}
      </Banner>
    )
  );
}
