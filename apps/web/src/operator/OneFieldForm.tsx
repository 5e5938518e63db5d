import { Button, TextField } from "@parlour/ui";
import { useState, type ReactNode } from "react";

interface OneFieldFormProps {
  readonly label: string;
  /** What the button says. */
  readonly verb: string;
  readonly initial?: string;
  readonly onSubmit: (text: string) => void;
}

/** Takes an id, a link or an address, which a phone must not correct. */
export function OneFieldForm({ label, verb, initial, onSubmit }: OneFieldFormProps): ReactNode {
  const [text, setText] = useState(initial ?? "");
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text);
      }}
    >
      <TextField
        required
        label={label}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        maxLength={300}
        value={text}
        onChange={(event) => setText(event.target.value.trim())}
        className="flex-1"
      />
      <Button type="submit" variant="primary">
        {verb}
      </Button>
    </form>
  );
}
