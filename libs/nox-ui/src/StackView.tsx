import { range } from "@parlour/engine";
import { topOf, type Stack } from "@parlour/nox";
import type { ReactNode } from "react";
import { CardFace } from "./CardFace";
import type { Landing } from "./motion";

const MOST_EDGES = 3;

interface StackViewProps {
  readonly stack: Stack;
  readonly small: boolean;
  /** The top card is arriving just now. */
  readonly landing?: Landing;
}

/** A stack: its top card, the edges of those beneath, and how many there are. */
export function StackView({ stack, small, landing }: StackViewProps): ReactNode {
  const top = topOf(stack);
  const edges = Math.min(stack.length - 1, MOST_EDGES);
  const snaps = landing?.twin !== undefined;
  return (
    <span aria-hidden>
      {range(edges).map((edge) => (
        <span
          key={edge}
          className="absolute inset-0 rounded-(--card-radius) border border-walnut-light bg-ivory first:shadow-piece"
          style={{
            translate: `calc(var(--gap) * ${(edges - edge) * 0.28}) calc(var(--gap) * ${(edges - edge) * 0.45})`,
          }}
        />
      ))}
      {(!landing || snaps) && <CardFace card={top} small={small} />}
      {landing && (
        <span data-piece={snaps ? "snapping" : undefined} className="absolute inset-0">
          {landing.covered !== null && <CardFace card={landing.covered} small={small} />}
          <span data-piece="flying" className="absolute inset-0">
            <CardFace card={top} small={small} />
          </span>
        </span>
      )}
      {stack.length > 1 && (
        <span className="absolute right-0 bottom-0 rounded-full bg-house-950 px-[0.25em] text-[clamp(0.6875rem,var(--card-width)*0.13,1.25rem)] leading-[1.15] tv:text-xs wide:-m-[0.2em] wide:px-[0.4em] wide:leading-[1.45] font-semibold text-ivory ring-1 ring-brass in-data-lit:hidden">
          ×{stack.length}
        </span>
      )}
    </span>
  );
}
