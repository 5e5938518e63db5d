import type { Metadata } from "next";

export const metadata: Metadata = { robots: { index: false } };

export { TablePage as default } from "../../table/TablePage";
