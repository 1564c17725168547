// Runs a script in the same Pyodide that the site serves: node compile.mjs FOLDER SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// The same bytes every time, and no column numbers, which a traceback without source can't use.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/work", folder);
await pyodide.runPythonAsync(readFileSync(script, "utf8")).catch((error) => {
  console.error(error.message); // Left to Node, it would print all of Pyodide's source too.
  process.exitCode = 1;
});
