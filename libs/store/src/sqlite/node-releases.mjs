// Plain JavaScript, because the set-up reads it before anything is installed.

/** better-sqlite3, compiled for Node 24.19 to 24.21, aborts the process with no word of why. */
export function nodeProblem(version) {
  if (!/^24\.(19|20|21)\./.test(version)) return undefined;
  return `SQLite crashes on Node ${version}. Install Node 22, or Node 24.22 or later, and then install Parlour again.`;
}
