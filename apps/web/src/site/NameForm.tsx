import { useClient, useMe, useRequest } from "@parlour/client";
import { Button, TextField } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { useSiteText } from "./messages";
import { useSuggestedName } from "./names";
import { useExplanation } from "./refusals";

interface NameFormProps {
  /** What the button says. */
  readonly verb: string;
  readonly onNamed: () => unknown;
}

/** A name that is already filled in, and the button that goes on with it. */
export function NameForm({ verb, onNamed }: NameFormProps): ReactNode {
  const t = useSiteText();
  const suggested = useSuggestedName();
  const current = useMe()?.name;
  const [typed, setTyped] = useState<string>();
  const client = useClient();
  const explain = useExplanation();
  const naming = useRequest({
    async mutationFn(name: string) {
      await client.becomeGuest(suggested);
      await client.rename(name);
      await onNamed();
    },
  });
  const name = typed ?? current ?? suggested;
  return (
    <form
      className="flex flex-wrap items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        naming.mutate(name);
      }}
    >
      <TextField
        data-autofocus
        label={t("name.label")}
        autoComplete="nickname"
        dir="auto"
        value={name}
        error={naming.isError ? explain(naming.error) : undefined}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTyped(event.target.value);
          if (naming.isError) naming.reset();
        }}
        className="flex-[1_1_9rem]"
      />
      <Button type="submit" variant="primary" aria-disabled={naming.isPending} className="mt-6.5">
        {verb}
      </Button>
    </form>
  );
}
