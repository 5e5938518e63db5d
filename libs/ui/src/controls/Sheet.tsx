import type { ReactNode } from "react";
import { useKitText } from "../messages";
import { IconButton } from "./Button";

export interface SheetProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly title: string;
  readonly children: ReactNode;
  /** Buttons, kept in sight below the content. */
  readonly actions?: ReactNode;
  readonly className?: string;
}

/** What a dialog and a drawer both hold: a title, a way out, and content that scrolls. */
export function Sheet({ title, onClose, children, actions }: SheetProps): ReactNode {
  const t = useKitText();
  return (
    <>
      <div className="flex items-center gap-2 border-b py-1.5 pr-1.5 pl-5">
        <h2 className="min-w-0 flex-1 py-1.5 font-display text-xl leading-tight font-semibold wrap-anywhere">
          {title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      <div
        role="group"
        aria-label={title}
        tabIndex={0}
        className="relative min-h-0 flex-auto overflow-y-auto overscroll-contain px-5 py-4 -outline-offset-2"
      >
        {children}
      </div>
      {actions && (
        <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{actions}</div>
      )}
    </>
  );
}
