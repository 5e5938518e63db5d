import { useTable } from "@parlour/client";
import { Button, Dialog } from "@parlour/ui";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Seating } from "../waiting/Seating";
import { TermChoices } from "../waiting/Terms";
import { useRematchText } from "./messages";

export default function TermsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useRematchText();
  const next = useTable();
  if (!next) return null;
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t("terms.done")}
    </Button>
  );
  // Out of the end screen, whose paper colours it would inherit.
  return createPortal(
    <Dialog
      open
      title={t("terms.title")}
      onClose={onClose}
      actions={done}
      className={next.view.youHost ? "w-2xl!" : undefined}
    >
      <div className="grid gap-4">
        {next.view.youHost && <p className="text-sm text-muted">{t("terms.askedAgain")}</p>}
        <TermChoices table={next} />
        {next.view.youHost && <Seating table={next} />}
      </div>
    </Dialog>,
    document.body,
  );
}
