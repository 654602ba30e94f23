// Runs pack.py inside Pyodide, so that the bytecode is that of the Python in the browser.
// Arguments: the standard library to start from, and the function to call.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import sources from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

// Without column numbers, the bytecode is a quarter smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: process.argv[2] });
await pyodide.runPythonAsync(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
try {
  const request = await text(process.stdin);
  console.log(pyodide.globals.get(process.argv[3])(request, JSON.stringify(sources.pyscript)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
