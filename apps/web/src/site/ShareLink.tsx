import { Button, copyText, TextField } from "@parlour/ui";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useSiteText } from "./messages";
import { QrCode } from "./QrCode";

const COPIED_MS = 2_500;

interface ShareLinkProps {
  readonly label: string;
  readonly link: string | undefined;
}

/** A link to pass on: to copy, to send, or to scan. */
export function ShareLink({ label, link }: ShareLinkProps): ReactNode {
  const t = useSiteText();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  useEffect(() => {
    if (outcome !== "copied") return;
    const timer = setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copyLink = async (): Promise<void> => {
    if (link) setOutcome((await copyText(link, field.current)) ? "copied" : "copyByHand");
  };
  // Closing the share sheet rejects, and is no failure.
  const share = (): void => void navigator.share({ url: link }).catch(() => undefined);

  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-3">
      <TextField
        ref={field}
        readOnly
        hideLabel
        label={label}
        value={link ?? ""}
        onFocus={(event) => event.target.select()}
        error={outcome === "copyByHand" ? t("link.copyByHand") : undefined}
        className="col-span-2 *:text-ellipsis"
      />
      <QrCode link={link} className="w-32 ring-1 ring-line wide:w-36" />
      <div className="flex flex-col gap-2">
        <Button
          variant="primary"
          icon={outcome === "copied" ? "check" : "copy"}
          disabled={!link}
          onClick={() => void copyLink()}
        >
          <span aria-live="polite">{t(outcome === "copied" ? "link.copied" : "link.copy")}</span>
        </Button>
        {"share" in navigator && (
          <Button icon="send" disabled={!link} onClick={share}>
            {t("link.share")}
          </Button>
        )}
        <p className="text-sm leading-snug text-muted">{t("link.scan")}</p>
      </div>
    </div>
  );
}
