import { dailyCase, gradeOn, isCaseDate, type CaseDate } from "@parlour/cluedo";
import { buttonClass, HomeLink, IconButton, LanguageSwitch, Notice, useLocale } from "@parlour/ui";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { Desk } from "./Desk";
import { History } from "./History";
import { useCaseText } from "./messages";
import { useToday } from "./today";
import { dateText } from "./wording";

/** The daily case. It asks no server for anything. */
export function CasePage(): ReactNode {
  const t = useCaseText();
  const today = useToday();
  useEffect(() => {
    document.title = `${t("title")} · Parlour`;
  }, [t]);
  return (
    <div className="flex h-dvh flex-col overflow-clip">
      {today ? <Opened today={today} /> : <Notice kind="loading" title={t("loading")} />}
    </div>
  );
}

function Opened({ today }: { readonly today: CaseDate }): ReactNode {
  const t = useCaseText();
  const locale = useLocale();
  // Midnight neither takes the case away nor makes its answer late.
  const [openedOn] = useState(today);
  const date = new URLSearchParams(location.search).get("date") ?? openedOn;
  const found = useMemo(() => (isCaseDate(date) ? dailyCase(date) : undefined), [date]);
  const [isHistoryOpen, setHistoryOpen] = useState(false);
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return (
    <>
      <header className="mx-auto flex w-full max-w-[100rem] shrink-0 items-center gap-1 px-1 wide:gap-2 wide:px-3 wide:py-2">
        <HomeLink />
        <div className="flex min-w-0 flex-1 items-baseline gap-x-3 upright:flex-col">
          <h1 className="font-display text-lg leading-tight font-bold text-accent wide:text-2xl">
            {t("title")}
          </h1>
          {found && (
            <p className="text-xs leading-tight text-muted wide:text-base">
              {dateText(locale, date, { day: "numeric", month: "long", year })} ·{" "}
              <span className="font-semibold text-text">{t(`grade.${gradeOn(date)}`)}</span>
            </p>
          )}
        </div>
        <IconButton
          icon="calendar"
          label={t("history.title")}
          onClick={() => setHistoryOpen(true)}
        />
        <LanguageSwitch />
      </header>
      <main className="mx-auto flex min-h-0 w-full max-w-[100rem] flex-1 flex-col">
        {found ? (
          <Desk
            found={found}
            today={today}
            openedOn={openedOn}
            onHistory={() => setHistoryOpen(true)}
          />
        ) : (
          <Notice
            kind="missing"
            title={t("badDate")}
            actions={
              <a href="/case" className={buttonClass("primary")}>
                {t("today")}
              </a>
            }
          >
            {t("badDateAbout")}
          </Notice>
        )}
      </main>
      {isHistoryOpen && (
        <History open={found?.date ?? today} today={today} onClose={() => setHistoryOpen(false)} />
      )}
    </>
  );
}
