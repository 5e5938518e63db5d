// What a guest can do with their own data. The dialog's words are many, so it loads when it opens.
import { Button, lazyPart } from "@parlour/ui";
import { Suspense, useState, type ReactNode } from "react";
import { useSiteText } from "../site/messages";

const Erasing = lazyPart(() => import("./Erasing"));

function downloadMyData(): void {
  Object.assign(document.createElement("a"), { href: "/my-data.json", download: "" }).click();
}

export function MyDataButtons(): ReactNode {
  const t = useSiteText();
  const [isErasing, setErasing] = useState(false);
  return (
    <>
      <Button icon="download" onClick={downloadMyData}>
        {t("data.download")}
      </Button>
      <Button icon="close" onClick={() => setErasing(true)}>
        {t("data.erase")}
      </Button>
      <Suspense>{isErasing && <Erasing onClose={() => setErasing(false)} />}</Suspense>
    </>
  );
}
