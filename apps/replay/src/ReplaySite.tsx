"use client";

import { Dialog, LanguageSwitch, Notice } from "@parlour/ui";
import { useRef, type ReactNode } from "react";
import { useText } from "./messages";
import { FailureNotice } from "./opening/FailureNotice";
import { useFileDrop } from "./opening/useFileDrop";
import { useOpening } from "./opening/useOpening";
import { Welcome } from "./opening/Welcome";
import { SiteHeader } from "./SiteHeader";
import { Viewer } from "./viewer/Viewer";

export function ReplaySite(): ReactNode {
  const t = useText();
  const { replay, serial, isBusy, failed, open, dismiss } = useOpening();
  const isFileOver = useFileDrop((file) => open({ file }));
  const picker = useRef<HTMLInputElement>(null);
  const chooseFile = (): void => picker.current?.click();
  const failure = failed && (
    <FailureNotice
      {...failed}
      page={!replay}
      onRetry={() => open(failed.source)}
      onChooseFile={chooseFile}
    />
  );

  return (
    <>
      {replay ? (
        <Viewer key={serial} replay={replay} isFirst={serial === 1} onChooseFile={chooseFile} />
      ) : (
        <div className="flex min-h-dvh flex-col">
          <title>{t("pageTitle")}</title>
          <SiteHeader>
            <LanguageSwitch className="ml-auto" />
          </SiteHeader>
          <main className="flex flex-1">
            {isBusy ? (
              <Notice page kind="loading" title={t("opening")} />
            ) : (
              (failure ?? <Welcome onChooseFile={chooseFile} />)
            )}
          </main>
        </div>
      )}
      <Dialog open={!!replay && !!failure} onClose={dismiss} title={t("file.open")}>
        {failure}
      </Dialog>
      {(isFileOver || (replay && isBusy)) && (
        <div className="pointer-events-none fixed inset-0 z-50 flex bg-house-950/90 outline-2 -outline-offset-16 outline-brass outline-dashed">
          <Notice
            kind={isFileOver ? "empty" : "loading"}
            title={t(isFileOver ? "file.drop" : "opening")}
          />
        </div>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) open({ file });
          // Or choosing the same file again, once it is mended, would not count as a change.
          input.value = "";
        }}
      />
    </>
  );
}
