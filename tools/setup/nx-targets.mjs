// An Nx plugin that gives every project its checks, so that a new one needs only a package.json.
import { posix } from "node:path";

const CHECK = "node tools/setup/check.mjs";

function targetsOf(folder) {
  const typecheck = {
    command: `${CHECK} types ${folder}`,
    cache: true,
    inputs: ["source", "^source", "^testSupport", "checker"],
  };
  const lint = {
    command: `${CHECK} lint ${folder}`,
    cache: true,
    inputs: ["default", "^source", "^testSupport", "checker", "{workspaceRoot}/eslint.config.js"],
  };
  const test = {
    command: `vitest run --passWithNoTests ${folder}/`,
    cache: true,
    inputs: ["default", "^source", "^testSupport", "testData", "testRunner"],
  };
  // These two hold no source, and no test that Vitest runs.
  return [".", "e2e"].includes(folder) ? { lint } : { typecheck, lint, test };
}

export const createNodes = [
  "{package.json,{apps,libs}/*/package.json,{tools,e2e}/package.json}",
  (files) =>
    files.map((file) => {
      const folder = posix.dirname(file);
      return [file, { projects: { [folder]: { targets: targetsOf(folder) } } }];
    }),
];
