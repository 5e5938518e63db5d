import { cleanText, fitsIn, isVisible, MAX_NAME } from "@parlour/engine";
import { refusal, type Reason } from "./refusal";

const MAX_CHAT = 500;

function accept(given: string, most: number, reason: Reason): string {
  const text = cleanText(given);
  if (!isVisible(text) || !fitsIn(text, most)) throw refusal(reason);
  return text;
}

export function cleanName(given: string): string {
  return accept(given, MAX_NAME, "bad-name");
}

export function cleanChat(given: string): string {
  return accept(given, MAX_CHAT, "bad-chat");
}
