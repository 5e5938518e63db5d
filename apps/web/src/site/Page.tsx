import { Brand, buttonClass, Icon, LanguageSwitch, Notice, type ButtonVariant } from "@parlour/ui";
import type { ComponentProps, ReactNode } from "react";
import { Footer } from "./Footer";
import { useSiteText } from "./messages";
import { OfflineBanner } from "./OfflineBanner";
import { useTitle } from "./tab";

export const HEADER =
  "mx-auto flex w-full max-w-6xl items-center gap-1 px-3 py-1.5 wide:px-6 wide:py-3";
export const MAIN = "mx-auto flex w-full max-w-6xl flex-1 flex-col px-3 pb-10 wide:px-6";

interface PageProps {
  /** In the header, beside the language. */
  readonly tools?: ReactNode;
  /** It needs no server, so a break is not worth a word. */
  readonly isOfflineReady?: boolean;
  readonly children: ReactNode;
}

/** The frame of every screen but the game itself. */
export function Page({ tools, isOfflineReady, children }: PageProps): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className={HEADER}>
        <Brand />
        {tools}
        <LanguageSwitch />
      </header>
      <div className="sticky top-0 z-20">{!isOfflineReady && <OfflineBanner />}</div>
      <main className={MAIN}>{children}</main>
      <Footer />
    </div>
  );
}

export function HomeLink({ variant }: { readonly variant?: ButtonVariant }): ReactNode {
  const t = useSiteText();
  return (
    <a href="/" className={buttonClass(variant)}>
      <Icon name="home" />
      {t("home")}
    </a>
  );
}

/** A page that has one thing to say. */
export function NoticePage({
  isOfflineReady,
  ...props
}: ComponentProps<typeof Notice> & Pick<PageProps, "isOfflineReady">): ReactNode {
  useTitle(`${props.title} · Parlour`);
  return (
    <Page isOfflineReady={isOfflineReady}>
      <Notice page actions={<HomeLink variant="primary" />} {...props} />
    </Page>
  );
}
