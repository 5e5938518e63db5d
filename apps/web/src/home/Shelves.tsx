import type { ListedTable } from "@parlour/api";
import { useSitePolicy, useTableList } from "@parlour/client";
import type { GameId } from "@parlour/games";
import { GAME_IDS, useGameWords } from "@parlour/games-ui";
import { Button, buttonClass, Icon, Segmented, useKitText } from "@parlour/ui";
import { Ornament } from "@parlour/ui/art";
import { useState, type ReactNode } from "react";
import { useHomeText } from "./messages";
import type { Company } from "./open-table";
import { OwnShelf } from "./OwnShelves";
import { Cards, Shelf } from "./Shelf";

const PAGE_SIZE = 6;
const REFRESH_MS = {
  open: 4_000,
  live: 4_000,
  finished: 15_000,
  myFinished: 15_000,
};

interface ShelvesProps {
  readonly own: readonly ListedTable[];
  readonly onOpen: (game: GameId, company: Company) => void;
}

/** The lists under the boxes. */
export function Shelves({ own, onOpen }: ShelvesProps): ReactNode {
  const t = useHomeText();
  const wordsOf = useGameWords();
  const [game, setGame] = useState<GameId | null>(null);
  const hasPublicLists = useSitePolicy()?.publicLists;
  const watchBots = (game ? [game] : GAME_IDS).map((id) => (
    <Button key={id} data-guarded icon="eye" onClick={() => onOpen(id, "watch")}>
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
      {hasPublicLists && (
        <>
          <TableShelf shelf="open" game={game} empty={t("empty.open")} />
          <TableShelf shelf="live" game={game} empty={t("empty.live")} nextStep={watchBots} />
          <TableShelf shelf="finished" game={game} empty={t("empty.finished")} />
        </>
      )}
      <TableShelf shelf="myFinished" game={game} />
      <a href="/replay/" className={`${buttonClass("quiet")} mt-8 self-center`}>
        <Icon name="upload" />
        {t("openRecord")}
      </a>
    </>
  );
}

interface TableShelfProps {
  readonly shelf: keyof typeof REFRESH_MS;
  readonly game: GameId | null;
  /** What to say when there is nothing. A guest's own shelves say nothing, and are left out. */
  readonly empty?: string;
  readonly nextStep?: ReactNode;
}

function TableShelf({ shelf, game, empty, nextStep }: TableShelfProps): ReactNode {
  const t = useHomeText();
  const kit = useKitText();
  const [trail, setTrail] = useState({ game, cursors: [] as readonly string[] });
  if (trail.game !== game) setTrail({ game, cursors: [] });
  const { cursors } = trail;
  const page = useTableList(
    { shelf, game: game ?? undefined, cursor: cursors.at(-1), limit: PAGE_SIZE },
    REFRESH_MS[shelf],
  );
  const isOwn = empty === undefined;
  if (isOwn && !page?.tables.length && cursors.length === 0) return null;

  const older = page?.next && !cursors.includes(page.next) ? page.next : undefined;
  return (
    <Shelf title={t(`shelf.${shelf}`)}>
      {page?.tables.length ? (
        <Cards tables={page.tables} isOwn={isOwn} />
      ) : (
        <div className="flex min-h-16 flex-wrap items-center gap-2 rounded-xl border border-dashed px-4 py-3 phone:text-sm">
          <p className="flex-[1_1_16rem] text-muted">{page ? empty : kit("loading")}</p>
          {page && nextStep}
        </div>
      )}
      {(Boolean(page?.next) || cursors.length > 0) && (
        <div className="mt-2 flex items-center justify-center gap-3 text-sm">
          <Button
            variant="quiet"
            icon="left"
            aria-disabled={cursors.length === 0}
            onClick={() => setTrail({ game, cursors: cursors.slice(0, -1) })}
          >
            {t("pages.newer")}
          </Button>
          <span aria-live="polite" className="text-muted">
            {t("pages.number", { page: cursors.length + 1 })}
          </span>
          <Button
            variant="quiet"
            aria-disabled={older === undefined}
            onClick={() => older && setTrail({ game, cursors: [...cursors, older] })}
          >
            {t("pages.older")}
            <Icon name="right" />
          </Button>
        </div>
      )}
    </Shelf>
  );
}
