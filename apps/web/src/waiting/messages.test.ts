import { useKitText } from "@parlour/ui";
import { describe, expect, it } from "vitest";
import { useWaitingText } from "./messages";

describe.each(["en", "ru"])("in %s", (locale) => {
  it.each(["beginner", "easy", "medium", "hard"])(
    "a seat calls the %s bot what its button does",
    (level) => {
      const chosen = useKitText.in(locale)(`level.${level}`);
      expect(useWaitingText.in(locale)(`seat.${level}`)).toContain(chosen.toLowerCase());
    },
  );
});
