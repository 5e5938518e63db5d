import type { ListedTable } from "@parlour/api";
import { useConnectionStatus, useSitePolicy, useTableList } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { GAME_IDS, useGameWords } from "@parlour/games-ui";
import { Button, buttonClass, Icon, Segmented, useKitText } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import { useEffect, type ReactNode } from "react";
import { useHomeText } from "./messages";
import type { Opening } from "./open-table";
import { OwnShelf } from "./OwnShelves";
import { usePlace } from "./place";
import { Cards, FirstCards, Pager, Shelf } from "./Shelf";

const PAGE_SIZE = 6;
const CURRENT = { limit: 18, refreshMs: 4_000 };
const PAST_REFRESH_MS = 15_000;

interface ShelvesProps {
  readonly own: readonly ListedTable[];
  readonly onOpen: (opening: Opening) => void;
}

/** The lists under the boxes. */
export function Shelves({ own, onOpen }: ShelvesProps): ReactNode {
  const t = useHomeText();
  const wordsOf = useGameWords();
  const [game, setGame] = usePlace<GameId | null>("game", null);
  const hasPublicLists = useSitePolicy()?.publicLists;
  const watchBots = (game ? [game] : GAME_IDS).map((id) => (
    <Button key={id} data-guarded icon="eye" onClick={() => onOpen({ game: id, company: "watch" })}>
      {t("watchBots", { game: wordsOf(id).title })}
    </Button>
  ));
  return (
    <>
      {hasPublicLists && (
        <div className="mt-10 flex items-center justify-center gap-6 wide:mt-14">
          <Ornament className="h-8 min-w-0 flex-1 phone:hidden" />
          <Segmented
            hideLabel
            label={t("filter.label")}
            options={[
              { value: null, label: t("filter.all") },
              ...GAME_IDS.map((value) => ({ value, label: wordsOf(value).title })),
            ]}
            value={game}
            onChange={setGame}
            className="w-full max-w-sm"
          />
          <Ornament className="h-8 min-w-0 flex-1 phone:hidden" />
        </div>
      )}
      <OwnShelf own={own} game={game} />
      <PastShelf shelf="played" game={game} />
      {hasPublicLists && (
        <>
          <CurrentShelf shelf="joinable" game={game} empty={t("empty.open")} />
          <CurrentShelf shelf="lively" game={game} empty={t("empty.live")} nextStep={watchBots} />
          <PastShelf shelf="finished" game={game} empty={t("empty.finished")} />
        </>
      )}
      <a href="/replay/" className={`${buttonClass("quiet")} mt-8 self-center`}>
        <Icon name="upload" />
        {t("openRecord")}
      </a>
    </>
  );
}

interface TableShelfProps<Name> {
  readonly shelf: Name;
  readonly game: GameId | null;
  /** What to say when there is nothing. A guest's own shelf says nothing, and is left out. */
  readonly empty?: string;
  readonly nextStep?: ReactNode;
}

/** In place of the cards. With no `text`, the list has not come. */
function NoCards({
  text,
  children,
}: {
  readonly text?: string;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useHomeText();
  const kit = useKitText();
  const isOffline = useConnectionStatus() === "offline";
  return (
    <div className="flex min-h-16 flex-wrap items-center gap-2 rounded-xl border border-dashed px-4 py-3 phone:text-sm">
      <p className="flex-[1_1_16rem] text-muted">
        {text ?? (isOffline ? t("empty.offline") : kit("loading"))}
      </p>
      {text && children}
    </div>
  );
}

function CurrentShelf({
  shelf,
  game,
  empty,
  nextStep,
}: TableShelfProps<"joinable" | "lively">): ReactNode {
  const t = useHomeText();
  const { limit, refreshMs } = CURRENT;
  const page = useTableList({ shelf, game: game ?? undefined, limit }, refreshMs);
  return (
    <Shelf title={t(`shelf.${shelf}`)}>
      {page?.tables.length ? (
        <FirstCards shelf={shelf} tables={page.tables} count={PAGE_SIZE} isOwn={false} />
      ) : (
        <NoCards text={page && empty}>{nextStep}</NoCards>
      )}
    </Shelf>
  );
}

function PastShelf({ shelf, game, empty }: TableShelfProps<"finished" | "played">): ReactNode {
  const t = useHomeText();
  const [cursors, setCursors] = usePlace<readonly string[]>(`${shelf} ${game}`, []);
  const page = useTableList(
    { shelf, game: game ?? undefined, cursor: cursors.at(-1), limit: PAGE_SIZE },
    PAST_REFRESH_MS,
  );
  const isEmptied = page?.isCurrent && page.tables.length === 0 && cursors.length > 0;
  useEffect(() => {
    if (isEmptied) setCursors(cursors.slice(0, -1));
  });
  const isOwn = empty === undefined;
  if (isOwn && !page?.tables.length && cursors.length === 0) return null;

  return (
    <Shelf title={t(`shelf.${shelf}`)}>
      {page?.tables.length ? (
        <Cards tables={page.tables} isOwn={isOwn} />
      ) : (
        <NoCards text={page && empty} />
      )}
      <Pager page={page} cursors={cursors} onTurn={setCursors} />
    </Shelf>
  );
}
