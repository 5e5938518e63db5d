/** Closing the sheet, and a second tap while it opens, are no failures. */
const HARMLESS = ["AbortError", "InvalidStateError"];

/** Gives `false` where the device has no share sheet, or will not show it. */
export async function openShareSheet(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return error instanceof DOMException && HARMLESS.includes(error.name);
  }
}
