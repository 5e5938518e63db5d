import { Button, copyText, Dialog, lazyPart, say } from "@parlour/ui";
import { Suspense, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useOutsideLink } from "../site/addresses";
import { openShareSheet } from "../site/share-sheet";
import { usePlayText } from "./messages";

const ShareLink = lazyPart(async () => ({
  default: (await import("../site/ShareLink")).ShareLink,
}));

/** Passes on the replay's link. */
export function ShareReplay({ table }: { readonly table: string }): ReactNode {
  const t = usePlayText();
  const link = useOutsideLink(`/replay/${table}`);
  const [isShown, setShown] = useState(false);
  const share = async (url: string): Promise<void> => {
    if (await openShareSheet(url)) return;
    if (await copyText(url)) say(t("end.copied"), { isGood: true });
    // Over plain HTTP a page has neither.
    else setShown(true);
  };
  return (
    <>
      <Button
        variant="quiet"
        icon="share"
        title={t("end.share")}
        disabled={!link}
        onClick={() => link && void share(link)}
        className="px-2! text-sm [&_svg]:size-5.5"
      >
        <span className="phone:sr-only">{t("end.share")}</span>
      </Button>
      {/* Out of the end screen, whose paper colours it would inherit. */}
      {isShown &&
        createPortal(
          <Suspense>
            <Dialog open title={t("end.replayLink")} onClose={() => setShown(false)}>
              <ShareLink label={t("end.replayLink")} link={link} />
            </Dialog>
          </Suspense>,
          document.body,
        )}
    </>
  );
}
