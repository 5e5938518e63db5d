import type { Table } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { Prompt, TvPicture } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import type { ReactNode } from "react";
import { useOutsideLink } from "../site/addresses";
import { OfflineBanner } from "../site/OfflineBanner";
import { QrCode } from "../site/QrCode";
import { useWakeLock } from "../site/wake-lock";
import { useWaitingText } from "./messages";
import { useWaitingFor } from "./NextStep";
import { Seats } from "./Seats";

/** The waiting room on a television: a code to scan from the sofa, and who has sat down. */
export function BigScreenRoom({ table }: { readonly table: Table }): ReactNode {
  const t = useWaitingText();
  const wordsOf = useGameWords();
  const link = useOutsideLink(`/t/${table.id}`);
  const { text } = useWaitingFor(table);
  useWakeLock(true);
  return (
    <TvPicture>
      <main className="flex min-h-full flex-col">
        <OfflineBanner />
        <div className="grid flex-1 items-center gap-4 p-3 tv:gap-14 tv:p-14 wide:grid-cols-[1fr_2fr]">
          <div className="flex min-w-0 flex-col items-center gap-3 tv:gap-5 text-center">
            <h1 className="font-display text-4xl tv:text-8xl leading-none font-bold text-accent">
              {wordsOf(table.view.game).title}
            </h1>
            <Ornament className="w-full" />
            <QrCode link={link} className="w-full max-w-48 tv:max-w-135 shadow-lifted" />
            <p className="font-display text-lg tv:text-[2.75rem] leading-tight">
              {t("scanToJoin")}
            </p>
            <p className="wrap-anywhere text-muted">{link}</p>
          </div>
          <div className="flex min-w-0 flex-col gap-3 tv:gap-8">
            <div className="baize rounded-3xl border-8 border-walnut p-2 tv:p-10">
              <Seats table={table} />
            </div>
            <Prompt>{text}</Prompt>
          </div>
        </div>
      </main>
    </TvPicture>
  );
}
