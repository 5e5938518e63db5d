import type { GameId } from "@parlour/games";
import { Lid, MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Button, buttonClass, Icon, IconButton, type IconName } from "@parlour/ui";
import { useId, type ComponentProps, type ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { useHomeText } from "./messages";
import { usePlaysLocally } from "./offline";
import type { Company, TableOpener } from "./open-table";
import { useQuickLevel } from "./quick-options";

interface GameBoxProps {
  readonly game: GameId;
  readonly opener: TableOpener;
  readonly onFind: () => void;
  readonly onOptions: () => void;
  readonly onRules: () => void;
}

export function GameBox({ game, opener, onFind, onOptions, onRules }: GameBoxProps): ReactNode {
  const t = useHomeText();
  const site = useSiteText();
  const { title, pitch } = useGameWords()(game);
  const level = useQuickLevel(game);
  const isLocal = usePlaysLocally();
  const levelId = useId();
  const { open, busy } = opener;
  const isChosen = (company: Company): boolean => busy?.game === game && busy.company === company;
  const labelOf = (company: Company): string => t(isChosen(company) ? "laying" : `open.${company}`);
  const opens = (company: Company, icon: IconName): ComponentProps<typeof Button> => ({
    icon: isChosen(company) ? "clock" : icon,
    "aria-disabled": busy !== undefined && !isChosen(company),
    onClick: () => open({ game, company }),
  });
  return (
    <section
      aria-label={title}
      className="wood flex flex-col rounded-2xl border p-2 shadow-lifted sideways:grid sideways:grid-cols-2 sideways:items-center sideways:gap-y-2 wide:p-3"
    >
      <div className="@container relative overflow-hidden rounded-lg shadow-piece">
        <Lid game={game} className="block aspect-4/3 w-full" />
        <div className="absolute inset-x-0 bottom-[3%] flex h-[20%] flex-col items-center justify-center">
          <h2 className="font-display text-[8.5cqw] leading-none font-bold sideways:text-[12cqw]">
            {title}
          </h2>
          <p className="eyebrow mt-[1cqw] text-[max(0.625rem,2.3cqw)] sideways:sr-only">
            {t("players", MANIFESTS[game].seats)}
          </p>
        </div>
      </div>
      <p className="flex-1 px-2 py-2.5 text-center leading-snug text-balance phone:text-sm">
        {pitch}
      </p>
      <div className="col-span-2 flex gap-1">
        <IconButton icon="book" label={site("rules")} onClick={onRules} />
        <Button
          variant="primary"
          aria-describedby={levelId}
          className="flex-1 phone:px-2 wide:min-h-12"
          {...opens("bots", "play")}
        >
          <span>
            {labelOf("bots")}
            <span id={levelId} aria-hidden className="block text-xs font-normal">
              {isLocal ? t("withoutServer") : t("against", { level })}
            </span>
          </span>
        </Button>
        <IconButton icon="sliders" label={t("options.label")} onClick={onOptions} />
      </div>
      <div className="@container col-span-2 mt-1 flex text-sm *:flex-auto *:px-1.5 [&_svg]:@max-[31rem]:hidden">
        <Button variant="quiet" {...opens("friends", "link")}>
          {labelOf("friends")}
        </Button>
        <Button
          variant="quiet"
          icon="people"
          aria-disabled={busy !== undefined}
          onClick={busy ? undefined : onFind}
        >
          {t("open.find")}
        </Button>
        <a href={`/local?game=${game}`} className={buttonClass("quiet")}>
          <Icon name="tablet" />
          {t("open.local")}
        </a>
      </div>
    </section>
  );
}
