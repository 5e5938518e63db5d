// Installs the dependencies unless they are already the right ones. It needs none itself.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { nodeProblem } from "../../libs/store/src/sqlite/node-releases.mjs";

const root = join(import.meta.dirname, "../..");
const stampFile = join(root, "node_modules/.parlour-installed");
// SQLite is compiled for one version of Node, so a new Node needs a new install too.
const stamp = createHash("sha256")
  .update(readFileSync(join(root, "package-lock.json")))
  .update(process.versions.modules)
  .digest("hex");

// `prepare` passes --stamp. npm runs it after an install, but also where it has installed nothing:
// for `npm pack`, which needs an install, and unseen for `npx parlour`, which must not start one.
const { npm_command: command } = process.env;

const problem = nodeProblem(process.versions.node);

if (problem && command !== "exec") {
  console.error(problem);
  process.exitCode = 1;
} else if (process.argv.includes("--stamp") && command !== "pack") {
  if (command !== "exec") writeFileSync(stampFile, stamp);
} else if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  console.log("Installing and building Parlour. The first time takes a few minutes.");
  // Compiling SQLite prints nothing, and would look like a hang.
  const reassurance = setInterval(() => console.log("Still working…"), 30_000);
  const install = spawn("npm ci --include=dev --loglevel=error", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  install.once("exit", (status) => {
    clearInterval(reassurance);
    process.exitCode = status ?? 1;
  });
}
