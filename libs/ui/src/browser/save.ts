/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

/** Hands the browser a file to download. */
export function saveJson(name: string, json: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
