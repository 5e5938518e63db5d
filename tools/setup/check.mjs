// node tools/setup/check.mjs types|lint FOLDER
// Checks one project's files. `tsc` would also check all that they import, once for each importer.
import { readFileSync } from "node:fs";
import { normalize, resolve, sep } from "node:path";
import ts from "typescript";

const [check, folder] = process.argv.slice(2);

/** The project's source, as the root tsconfig.json defines source, with all that it imports. */
function programOf() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const own = fileNames.filter((name) => normalize(name).startsWith(resolve(folder) + sep));
  const declarations = fileNames.filter((name) => name.endsWith(".d.ts"));
  return ts.createProgram([...own, ...declarations], { ...options, incremental: false });
}

function checkTypes() {
  const program = programOf();
  const errors = program
    .getRootFileNames()
    .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)));
  const report = ts.formatDiagnostics(
    ts.sortAndDeduplicateDiagnostics(errors),
    ts.createCompilerHost({}),
  );
  process.stdout.write(report);
  return errors.length;
}

async function lint() {
  const { ESLint } = await import("eslint");
  const { workspaces } = JSON.parse(readFileSync("package.json", "utf8"));
  const program = folder === "." ? undefined : programOf();
  const source = program?.getRootFileNames().map((name) => normalize(name)) ?? [];
  const eslint = new ESLint({
    // The root has whatever is in no other project.
    ignorePatterns: folder === "." ? workspaces.map((pattern) => `${pattern}/`) : [],
    overrideConfig: {
      files: [(file) => source.includes(resolve(file))],
      languageOptions: { parserOptions: { project: null, programs: [program] } },
    },
  });
  const results = await eslint.lintFiles(folder);
  process.stdout.write(await (await eslint.loadFormatter()).format(results));
  return results.flatMap(({ messages }) => messages).length;
}

const problems = await { types: checkTypes, lint }[check]();
if (problems > 0) process.exitCode = 1;
