import { createHash, randomBytes } from "node:crypto";
import { newId } from "@parlour/host";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

// A fast hash is enough: a secret of 125 random bits or more cannot be found by trying.
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Five groups of five, short enough to write on paper. Its alphabet has no I, L, O or U. */
export function newKey(): string {
  const groups = `${newId()}${newId()}`.toUpperCase().match(/.{5}/g) ?? [];
  return groups.slice(0, 5).join("-");
}

/** The same for a key however it was copied: in any case or spacing, or at the end of a link. */
export function hashOfKey(given: string): string {
  const text = given.slice(given.lastIndexOf("#") + 1).normalize("NFKC");
  const plain = text.toUpperCase().replace(/[^\dA-Z]/g, "");
  return hashOf(plain.replaceAll("O", "0").replace(/[IL]/g, "1").replaceAll("U", "V"));
}
