import { useEffect, useState, type ReactNode } from "react";
import { useLineStatus } from "../line/line";
import { Banner } from "./Banner";
import { useSiteText } from "./messages";

/** A break that mends sooner than this is not worth a jolt. */
const GRACE_MS = 600;

export function OfflineBanner(): ReactNode {
  return useLineStatus() === "offline" && <LastingBreak />;
}

function LastingBreak(): ReactNode {
  const t = useSiteText();
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isShown && (
      <Banner icon="offline" urgent>
        {t("offline")}
      </Banner>
    )
  );
}
