import { reasonOf, useClient, useRequest, type Client } from "@parlour/client";
import { Button, TextField } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { goTo } from "../site/addresses";
import { useDeviceText } from "../site/device-messages";
import { leaveGreeting } from "../site/greeting";
import { useExplanation } from "../site/refusals";
import { keysIn, type KeyFault } from "./key-text";
import { useMeText } from "./messages";

interface Owner {
  readonly key: string;
  readonly name: string;
  readonly isYou: boolean;
}

/** The guest of the first of these keys that has one. */
async function ownerOf(client: Client, [key = "", ...others]: readonly string[]): Promise<Owner> {
  try {
    return { key, ...(await client.api.session.checkKey.mutate({ key })) };
  } catch (error) {
    if (reasonOf(error) !== "bad-key" || others.length === 0) throw error;
    return ownerOf(client, others);
  }
}

interface KeyFormProps {
  /** Whom this browser plays as now. They are asked before they give way. */
  readonly guest?: { readonly name: string; readonly hasKey: boolean; readonly onStay: () => void };
}

/** The way back in. */
export function KeyForm({ guest }: KeyFormProps): ReactNode {
  const t = useMeText();
  const device = useDeviceText();
  const explain = useExplanation();
  const client = useClient();
  const [text, setText] = useState("");
  const [fault, setFault] = useState<KeyFault>();
  const [owner, setOwner] = useState<Owner>();
  const claiming = useRequest({
    async mutationFn({ key, name }: Owner) {
      await client.claimKey(key);
      leaveGreeting(device("moved", { name }));
      // A new page, so that nothing of the last guest's stays on the screen.
      await goTo("/me");
    },
  });
  const checking = useRequest({
    async mutationFn(keys: readonly string[]) {
      const found = await ownerOf(client, keys);
      if (guest) setOwner(found);
      else claiming.mutate(found);
    },
  });
  const clear = (): void => {
    setFault(undefined);
    setOwner(undefined);
    if (checking.isError) checking.reset();
    if (claiming.isError) claiming.reset();
  };
  const failure = checking.error ?? claiming.error;
  const error = fault
    ? t(`back.fault.${fault.fault}`, { count: 0, letter: "", ...fault })
    : failure && explain(failure);

  if (guest && owner && !owner.isYou && !failure) {
    return (
      <div role="alert">
        <p>{t("back.switch", { name: guest.name, next: owner.name })}</p>
        <p className={`mt-2 ${guest.hasKey ? "text-muted" : "text-alarm"}`}>
          {t(guest.hasKey ? "back.kept" : "back.lost", { name: guest.name })}
        </p>
        <div className="mt-4 flex flex-wrap gap-2 *:grow">
          <Button autoFocus onClick={guest.onStay}>
            {device("keep")}
          </Button>
          <Button
            data-guarded
            variant="danger"
            aria-disabled={claiming.isPending}
            onClick={() => claiming.mutate(owner)}
          >
            {device("confirm")}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <form
      className="flex flex-wrap items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        clear();
        const keys = keysIn(text);
        if ("fault" in keys) setFault(keys);
        else checking.mutate(keys);
      }}
    >
      <p className="mb-1 w-full text-sm text-muted">{t("back.about")}</p>
      <TextField
        data-autofocus
        hideLabel
        label={t("key.label")}
        placeholder="XXXXX-XXXXX-XXXXX-XXXXX-XXXXX"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        value={text}
        error={error ?? undefined}
        onChange={(event) => {
          setText(event.target.value);
          clear();
        }}
        className="flex-[100_1_20rem] [&>input]:font-mono"
      />
      <Button
        type="submit"
        icon="key"
        aria-disabled={checking.isPending || claiming.isPending}
        className="grow"
      >
        {t("back.verb")}
      </Button>
      {owner?.isYou && (
        <p role="status" className="w-full text-sm text-good">
          {t("back.yours")}
        </p>
      )}
    </form>
  );
}
