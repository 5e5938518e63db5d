import { Button, TextField } from "@parlour/ui";
import { useState, type ReactNode } from "react";
import { becomeGuest, rename, useMe } from "../line/guest";
import { useErrand } from "./errand";
import { useSiteText } from "./messages";
import { useSuggestedName } from "./names";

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
  const [error, setError] = useState<string>();
  const { busy, run } = useErrand(setError);
  const name = typed ?? current ?? suggested;
  return (
    <form
      className="flex flex-wrap items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        run("name", async () => {
          await becomeGuest(suggested);
          await rename(name);
          await onNamed();
        });
      }}
    >
      <TextField
        data-autofocus
        label={t("name.label")}
        autoComplete="nickname"
        dir="auto"
        value={name}
        error={error}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTyped(event.target.value);
          setError(undefined);
        }}
        className="flex-[1_1_9rem]"
      />
      <Button type="submit" variant="primary" aria-disabled={busy !== undefined} className="mt-6.5">
        {verb}
      </Button>
    </form>
  );
}
