import { useMe } from "@parlour/client";
import { Button, copyText, TextField } from "@parlour/ui";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useOutsideOrigin } from "./addresses";
import { useSiteText } from "./messages";
import { QrCode } from "./QrCode";
import { openShareSheet } from "./share-sheet";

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
  const share = async (): Promise<void> => {
    if (link && !(await openShareSheet(link))) await copyLink();
  };

  return (
    <div className="grid grid-cols-[minmax(0,max-content)_minmax(min-content,1fr)] items-center gap-3">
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
      <QrCode link={link} className="w-32 max-w-full ring-1 ring-line wide:w-36" />
      <div className="flex flex-col gap-2 phone:[&>button]:px-2">
        <Button
          variant="primary"
          icon={outcome === "copied" ? "check" : "copy"}
          disabled={!link}
          onClick={() => void copyLink()}
        >
          <span aria-live="polite">{t(outcome === "copied" ? "link.copied" : "link.copy")}</span>
        </Button>
        {"share" in navigator && (
          <Button icon="send" disabled={!link} onClick={() => void share()}>
            {t("link.share")}
          </Button>
        )}
        <p className="text-sm leading-snug text-muted">{t("link.scan")}</p>
      </div>
      <NetworkChoice />
    </div>
  );
}

/** Only the person at the machine can know which of its networks their friends are on. */
function NetworkChoice(): ReactNode {
  const t = useSiteText();
  const networks = useMe()?.networks ?? [];
  const [chosen, choose] = useOutsideOrigin();
  if (networks.length < 2) return null;
  return (
    <label className="col-span-2 min-w-0 text-sm text-muted">
      {t("link.network")}
      <select
        value={chosen}
        onChange={(event) => choose(event.target.value)}
        className="mt-1.5 min-h-touch w-full truncate rounded-lg border border-accent/45 bg-raised px-3 text-base text-text"
      >
        {networks.map(({ name, origin }) => (
          <option key={`${name} ${origin}`} value={origin}>
            {name} · {new URL(origin).hostname}
          </option>
        ))}
      </select>
    </label>
  );
}
