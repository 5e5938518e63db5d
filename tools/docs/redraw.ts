// npx tsx tools/docs/redraw.ts: draws the docs' diagrams again from the charts.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withDiagrams } from "./diagrams";

const page = join(import.meta.dirname, "../../docs/architecture.md");
writeFileSync(page, withDiagrams(readFileSync(page, "utf8")));
