import { Dialog } from "@parlour/ui";
import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { usePrivacyText } from "./messages";

/** The facts are those of "What is stored" in docs/operating.md. Change them together. */
const TOPICS = [
  "guest",
  "tables",
  "results",
  "notebook",
  "notifications",
  "addresses",
  "reports",
  "cookie",
  "browser",
  "choices",
] as const;

interface PrivacyNoticeProps {
  readonly pruneDays: number | null;
  readonly onClose: () => void;
}

export default function PrivacyNotice({ pruneDays, onClose }: PrivacyNoticeProps): ReactNode {
  const t = usePrivacyText();
  const site = useSiteText();
  return (
    <Dialog open title={site("privacy")} onClose={onClose} className="wide:w-2xl">
      <p>
        {t("lead")} {pruneDays === null ? t("kept") : t("pruned", { days: pruneDays })}
      </p>
      <dl className="phone:text-sm">
        {TOPICS.map((topic) => (
          <div key={topic} className="mt-4">
            <dt className="eyebrow mb-1">{t(`${topic}.title`)}</dt>
            <dd>{t(`${topic}.about`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
