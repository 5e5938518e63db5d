import { Unsupported } from "@parlour/ui/unsupported";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Root } from "../site/Root";
import "./site.css";

export const metadata: Metadata = {
  description: "Play Cluedo and Nox with friends or bots, in your browser. No sign-up.",
  manifest: "/manifest.webmanifest",
};

export const viewport: Viewport = { themeColor: "#07100d" };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        {/* Not in `metadata`, whose tags are put back as they were: each screen changes these two. */}
        <title>Parlour</title>
        <link rel="icon" type="image/svg+xml" href="/icon.svg" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
      </head>
      <body className="room">
        <Unsupported />
        <Root>{children}</Root>
      </body>
    </html>
  );
}
