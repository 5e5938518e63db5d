import type { Replay } from "../opening/open";

/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

export function downloadRecord({ source, id, record }: Replay): void {
  const json = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(json);
  link.download = `parlour-${id}${"table" in source ? `-${source.table}` : ""}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
