export const CHROMIUM_ARGS: string[];
export const FETCHED_CHROMIUM: string;
export function findChromium(): string | undefined;
