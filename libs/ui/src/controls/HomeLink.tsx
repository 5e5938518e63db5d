import type { ReactNode } from "react";
import { Logo } from "../art/brand";
import { useKitText } from "../messages";

/** The way home from a page that has room for the site's name. */
export function Brand(): ReactNode {
  return (
    <a href="/" className="mr-auto flex min-h-touch shrink-0 items-center gap-2.5 rounded-lg pr-2">
      <Logo className="size-8 wide:size-9" />
      <span className="font-display text-xl font-bold text-accent wide:text-2xl">Parlour</span>
    </a>
  );
}

/** The way home from a page whose header is full. */
export function HomeLink(): ReactNode {
  const t = useKitText();
  return (
    <a
      href="/"
      aria-label={t("home")}
      title={t("home")}
      className="grid size-touch shrink-0 place-items-center rounded-lg"
    >
      <Logo className="size-7 wide:size-8" />
    </a>
  );
}
