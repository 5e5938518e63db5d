import type { ReactNode } from "react";
import { ReplaySite } from "../ReplaySite";

export default function Page(): ReactNode {
  return <ReplaySite />;
}
