import { randomInt } from "node:crypto";

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 20;

/** 100 random bits: an unlisted table's id is all that keeps strangers out of it. */
export function newId(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
}

/** Whether a text could be an id at all, so that no other text reaches the store. */
export function isId(text: string): boolean {
  return /^[0-9a-z]{1,64}$/.test(text);
}
