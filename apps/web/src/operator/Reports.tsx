import { Button, Notice } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { reportsQuery } from "./api";
import { ButtonRow, NotLoaded, TableLink } from "./lists";
import { useOperatorText } from "./messages";
import { RemarkCard } from "./RemarkCard";

export function Reports({ onLookAt }: { readonly onLookAt: (table: string) => void }): ReactNode {
  const t = useOperatorText();
  const query = useQuery(reportsQuery);
  if (!query.data) return <NotLoaded query={query} />;
  if (query.data.length === 0) {
    return (
      <Notice kind="empty" title={t("reports.none")}>
        {t("reports.noneAbout")}
      </Notice>
    );
  }
  return (
    <ul className="flex flex-col gap-3">
      {query.data.map((report) => (
        <RemarkCard key={`${report.table} ${report.seq}`} remark={report}>
          <div className="-mb-1.5 border-t pt-1.5">
            <ButtonRow>
              <Button
                data-guarded
                data-meaning={report.table}
                variant="quiet"
                icon="search"
                onClick={() => onLookAt(report.table)}
              >
                {t("reports.lookAt")}
              </Button>
              <TableLink table={report.table} />
            </ButtonRow>
          </div>
        </RemarkCard>
      ))}
    </ul>
  );
}
