/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

/** Hands the browser a file to download. */
export function saveText(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function saveJson(name: string, json: string): void {
  saveText(name, json, "application/json");
}
