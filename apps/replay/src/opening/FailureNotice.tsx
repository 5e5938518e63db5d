import { localGameAddress } from "@parlour/local";
import { Button, buttonClass, Notice, useLocale } from "@parlour/ui";
import type { ReactNode } from "react";
import { useText, type en } from "../messages";
import { tidied } from "./names";
import type { Failure, LoadError, Refused, Source } from "./open";

/** The reader's own English sentence adds nothing to these. */
const SAID_IN_FULL: readonly string[] = [
  "too-large",
  "empty",
  "not-text",
  "too-deep",
  "cut-short",
  "not-a-record",
  "no-events",
];

const KINDS = {
  "no-such-table": "missing",
  "not-over": "empty",
  "not-started": "empty",
  "table-damaged": "error",
  banned: "error",
  "not-on-device": "missing",
  "local-unopened": "empty",
  busy: "error",
  offline: "offline",
} as const satisfies Record<LoadError, string>;

interface FailureNoticeProps {
  readonly source: Source;
  readonly failure: Failure;
  /** The notice is all that the page has. */
  readonly page?: boolean;
  readonly onRetry: () => void;
  readonly onChooseFile: () => void;
}

export function FailureNotice(props: FailureNoticeProps): ReactNode {
  const { source, failure, page, onRetry, onChooseFile } = props;
  const t = useText();
  if ("error" in failure) {
    return (
      <Notice
        kind="error"
        page={page}
        title={t("failure.refused")}
        actions={
          <Button variant="primary" icon="upload" onClick={onChooseFile} data-autofocus>
            {t("file.another")}
          </Button>
        }
      >
        {"file" in source && <bdi className="mb-2 block">{tidied(source.file.name, 60)}</bdi>}
        <Cause {...failure} />
      </Notice>
    );
  }

  const { loadError } = failure;
  const hasGame = loadError === "not-over" || loadError === "local-unopened";
  return (
    <Notice
      kind={KINDS[loadError]}
      page={page}
      title={t(`failure.${loadError}.title`)}
      actions={
        <>
          {loadError === "not-over" && "table" in source && (
            <a href={`/t/${source.table}`} className={buttonClass("primary")}>
              {t("failure.watch")}
            </a>
          )}
          {loadError === "local-unopened" && "local" in source && (
            <a href={localGameAddress(source.local)} className={buttonClass("primary")}>
              {t("failure.toGame")}
            </a>
          )}
          {loadError === "busy" || loadError === "offline" ? (
            <Button variant="primary" icon="repeat" onClick={onRetry}>
              {t("retry")}
            </Button>
          ) : (
            <a href="/" className={buttonClass(hasGame ? "secondary" : "primary")}>
              {t("home")}
            </a>
          )}
          <Button onClick={onChooseFile}>{t("file.choose")}</Button>
        </>
      }
    >
      {t(`failure.${loadError}.about`)}
    </Notice>
  );
}

function Cause({ error, game }: Refused): ReactNode {
  const t = useText();
  const { code, event, message } = error;
  const locale = useLocale();
  const shared = `refusal.${code as keyof typeof en.refusal}` as const;
  const cause =
    game?.words[locale].violations[code] ?? t(t.has(shared) ? shared : "failure.brokenRule");
  return (
    <>
      <p className="text-lg leading-snug text-text">
        {event === null ? cause : t("failure.atEvent", { event: String(event), cause })}
      </p>
      {event !== null && <p className="mt-1 text-sm">{t("failure.counting")}</p>}
      {!SAID_IN_FULL.includes(code) && (
        <details className="mt-1 text-sm">
          <summary className="min-h-touch content-center rounded-lg hover:text-text">
            {t("failure.detail")}
          </summary>
          <samp lang="en" className="block rounded-lg bg-raised px-3 py-2 text-xs">
            {code}: {tidied(message, 200)}
          </samp>
        </details>
      )}
    </>
  );
}
