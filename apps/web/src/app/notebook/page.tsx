"use client";

import "@parlour/ui/no-eval";
import { Cardboard, useCardboardText } from "@parlour/games-ui/cardboard";
import type { ReactNode } from "react";
import { useTitle } from "../../site/tab";
import { useWakeLock } from "../../site/wake-lock";

export default function NotebookPage(): ReactNode {
  useTitle(`${useCardboardText()("title")} · Parlour`);
  useWakeLock(true);
  return <Cardboard />;
}
