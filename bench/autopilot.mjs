// Runs one trial of bench/autopilot.py under Pyodide. The trial and the result are JSON.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.mkdir("/repo");
pyodide.mountNodeFS("/repo", fileURLToPath(new URL("..", import.meta.url)));
pyodide.globals.set("trial", process.argv[2]);
const result = pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/repo")
from bench.autopilot import Trial, run_here
json.dumps(run_here(Trial(*json.loads(trial))))
`);
console.log(result);
