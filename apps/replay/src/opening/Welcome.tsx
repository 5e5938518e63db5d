import { GAME_IDS, Lid, useGameWords } from "@parlour/games-ui";
import { Button } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import type { ReactNode } from "react";
import { useText } from "../messages";

/** The page with no record yet. */
export function Welcome({ onChooseFile }: { readonly onChooseFile: () => void }): ReactNode {
  const t = useText();
  const wordsOf = useGameWords();
  return (
    <div className="m-auto flex w-2xl max-w-full flex-col items-center gap-3 p-4 text-center sideways:w-full sideways:gap-2 sideways:py-0 wide:gap-5">
      <h1 className="font-display text-3xl font-bold sideways:text-2xl wide:text-5xl">
        {t("welcome.title")}
      </h1>
      <Ornament className="h-5 w-60 sideways:hidden" />
      <p className="text-balance text-muted wide:text-lg">{t("welcome.about")}</p>
      <div className="wood w-full rounded-3xl p-2 shadow-lifted">
        <div className="baize rounded-2xl p-3">
          <div className="flex flex-col items-center justify-center gap-4 rounded-xl border border-dashed border-brass/70 px-4 py-7 sideways:flex-row sideways:gap-10 sideways:py-3 wide:py-10">
            <div
              aria-hidden
              className="flex max-w-full items-center drop-shadow-xl sideways:-my-5 sideways:scale-70"
            >
              {GAME_IDS.map((game) => (
                <div
                  key={game}
                  className="relative -mx-1 w-32 min-w-0 overflow-hidden rounded-md odd:-rotate-6 even:rotate-6"
                >
                  <Lid game={game} className="block aspect-4/3 w-full" />
                  <span className="absolute inset-x-0 bottom-1 font-display text-sm leading-tight font-bold">
                    {wordsOf(game).title}
                  </span>
                </div>
              ))}
            </div>
            <div className="flex flex-col items-center gap-3">
              <Button variant="primary" icon="upload" onClick={onChooseFile}>
                {t("file.choose")}
              </Button>
              <p className="phone:hidden">{t("welcome.drop")}</p>
            </div>
          </div>
        </div>
      </div>
      <p className="max-w-lg text-sm text-balance text-muted">{t("welcome.where")}</p>
    </div>
  );
}
