import { useGameWords } from "@parlour/games-ui";
import { localGameAddress, localReplayAddress, type Summary } from "@parlour/local";
import type { Unreadable } from "@parlour/local";
import { Icon, IconButton, listOf, useLocale } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useHomeText } from "../home/messages";
import { GameCard, timeAgo } from "../home/GameCard";
import { DeleteDialog, Salvage } from "./Deleting";
import { useLocalText } from "./messages";
import type { ListedGame } from "./saved-games";

export function SavedGames({ games }: { readonly games: readonly ListedGame[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {games.map((game) => (
        <li key={game.id} className="relative">
          {"fault" in game ? <UnreadableCard {...game} /> : <SavedCard {...game} />}
        </li>
      ))}
    </ul>
  );
}

function SavedCard(saved: Summary & { readonly id: string }): ReactNode {
  const t = useLocalText();
  const home = useHomeText();
  const locale = useLocale();
  const [now] = useState(Date.now);
  const [isDeleting, setDeleting] = useState(false);
  const { id, game, status, seats, turn } = saved;
  const title = useGameWords()(game).title;
  const names = seats.map(({ name }) => name);
  const isOver = status !== "playing";

  const standing = (): string => {
    if (!isOver) return home("card.turn", { name: names[turn] ?? "" });
    if (status === "abandoned") return home("card.abandoned");
    const winners = saved.winners.flatMap((seat) => names[seat] ?? []);
    return home("card.winners", { count: winners.length, names: listOf(locale, winners) });
  };
  return (
    <>
      <GameCard
        href={isOver ? localReplayAddress(id) : localGameAddress(id)}
        game={game}
        live={isOver ? undefined : saved}
        isOver={isOver}
        corner={timeAgo(locale, now - saved.touchedAt) ?? home("card.justNow")}
        seats={seats}
        standing={standing()}
        className="pr-11!"
      >
        {saved.branch && <span className="text-xs text-muted">{t("list.branch")}</span>}
      </GameCard>
      <IconButton
        icon="close"
        label={t("delete.named", { game: title, names: names.join(", ") })}
        onClick={() => setDeleting(true)}
        className="absolute top-0 right-0 text-muted! [&_svg]:size-4"
      />
      <DeleteDialog id={id} open={isDeleting} onClose={() => setDeleting(false)} />
    </>
  );
}

function UnreadableCard({
  id,
  fault,
  game,
  names,
}: Unreadable & { readonly id: string }): ReactNode {
  const t = useLocalText();
  const wordsOf = useGameWords();
  const known = [game && wordsOf(game).title, names.join(", "), id].filter(Boolean);
  return (
    <div className="panel flex h-full flex-col justify-between gap-1 border-dashed! p-3 text-sm">
      <h3 className="flex items-center gap-2 font-display text-lg leading-tight font-semibold">
        <Icon name="alert" className="size-5 text-alarm" />
        {t(`fault.${fault}.title`)}
      </h3>
      <bdi className="line-clamp-2 wrap-anywhere text-muted">{known.join(" · ")}</bdi>
      <div className="mt-1 flex gap-2 *:grow">
        <Salvage id={id} />
      </div>
    </div>
  );
}
