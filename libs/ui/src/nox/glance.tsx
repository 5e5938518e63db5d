import type { ReactNode } from "react";

export default function NoxGlance(): ReactNode {
  return <div className="baize size-full" />;
}
