// Inside the sandbox: a Python that answers for lab/sandboxed.py. Messages bring every file that it
// needs, since it can fetch none. loader.js defines PYODIDE, from the scripts that the page has.

import { inThreeParts } from "./join.js";

const MOST_MEMORY = 512 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const SIGINT = 2;
const HOME = "https://sandbox.invalid/";
// A further worker would have its own globals again, and no limit on memory. WebKit gives even a
// worker with no origin a cache, though not the site's. The others would let a bot talk to
// another, or to the frame.
const LOOPHOLES = ["Worker", "caches", "BroadcastChannel", "postMessage"];

// Taken before any bot can replace them.
const post = postMessage.bind(self);
const { now } = Date;

let answer;
let lastWords;
let lateParts;
let deadline = Infinity;

// Python reads this now and then as it runs, and raises KeyboardInterrupt in the bot's own line.
const interrupt = {
  get 0() {
    if (now() < deadline) return 0;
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

function removeLoopholes() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of LOOPHOLES) delete scope[name];
  }
}

// Python cannot wait for a part. So the frame ends this worker, and the game starts again in
// another. Whatever the bot does with this error, no one hears of it.
function need() {
  if (lateParts) return lateParts;
  post(["need"]);
  throw new Error("A part has not come yet.");
}

async function start({ wasm, labPart, library, lock, game, lab }) {
  const realFetch = self.fetch;
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? "" : library);
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  self.importScripts = undefined; // Pyodide refuses a classic worker.
  delete WebAssembly.Suspending; // See static/pyodide/interpreter.js.
  limitMemory();
  removeLoopholes();
  const { createModule, loadPyodide } = PYODIDE;
  const pyodide = await loadPyodide({
    createPyodideModule: inThreeParts(createModule, labPart, () => need().rest).createPyodideModule,
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(lock),
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  self.fetch = realFetch;
  pyodide.FS.writeFile("/game.zip", new Uint8Array(game), { canOwn: true });
  pyodide.FS.writeFile("/lab.zip", new Uint8Array(lab), { canOwn: true });
  pyodide.pyimport("sys").path.append("/lab.zip");
  const takeLibrary = () => new FileReaderSync().readAsArrayBuffer(need().library);
  [answer, lastWords] = pyodide.pyimport("lab.sandboxed").start(takeLibrary);
  pyodide.setInterruptBuffer(interrupt);
}

function respond(request) {
  deadline = now() + RELEASE.turnMs;
  try {
    post([answer(request), now()]);
  } catch (error) {
    // Recursion through C fills JavaScript's stack before Python's, which is the end of Pyodide.
    if (!/call stack|too much recursion/.test(error.message)) throw error;
    post([lastWords(), now(), true]);
  }
  deadline = Infinity;
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") return respond(data);
    lateParts ??= data.parts;
    if (data.files) {
      await start(data.files);
      post(["ready"]);
    }
  } catch (error) {
    console.warn(error);
    post([""]);
  }
};
