import { useIsBanned } from "@parlour/client";
import type { ReactNode } from "react";
import { MyDataButtons } from "../privacy/my-data";
import { Contact } from "./Footer";
import { useSiteText } from "./messages";
import { NoticePage } from "./Page";

/** A ban takes the whole page's place, so that nothing goes on asking the server. */
export function UnlessBanned({ children }: { readonly children: ReactNode }): ReactNode {
  return useIsBanned() ? <Banned /> : children;
}

function Banned(): ReactNode {
  const t = useSiteText();
  return (
    <NoticePage kind="error" title={t("banned.title")} actions={<MyDataButtons />}>
      {t("banned.about")}
      <Contact />
    </NoticePage>
  );
}
