import type { Fault } from "@parlour/local";
import { Button, buttonClass, Icon, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { useSiteText } from "../site/messages";
import { NoticePage } from "../site/Page";
import { Salvage } from "./Deleting";
import { useLocalText } from "./messages";

export function Loading(): ReactNode {
  const kit = useKitText();
  return <NoticePage isOfflineReady kind="loading" title={kit("loading")} actions={null} />;
}

const MAY_MEND: readonly Fault[] = ["newer", "no-storage", "overtaken", "failed"];

interface FaultPageProps {
  readonly fault: Fault;
  readonly id?: string;
}

export function FaultPage({ fault, id }: FaultPageProps): ReactNode {
  const t = useLocalText();
  const site = useSiteText();
  const mayMend = MAY_MEND.includes(fault);
  const actions = (
    <>
      {mayMend && (
        <Button variant="primary" icon="repeat" onClick={() => location.reload()}>
          {site("crash.reload")}
        </Button>
      )}
      {id && (fault === "damaged" || fault === "newer") && (
        <Salvage id={id} onDeleted={() => location.replace("/local")} />
      )}
      <a href="/local" className={buttonClass(mayMend ? "secondary" : "primary")}>
        <Icon name="list" />
        {t("title")}
      </a>
    </>
  );
  return (
    <NoticePage
      isOfflineReady
      kind={fault === "missing" ? "missing" : "error"}
      title={t(`fault.${fault}.title`)}
      actions={actions}
    >
      {t(`fault.${fault}.about`)}
    </NoticePage>
  );
}
