import type { Metadata } from "next";

export const metadata: Metadata = {
  robots: { index: false },
  openGraph: {
    siteName: "Parlour",
    title: "You are invited to a table at Parlour",
    description: "Take a seat, or watch the game. It opens in your browser, with no sign-up.",
  },
};

export { TablePage as default } from "../../table/TablePage";
