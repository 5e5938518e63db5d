import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { openPainter } from "@parlour/preview/painter";
import workerpool from "workerpool";

const paint = await openPainter((asset) =>
  readFileSync(join(import.meta.dirname, "assets", basename(asset))),
);
workerpool.worker({ paint });
