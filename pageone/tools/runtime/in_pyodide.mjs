// Runs a Python script inside the pinned Pyodide, with a folder mounted at /job.
// Usage: node in_pyodide.mjs PYODIDE_FOLDER JOB_FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, job, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // bytecode without column numbers is smaller
pyodide.mountNodeFS("/job", job);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
