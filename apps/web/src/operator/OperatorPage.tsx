"use client";

import { Button, Segmented, useKitText } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { Banner } from "../site/Banner";
import { NoticePage, Page } from "../site/Page";
import { useTitle } from "../site/tab";
import { Actions } from "./Actions";
import { isKeyRefused, reportsQuery, useHasKey } from "./api";
import { Bans } from "./Bans";
import { useOperatorText } from "./messages";
import { Reports } from "./Reports";
import { TableLookup } from "./TableLookup";

const SECTIONS = ["reports", "table", "bans"] as const;

/** The page behind the link that `parlour operator` prints. */
export function OperatorPage(): ReactNode {
  const t = useOperatorText();
  const kit = useKitText();
  const hasKey = useHasKey();
  // The reports are read again after every action, so they are the first to learn of a dead key.
  const { error } = useQuery({
    ...reportsQuery,
    enabled: ({ state }) => hasKey === true && !isKeyRefused(state.error),
  });
  if (hasKey === undefined) {
    return <NoticePage kind="loading" title={kit("loading")} actions={null} />;
  }
  if (hasKey && !isKeyRefused(error)) return <Sections />;
  return (
    <NoticePage kind={hasKey ? "error" : "empty"} title={t(hasKey ? "key.refused" : "key.none")}>
      <p>{t(hasKey ? "key.refusedAbout" : "key.noneAbout")}</p>
      <code className="mt-3 inline-block rounded-lg bg-raised px-3 py-1.5 text-accent">
        parlour operator
      </code>
    </NoticePage>
  );
}

function Sections(): ReactNode {
  const t = useOperatorText();
  const reports = useQuery(reportsQuery);
  const [section, setSection] = useState<(typeof SECTIONS)[number]>("reports");
  const [table, setTable] = useState<string>();
  const count = reports.data?.length ?? 0;
  useTitle(`${t("title")} · Parlour`, count > 0);
  const lookAt = (id: string): void => {
    setTable(id);
    setSection("table");
    scrollTo(0, 0);
  };
  const retry = (
    <Button icon="repeat" onClick={() => void reports.refetch()}>
      {t("retry")}
    </Button>
  );
  return (
    <Page>
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-4">
        <h1 className="text-center font-display text-2xl font-semibold wide:mt-4 wide:text-4xl">
          {t("title")}
        </h1>
        <Segmented
          hideLabel
          label={t("section.label")}
          options={SECTIONS.map((value) => ({ value, label: t(`section.${value}`, { count }) }))}
          value={section}
          onChange={setSection}
          className="mx-auto w-full max-w-md"
        />
        {reports.isRefetchError && (
          <Banner icon="alert" actions={retry}>
            {t("outOfDate")}
          </Banner>
        )}
        <Actions>
          {section === "reports" && <Reports onLookAt={lookAt} />}
          {section === "table" && <TableLookup table={table} onLookAt={lookAt} />}
          {section === "bans" && <Bans />}
        </Actions>
      </div>
    </Page>
  );
}
