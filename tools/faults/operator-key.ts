import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { BUILT_COMMAND } from "./server-node";

/** The key in the link that `parlour operator` prints for this store. */
export async function operatorKey(storeFlags: readonly string[]): Promise<string> {
  const args = [BUILT_COMMAND, "operator", ...storeFlags];
  // A PARLOUR_DATABASE_URL in the caller's shell must not reach a real database.
  const env = { NODE_ENV: "production" } as const;
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  return stdout.slice(stdout.lastIndexOf("#") + 1).trim();
}
