import { reasonOf, useClient, useRequest } from "@parlour/client";
import { Button, copyText, Dialog, Icon, saveText, say } from "@parlour/ui";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useOutsideLink } from "../site/addresses";
import { Confirm } from "../site/Confirm";
import { useExplanation, useShowRefusal } from "../site/refusals";
import { useDayName } from "./dates";
import { KeyForm } from "./KeyForm";
import { useMeText } from "./messages";
import { Card } from "./parts";

interface KeyCardProps {
  readonly name: string;
  readonly madeAt: string | null;
  readonly onChange: () => void;
}

export function KeyCard({ name, madeAt, onChange }: KeyCardProps): ReactNode {
  const t = useMeText();
  const dayOf = useDayName();
  const explain = useExplanation();
  const { api } = useClient();
  const [fresh, setFresh] = useState<string>();
  const [dialog, setDialog] = useState<"replace" | "drop" | "back">();
  const close = (): void => setDialog(undefined);
  const making = useRequest({
    mutationFn: () => api.session.newKey.mutate().then(({ key }) => setFresh(key)),
    onSettled: onChange,
  });
  const dropping = useRequest({
    mutationFn: () => api.session.dropKey.mutate(),
    onError: useShowRefusal(),
    onSettled: onChange,
  });
  return (
    <>
      <Card
        title={t("key.title")}
        className="paper @container outline -outline-offset-6 outline-line"
      >
        <div className="flex items-center gap-4">
          <Icon name="key" className="size-12 -rotate-45 text-accent @max-xs:hidden" />
          <p className="text-pretty">
            {fresh ? t("key.once") : madeAt ? t("key.made", { day: dayOf(madeAt) }) : t("key.none")}
          </p>
        </div>
        {making.error && (
          <p role="alert" className="mt-2 text-sm text-alarm">
            {reasonOf(making.error) === "no-answer" ? t("key.lost") : explain(making.error)}
          </p>
        )}
        {fresh && <FreshKey name={name} value={fresh} />}
        <div className="mt-auto flex flex-wrap gap-2 pt-4 text-sm *:grow">
          {/* One button for all three, so that it keeps the focus. */}
          <Button
            data-guarded
            variant={fresh || madeAt ? "secondary" : "danger"}
            aria-disabled={making.isPending}
            onClick={() => {
              if (fresh) setFresh(undefined);
              else if (madeAt) setDialog("replace");
              else making.mutate();
            }}
          >
            {t(fresh ? "key.kept" : madeAt ? "key.replace.verb" : "key.make")}
          </Button>
          {!fresh && madeAt && (
            <Button variant="quiet" onClick={() => setDialog("drop")}>
              {t("key.drop.verb")}
            </Button>
          )}
          {!fresh && (
            <Button variant="quiet" onClick={() => setDialog("back")}>
              {t("back.offer")}
            </Button>
          )}
        </div>
      </Card>
      {(["replace", "drop"] as const).map((step) => (
        <Confirm
          key={step}
          open={dialog === step}
          title={t(`key.${step}.title`)}
          verb={t(`key.${step}.verb`)}
          onConfirm={() => (step === "replace" ? making : dropping).mutate()}
          onClose={close}
        >
          {t(`key.${step}.about`)}
        </Confirm>
      ))}
      <Dialog open={dialog === "back"} title={t("back.title")} onClose={close}>
        <KeyForm guest={{ name, hasKey: madeAt !== null, onStay: close }} />
      </Dialog>
    </>
  );
}

/** The key itself, which only this page ever has. */
function FreshKey({ name, value }: { readonly name: string; readonly value: string }): ReactNode {
  const t = useMeText();
  const address = useOutsideLink("/me") ?? "";
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    // The card has grown, and the words above the key say that it is shown only now.
    field.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }, []);
  const copy = async (): Promise<void> => {
    const isGood = await copyText(value, field.current);
    say(t(isGood ? "key.copied" : "key.copyByHand"), { isGood });
  };
  const save = (): void =>
    saveText("parlour-key.txt", t("key.file", { name, key: value, address }));
  return (
    <>
      <input
        ref={field}
        readOnly
        translate="no"
        aria-label={t("key.label")}
        value={value}
        className="mt-3 min-h-14 w-full rounded-lg border border-dashed border-accent bg-white/50 text-center font-mono text-[min(1.5rem,5.3cqw)] font-semibold"
      />
      <p className="mt-2 text-sm text-alarm">{t("key.warning")}</p>
      <div className="mt-3 -mb-2 flex flex-wrap gap-2 text-sm *:grow">
        <Button variant="danger" icon="copy" onClick={() => void copy()}>
          {t("key.copy")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("key.save")}
        </Button>
      </div>
    </>
  );
}
