import { reasonOf } from "@parlour/client";
import { useGameWords } from "@parlour/games-ui";
import { Button, Icon, Notice } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { ActionButton } from "./Actions";
import { tableIdIn } from "./addresses";
import { operator, OPERATOR_QUERIES } from "./api";
import { ButtonRow, NotLoaded, TableLink } from "./lists";
import { useOperatorText } from "./messages";
import { OneFieldForm } from "./OneFieldForm";
import { RemarkCard } from "./RemarkCard";

interface TableLookupProps {
  readonly table: string | undefined;
  readonly onLookAt: (table: string) => void;
}

export function TableLookup({ table, onLookAt }: TableLookupProps): ReactNode {
  const t = useOperatorText();
  // Each search starts again from the newest page, even for the same table.
  const [searches, setSearches] = useState(0);
  const search = (text: string): void => {
    setSearches(searches + 1);
    onLookAt(tableIdIn(text));
  };
  return (
    <>
      <OneFieldForm
        label={t("table.field")}
        verb={t("table.find")}
        initial={table}
        onSubmit={search}
      />
      {table ? (
        <Review key={searches} table={table} />
      ) : (
        <Notice kind="missing" title={t("table.start")}>
          {t("table.startAbout")}
        </Notice>
      )}
    </>
  );
}

function Review({ table }: { readonly table: string }): ReactNode {
  const t = useOperatorText();
  const wordsOf = useGameWords();
  /** Where each page after the first begins, up to the one in sight. */
  const [cursors, setCursors] = useState<readonly number[]>([]);
  const before = cursors.at(-1);
  const query = useQuery({
    queryKey: [...OPERATOR_QUERIES, "table", table, before],
    queryFn: () => operator.table.query({ table, before }),
    retry: false,
  });
  if (reasonOf(query.error) === "no-such-table") {
    return (
      <Notice kind="missing" title={t("table.missing")}>
        {t("table.missingAbout")}
      </Notice>
    );
  }
  if (!query.data) return <NotLoaded query={query} />;

  const { game, status, listed, remarks, next } = query.data;
  const isDamaged = status === "damaged";
  const isOver = status === "finished" || status === "abandoned";
  const title = `${game ? wordsOf(game).title : t("section.table")} · ${table}`;
  const turnTo = (pages: readonly number[]): void => {
    setCursors(pages);
    scrollTo(0, 0);
  };
  return (
    <>
      <section aria-label={title} className="flex flex-col gap-2 border-y py-3">
        <h2 className="font-display text-xl font-semibold wrap-anywhere">{title}</h2>
        <p className={isDamaged ? "text-alarm" : "text-muted"}>
          {t(`table.status.${status}`)}
          {!isDamaged && ` · ${t(listed ? "table.listed" : "table.unlisted")}`}
        </p>
        <ButtonRow>
          {!isDamaged && <ActionButton action={{ type: "unlist", table }} target={title} />}
          {!isOver && <ActionButton action={{ type: "close", table }} target={title} />}
          {!isDamaged && <TableLink table={table} />}
        </ButtonRow>
      </section>
      {remarks.length === 0 ? (
        <Notice kind="empty" title={t("table.noRemarks")} />
      ) : (
        <ul className="flex flex-col gap-3">
          {remarks.map((remark) => (
            <RemarkCard key={remark.seq} remark={remark} />
          ))}
        </ul>
      )}
      <div className="flex justify-center gap-3 text-sm">
        {cursors.length > 0 && (
          <Button variant="quiet" icon="left" onClick={() => turnTo(cursors.slice(0, -1))}>
            {t("table.newer")}
          </Button>
        )}
        {next !== null && (
          <Button variant="quiet" onClick={() => turnTo([...cursors, next])}>
            {t("table.older")}
            <Icon name="right" />
          </Button>
        )}
      </div>
    </>
  );
}
