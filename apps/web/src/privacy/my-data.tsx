// What a guest can do with their own data. The dialog's words are many, so it loads when it opens.
import { lazy, Suspense, type ReactNode } from "react";

const Erasing = lazy(() => import("./Erasing"));

export function downloadMyData(): void {
  Object.assign(document.createElement("a"), { href: "/my-data.json", download: "" }).click();
}

interface EraseDialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
}

export function EraseDialog({ open, onClose }: EraseDialogProps): ReactNode {
  return <Suspense>{open && <Erasing onClose={onClose} />}</Suspense>;
}
