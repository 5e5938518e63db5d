import { reasonOf } from "@parlour/client";
import { say } from "@parlour/ui";
import { useCallback } from "react";
import { useSiteText } from "./messages";
import { en } from "./messages/en";

function isKnown(reason: string): reason is keyof typeof en.refusal {
  return Object.hasOwn(en.refusal, reason);
}

/** Puts a failed call into words. Any reason that is not the server's own is a game's rule. */
export function useExplanation(): (error: unknown) => string {
  const t = useSiteText();
  return useCallback(
    (error) => {
      const reason = reasonOf(error);
      return t(`refusal.${isKnown(reason) ? reason : "against-rules"}`);
    },
    [t],
  );
}

/** Says why a call failed, in the page's message line. */
export function useShowRefusal(): (error: unknown) => void {
  const explain = useExplanation();
  return useCallback((error) => say(explain(error)), [explain]);
}
