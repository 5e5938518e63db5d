import { useTableRequest } from "@parlour/client";
import { Dialog } from "@parlour/ui";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { NameForm } from "../site/NameForm";
import { useWaitingText } from "../waiting/messages";

/** Seats someone who did not play the game before. */
export default function JoinDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useWaitingText();
  const ask = useTableRequest();
  // Out of the end screen, whose paper colours it would inherit.
  return createPortal(
    <Dialog open title={t("next.join")} onClose={onClose}>
      <NameForm verb={t("sit")} onNamed={() => ask({ type: "sit" }).then(onClose)} />
    </Dialog>,
    document.body,
  );
}
