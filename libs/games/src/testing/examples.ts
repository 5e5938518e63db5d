import { readFileSync } from "node:fs";

/** The cases of one file in `fixtures/examples`: records with the answers of another referee. */
export function examples(file: "legal" | "illegal") {
  const url = new URL(`../../../../fixtures/examples/${file}.jsonl`, import.meta.url);
  return readFileSync(url, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
