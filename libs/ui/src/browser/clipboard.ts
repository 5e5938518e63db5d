/**
 * Whether the text was copied. Over plain HTTP, as on a home network, a page has no clipboard API,
 * but a `field` that shows the text can still be selected and copied.
 */
export async function copyText(text: string, field?: HTMLInputElement | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const older: { execCommand(command: string): boolean } = document;
    return Boolean(field) && older.execCommand("copy");
  }
}
