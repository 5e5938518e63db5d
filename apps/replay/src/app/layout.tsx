import { ParlourRoot } from "@parlour/ui";
import { Unsupported } from "@parlour/ui/unsupported";
import type { Viewport } from "next";
import type { ReactNode } from "react";
import "./site.css";

export const viewport: Viewport = { themeColor: "#07100d" };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body className="room">
        <Unsupported />
        <ParlourRoot>{children}</ParlourRoot>
      </body>
    </html>
  );
}
