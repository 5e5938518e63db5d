import { useClient, useRequest } from "@parlour/client";
import { Button, clearPreferences, Dialog, say, useKitText } from "@parlour/ui";
import type { ReactNode } from "react";
import { useExplanation } from "../site/refusals";
import { usePrivacyText } from "./messages";

/** Says what erasing does, and asks once more. It stays open until the server has answered. */
export default function Erasing({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = usePrivacyText();
  const kit = useKitText();
  const client = useClient();
  const explain = useExplanation();
  const erasing = useRequest({
    mutationFn: () => client.forget(),
    onSuccess() {
      clearPreferences(["locale"]);
      onClose();
      say(t("erase.done"));
    },
  });
  const actions = (
    <>
      {erasing.isError && (
        <p role="alert" className="w-full text-sm text-alarm">
          {explain(erasing.error)}
        </p>
      )}
      <Button data-autofocus onClick={onClose}>
        {kit("cancel")}
      </Button>
      <Button
        data-guarded
        variant="danger"
        aria-disabled={erasing.isPending}
        onClick={() => erasing.mutate()}
      >
        {t("erase.verb")}
      </Button>
    </>
  );
  return (
    <Dialog open title={t("erase.title")} onClose={onClose} actions={actions}>
      <p className="text-alarm">{t("erase.final")}</p>
      {(["goes", "stays"] as const).map((part) => (
        <section key={part} className="mt-3 phone:text-sm">
          <h3 className="eyebrow mb-1">{t(`erase.${part}.title`)}</h3>
          <p>{t(`erase.${part}.about`)}</p>
        </section>
      ))}
    </Dialog>
  );
}
