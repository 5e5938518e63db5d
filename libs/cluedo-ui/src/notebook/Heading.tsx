import type { Owner } from "@parlour/cluedo";
import { SeatName } from "@parlour/ui";
import clsx from "clsx";
import { memo } from "react";
import { Envelope } from "../art/Envelope";
import { Avatar } from "../cards/Illustration";
import { PileToken } from "../cards/PileToken";
import type { Wording } from "../words/wording";

interface HeadingProps {
  readonly words: Wording;
  readonly title: string;
  /** The seat that has no column. */
  readonly folded: Owner | undefined;
}

const COLUMN = "w-(--column) px-px pt-1 pb-0.5 align-top leading-tight font-medium";

export const Heading = memo(function Heading({ words, title, folded }: HeadingProps) {
  const { t, suspects, names } = words;
  const among = names.map((name) => ({ name }));
  return (
    <thead className="sticky top-0 z-10 bg-ivory shadow-[0_1px_0_var(--color-brass-dark)]">
      <tr>
        <th
          scope="col"
          className={clsx(
            "pl-1.5 text-left font-display leading-none text-oxblood",
            title.includes(" ") ? "text-[length:max(0.9em,var(--least))]" : "text-[1.15em]",
          )}
        >
          {title}
        </th>
        {suspects.map(
          (suspect, seat) =>
            seat !== folded && (
              <th key={suspect} scope="col" title={names[seat]} className={COLUMN}>
                <Avatar suspect={suspect} className="mx-auto size-[1.8em]" />
                <SeatName
                  name={names[seat] ?? ""}
                  among={among}
                  className={clsx(
                    "text-(length:--least) tracking-tight",
                    seat === words.you && "font-bold underline",
                  )}
                />
              </th>
            ),
        )}
        {words.piles?.map((pile) => (
          <th key={pile} scope="col" title={t(`pile.${pile}.name`)} className={COLUMN}>
            <PileToken pile={pile} className="mx-auto size-[2.2em]" />
            <span className="sr-only">{t(`pile.${pile}.name`)}</span>
          </th>
        ))}
        <th scope="col" title={t("envelope")} className={COLUMN}>
          <Envelope className="mx-auto size-[2.2em]" />
          <span className="sr-only">{t("envelope")}</span>
        </th>
      </tr>
    </thead>
  );
});
