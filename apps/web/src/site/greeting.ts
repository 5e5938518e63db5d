// Good news from one page, for the next page in the same tab to tell.
import { say } from "@parlour/ui";

const KEY = "parlour.greeting";

export function leaveGreeting(text: string): void {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // Without storage, the next page speaks for itself.
  }
}

export function sayGreeting(): void {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (text) say(text, { isGood: true });
  } catch {
    // Without storage, none was left.
  }
}
