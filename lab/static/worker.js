// Inside the sandbox: a Python with the whole standard library, which answers for lab/seat.py.
// Its first message brings every file that it needs, since it can fetch none.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const MOST_MEMORY = 512 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const SIGINT = 2;
const HOME = "https://sandbox.invalid/";

let answer;
let turnMs;
let deadline = Infinity;

// Python reads this now and then as it runs, and raises KeyboardInterrupt in the bot's own line.
const interrupt = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

// A refusal here becomes Python's MemoryError.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

// WebKit gives even a worker with no origin a cache, though not the site's. A further worker
// would have its own `caches` again, and no limit on memory.
function removeLoopholes() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    delete scope.caches;
    delete scope.Worker;
  }
}

async function start({ wasm, library, lock, sources }) {
  const realFetch = self.fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  self.importScripts = undefined; // Pyodide refuses a classic worker.
  delete WebAssembly.Suspending; // See static/pyodide/interpreter.js.
  limitMemory();
  removeLoopholes();
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(lock),
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  self.fetch = realFetch;
  pyodide.FS.writeFile("/lab.zip", new Uint8Array(sources));
  answer = pyodide.runPython(`
import sys
sys.path.append("/lab.zip")
from lab.seat import Seat
Seat().answer
`);
  pyodide.setInterruptBuffer(interrupt);
}

self.onmessage = async ({ data }) => {
  try {
    if (answer) {
      deadline = performance.now() + turnMs;
      const text = answer(data);
      deadline = Infinity;
      postMessage(text);
    } else {
      turnMs = data.turnMs;
      await start(data);
      postMessage("ready");
    }
  } catch (error) {
    console.warn(error);
    postMessage("");
  }
};
