import type { Metadata } from "next";

export const metadata: Metadata = { robots: { index: false } };

export { OperatorPage as default } from "../../operator/OperatorPage";
