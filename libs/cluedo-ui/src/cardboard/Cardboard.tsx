import { handSizes, SUSPECTS, type Evidence } from "@parlour/cluedo";
import { useLocale } from "@parlour/ui";
import { useMemo, type ReactNode } from "react";
import { Notebook } from "../notebook/Notebook";
import { useNotesFrom } from "../notebook/useNotes";
import { wordingFor } from "../words/wording";

const EVIDENCE: Evidence = { handSizes: handSizes(4), findings: [], viewer: 0, shown: [] };
const CAST = { suspects: SUSPECTS.slice(0, 4), names: ["1", "2", "3", "4"], you: 0 };

/** The notebook for a cardboard table. */
export function Cardboard(): ReactNode {
  const locale = useLocale();
  const words = useMemo(() => wordingFor(locale, CAST), [locale]);
  // The grid fills a column of known height.
  return (
    <main className="flex h-dvh flex-col">
      <Notebook words={words} notes={useNotesFrom(EVIDENCE, "odds")} />
    </main>
  );
}
