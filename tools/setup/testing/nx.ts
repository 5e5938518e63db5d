import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifest = createRequire(import.meta.url).resolve("nx/package.json");
const NX = join(dirname(manifest), createRequire(import.meta.url)(manifest).bin.nx);

/** What an Nx command prints. It runs Nx's script itself, as `npx` needs a shell on Windows. */
export function nx(args: readonly string[], cwd = "."): string {
  // These tests are one of Nx's tasks themselves, whose settings must not reach this run.
  const env = Object.entries(process.env).filter(([name]) => !/^(NX_|FORCE_COLOR)/.test(name));
  const options = { cwd, env: Object.fromEntries(env), encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync(process.execPath, [NX, ...args], options);
}
