import { useIsBanned } from "@parlour/client";
import { Button } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { downloadMyData, EraseDialog } from "../privacy/my-data";
import { Contact } from "./Footer";
import { useSiteText } from "./messages";
import { NoticePage } from "./Page";

/** A ban takes the whole page's place, so that nothing goes on asking the server. */
export function UnlessBanned({ children }: { readonly children: ReactNode }): ReactNode {
  return useIsBanned() ? <Banned /> : children;
}

function Banned(): ReactNode {
  const t = useSiteText();
  const [isErasing, setErasing] = useState(false);
  const actions = (
    <>
      <Button icon="download" onClick={downloadMyData}>
        {t("data.download")}
      </Button>
      <Button icon="close" onClick={() => setErasing(true)}>
        {t("data.erase")}
      </Button>
    </>
  );
  return (
    <>
      <NoticePage kind="error" title={t("banned.title")} actions={actions}>
        {t("banned.about")}
        <Contact />
      </NoticePage>
      <EraseDialog open={isErasing} onClose={() => setErasing(false)} />
    </>
  );
}
