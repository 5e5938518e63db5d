import type { GameId } from "@parlour/games";
import { GAME_IDS, MANIFESTS } from "@parlour/games-ui";
import { Brand, LOCALE_SCRIPT, LOCALES, Notice, useKnownLocale, type Locale } from "@parlour/ui";
import type { ReactNode } from "react";
import { HEADER, MAIN, NoticePage } from "../site/Page";
import { useTableText } from "./messages";

/** The server adds this tag for a visitor who has no seat at a table that has not begun. */
const INVITATION = "meta[name=invitation]";

const SHOW_ONE =
  `document.getElementById("opening-"+${LOCALE_SCRIPT}+` +
  `(document.querySelector("${INVITATION}")?.content??"")).hidden=false`;

function wordsFor(locale: Locale, game: GameId | undefined): { title: string; children?: string } {
  const t = useTableText.in(locale);
  if (!game) return { title: t("loading") };
  const { title, pitch } = MANIFESTS[game].words[locale];
  return { title: t("invited", { game: title }), children: pitch };
}

/** What a table's page shows until its table has come. */
export function Opening(): ReactNode {
  const locale = useKnownLocale();
  if (!locale) return <Exported />;
  const invited = document.querySelector<HTMLMetaElement>(INVITATION)?.content;
  const game = GAME_IDS.find((id) => id === invited);
  if (!game) return <NoticePage kind="loading" actions={null} {...wordsFor(locale, game)} />;
  return (
    <PlainFrame>
      <main className={MAIN}>
        <Notice page kind="loading" {...wordsFor(locale, game)} />
      </main>
    </PlainFrame>
  );
}

/** It does without the site's fonts, which would hold up the scripts and the table on a slow link. */
function PlainFrame({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="visible flex min-h-dvh flex-col font-[system-ui] [--font-display:Georgia,serif]">
      <header className={HEADER}>
        <Brand />
      </header>
      {children}
    </div>
  );
}

/** Painted before the site's scripts have come, so it holds every wording and shows the one that fits. */
function Exported(): ReactNode {
  return (
    <PlainFrame>
      {LOCALES.flatMap((locale) =>
        [undefined, ...GAME_IDS].map((game) => {
          const id = `opening-${locale}${game ?? ""}`;
          return (
            <main key={id} id={id} lang={locale} hidden suppressHydrationWarning className={MAIN}>
              <Notice page kind="loading" {...wordsFor(locale, game)} />
            </main>
          );
        }),
      )}
      <script dangerouslySetInnerHTML={{ __html: SHOW_ONE }} />
    </PlainFrame>
  );
}
