import type { Suspect } from "@parlour/cluedo";
import clsx from "clsx";
import type { ReactNode } from "react";
import { Still } from "./Still";

interface CameoProps {
  readonly suspect: Suspect;
  readonly className?: string;
}

export function Cameo({ suspect, className }: CameoProps): ReactNode {
  return (
    <Still
      of={suspect}
      className={clsx("shrink-0 rounded-full ring-1 ring-brass-dark", className)}
    />
  );
}
