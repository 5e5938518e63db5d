import type { Remark, Report } from "@parlour/api";
import { PLACEHOLDER } from "@parlour/table";
import { useKitText } from "@parlour/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ActionButton } from "./Actions";
import { bansQuery } from "./api";
import { ButtonRow, useTimeText } from "./lists";
import { useOperatorText } from "./messages";

interface RemarkCardProps {
  readonly remark: Remark | Report;
  /** Below the buttons. */
  readonly children?: ReactNode;
}

/** A name or a line, with what can still be done about it and its author. */
export function RemarkCard({ remark, children }: RemarkCardProps): ReactNode {
  const t = useOperatorText();
  const kit = useKitText();
  const shown = (words: string): string => (words === PLACEHOLDER ? kit("removed") : words);
  const { table, seq, name, text, author } = remark;
  const isReport = "count" in remark;
  const timeText = useTimeText();
  const bans = useQuery(bansQuery).data ?? [];
  const isGuestBanned = bans.some(({ subject }) => subject === author?.guest);
  const isAddressBanned = bans.some(({ subject }) => subject === author?.address);
  const facts = [
    author ? author.address : t("remark.noAuthor"),
    isAddressBanned && t("remark.addressBanned"),
    isGuestBanned && t("remark.guestBanned"),
  ];
  const who = <bdi className="font-semibold text-accent">{shown(name)}</bdi>;
  const words = (
    <>
      <p>{who}</p>
      {text !== null && (
        <p>
          <bdi>{shown(text)}</bdi>
        </p>
      )}
    </>
  );
  return (
    <li className="panel flex flex-col gap-2 p-3 shadow-piece wide:px-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="eyebrow">{t(text === null ? "remark.name" : "remark.line")}</span>
        {isReport && (
          <span className="text-sm text-muted">
            {t("reports.count", { count: remark.count })} · {timeText(remark.at)}
          </span>
        )}
      </div>
      {/* Clipped, because stacked accents would otherwise paint over the buttons. */}
      <div className="overflow-hidden wrap-anywhere">
        {words}
        <p className="mt-1 text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <ButtonRow>
        {text !== null && text !== PLACEHOLDER && (
          <ActionButton action={{ type: "removeLine", table, seq }} target={words} />
        )}
        {name !== PLACEHOLDER && (
          <ActionButton action={{ type: "resetName", table, seq }} target={who} />
        )}
        {author && !isGuestBanned && (
          <ActionButton action={{ type: "banGuest", guest: author.guest }} target={who} />
        )}
        {author?.address && !isAddressBanned && (
          <ActionButton
            action={{ type: "banAddress", address: author.address }}
            target={author.address}
          />
        )}
        {isReport && <ActionButton action={{ type: "dismiss", table, seq }} target={words} />}
      </ButtonRow>
      {children}
    </li>
  );
}
