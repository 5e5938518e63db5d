import type { GameId } from "@parlour/games";
import { Lid, MANIFESTS, useGameWords } from "@parlour/games-ui";
import { Button, type IconName } from "@parlour/ui";
import type { ComponentProps, ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { useHomeText } from "./messages";
import type { Company } from "./open-table";

interface GameBoxProps {
  readonly game: GameId;
  /** The table that is being laid, as "game company". */
  readonly busy: string | undefined;
  readonly onOpen: (company: Company) => void;
  readonly onRules: () => void;
}

export function GameBox({ game, busy, onOpen, onRules }: GameBoxProps): ReactNode {
  const t = useHomeText();
  const site = useSiteText();
  const { title, pitch } = useGameWords()(game);
  const opener = (company: Company, icon: IconName): ComponentProps<typeof Button> => {
    const isChosen = busy === `${game} ${company}`;
    return {
      icon: isChosen ? "clock" : icon,
      "aria-disabled": busy !== undefined && !isChosen,
      onClick: () => onOpen(company),
      children: t(isChosen ? "laying" : `open.${company}`),
    };
  };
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
      <div className="col-span-2 grid grid-cols-2 gap-x-2 gap-y-1 phone:text-sm phone:*:px-1.5 max-[400px]:[&_svg]:hidden sideways:[&_svg]:hidden">
        <Button variant="primary" className="wide:min-h-12" {...opener("bots", "play")} />
        <Button {...opener("friends", "link")} />
        <Button variant="quiet" className="text-sm" {...opener("watch", "eye")} />
        <Button variant="quiet" className="text-sm" icon="book" onClick={onRules}>
          {site("rules")}
        </Button>
      </div>
    </section>
  );
}
