import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { refuseFile, refuseSize, type JsonCode, type RefusedFile } from "@parlour/engine";
import { causeOf, EXIT_REFUSED } from "./errors";
import { printable, printJson } from "./terminal";

const STANDARD_INPUT = "-";

/** A user's file, or standard input for `-`. One that is too large is never read whole. */
export async function readUserFile(path: string): Promise<Uint8Array | RefusedFile<JsonCode>> {
  try {
    if (path === STANDARD_INPUT) return await readUpToLimit(process.stdin);
    const stats = await stat(path);
    if (stats.isDirectory())
      return refuseFile("unreadable", "This is a folder. Name the files in it.");
    return refuseSize(stats.size) ?? (await readUpToLimit(createReadStream(path)));
  } catch (error) {
    return refuseFile("unreadable", `The file cannot be read: ${causeOf(error)}.`);
  }
}

// A pipe has no size to ask for, and may never end.
async function readUpToLimit(
  stream: AsyncIterable<Uint8Array>,
): Promise<Uint8Array | RefusedFile<JsonCode>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    const tooLarge = refuseSize(size);
    if (tooLarge) return tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reports a file as a line of JSON, or for people on standard error, and makes the exit code 1. */
export function reportRefused(path: string, { error }: RefusedFile, json: boolean): void {
  process.exitCode = EXIT_REFUSED;
  if (json) {
    printJson({ error });
  } else {
    const where = error.event === null ? path : `${path}: event ${error.event}`;
    console.error(printable(`${where}: ${error.message} [${error.code}]`));
  }
}
