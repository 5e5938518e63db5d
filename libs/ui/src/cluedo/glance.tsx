import type { ReactNode } from "react";

export default function CluedoGlance(): ReactNode {
  return <div className="baize size-full" />;
}
