import type { GameResult } from "@parlour/api";
import { useClient, type Rematch, type Table } from "@parlour/client";
import { Button, Icon } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useRatedText } from "./messages";
import { useSearch } from "./search";

/** Rating can be held up, as by a full disk. */
const ASK_AGAIN_MS = 3_000;

interface RatedEndingProps {
  readonly table: Table;
  readonly rematch: Rematch;
}

/** What a rated game did to the viewer's rating, and the way to the next one. */
export default function RatedEnding({ table: { id, view }, rematch }: RatedEndingProps): ReactNode {
  const t = useRatedText();
  const { api } = useClient();
  const [find, dialog] = useSearch();
  const { data: result } = useQuery({
    queryKey: ["ratedResult", id],
    queryFn: () => api.results.game.query({ table: id }),
    refetchInterval: ({ state }) => state.data?.change === null && ASK_AGAIN_MS,
  });
  // An offer is answered first, and on a low screen it needs all the room.
  const isAsked = rematch.phase === "offered" || rematch.phase === "accepted";
  return (
    <div className={clsx("flex items-center gap-2 sideways:gap-1", isAsked && "sideways:hidden")}>
      <a
        href="/me"
        data-guarded
        title={t("end.yourPage")}
        className="flex min-h-touch min-w-0 flex-1 items-center gap-2 rounded-lg px-1 text-left leading-tight hover:bg-raised"
      >
        <Icon name="chart" className="size-6 text-accent phone:hidden" />
        <span aria-live="polite" className="min-w-0">
          {result?.change ? (
            <Change change={result.change} forfeit={result.seats[result.you]?.forfeit} />
          ) : (
            t(result === null ? "end.uncounted" : "end.pending")
          )}
        </span>
      </a>
      {!isAsked && (
        <Button
          data-guarded
          variant={rematch.isOpen ? "secondary" : "primary"}
          icon="people"
          className="phone:px-2 sideways:w-min phone:[&_svg]:hidden"
          onClick={() => find(view.game)}
        >
          {t("end.findAgain")}
        </Button>
      )}
      {dialog}
    </div>
  );
}

interface ChangeProps {
  readonly change: NonNullable<GameResult["change"]>;
  readonly forfeit: GameResult["seats"][number]["forfeit"] | undefined;
}

function Change({ change: { before, after, provisional }, forfeit }: ChangeProps): ReactNode {
  const t = useRatedText();
  const gain = after - before;
  const sign = gain === 0 ? "±" : gain > 0 ? "+" : "−";
  return (
    <>
      <span className="block">
        <span className="underline decoration-current/40 underline-offset-2">
          {t("end.rating")} <b className="text-[1.15em] tabular-nums">{after}</b>
        </span>{" "}
        <b className={clsx("tabular-nums", gain > 0 && "text-good", gain < 0 && "text-alarm")}>
          {sign}
          {Math.abs(gain)}
        </b>
      </span>{" "}
      <span className="block text-xs text-muted">
        {provisional && t("end.provisional")} {forfeit && t(`end.forfeit.${forfeit}`)}
      </span>
    </>
  );
}
