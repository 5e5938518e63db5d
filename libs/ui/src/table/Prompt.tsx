import clsx from "clsx";
import { createContext, use, type ReactNode } from "react";
import { useKitText } from "../messages";

/**
 * Around a scene whose game has ended: the site's own line for the prompt. No seat is then marked
 * as acting, though an abandoned game's last position still awaits a move.
 */
export const Afterword = createContext<string | undefined>(undefined);

interface PromptProps {
  /** The viewer is awaited. */
  readonly yours?: boolean;
  /** Whose move it is, and what is awaited. */
  readonly children: ReactNode;
  readonly actions?: ReactNode;
  /** No taller than two lines, where the stage needs the room. */
  readonly slim?: boolean;
}

export function Prompt({ yours, children, actions, slim }: PromptProps): ReactNode {
  const t = useKitText();
  const afterword = use(Afterword);
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 transition-shadow duration-300 wide:min-h-14 wide:px-5 wide:py-1.5",
        slim ? "min-h-9.5" : "min-h-touch py-1",
        yours ? "paper rounded-xl border border-brass-light shadow-glow" : "panel",
        yours && actions && "py-1.5",
      )}
    >
      <div
        className={clsx(
          "flex min-w-0 flex-[99_1_9rem] items-center gap-3 wide:basis-56",
          yours && "upright:basis-auto",
        )}
      >
        <span
          className={clsx(
            "size-2.5 shrink-0 rotate-45 border border-accent",
            yours && "animate-breathe bg-accent",
          )}
        />
        <p
          role="status"
          aria-label={t("prompt")}
          aria-live={yours ? "polite" : "off"}
          className={clsx(
            "min-w-0 text-sm leading-tight wrap-anywhere wide:font-display wide:text-[clamp(1rem,1.4vw,1.25rem)] tv:text-[2.5rem]",
            yours && "font-semibold",
          )}
        >
          {afterword ?? children}
        </p>
      </div>
      {actions && (
        <div className="flex grow flex-wrap items-center gap-1.5 phone:text-sm [&_button]:grow">
          {actions}
        </div>
      )}
    </div>
  );
}
