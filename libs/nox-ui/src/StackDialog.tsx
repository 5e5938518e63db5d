import type { Stack } from "@parlour/nox";
import { Dialog } from "@parlour/ui";
import type { ReactNode } from "react";
import { CardFace } from "./CardFace";
import type { Words } from "./words";

interface StackDialogProps {
  readonly stack: Stack;
  readonly words: Words;
  readonly onClose: () => void;
}

/** A stack, spread out. Buried cards are public, so anyone may look. */
export function StackDialog({ stack, words, onClose }: StackDialogProps): ReactNode {
  return (
    <Dialog open onClose={onClose} title={words.stack(stack)}>
      <ol className="baize flex flex-wrap justify-center gap-2 rounded-xl p-4">
        {stack.toReversed().map((card, depth) => (
          <li key={depth} className="relative aspect-5/7 w-16">
            <span className="sr-only">{words.card(card)}</span>
            <CardFace card={card} />
          </li>
        ))}
      </ol>
      {stack.length > 1 && (
        <p className="mt-3 text-center text-sm text-muted">{words.t("stack.order")}</p>
      )}
    </Dialog>
  );
}
