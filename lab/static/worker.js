// The sandbox's worker, which runs lab/sandbox/entry.py. It cannot fetch anything, so every file
// arrives in a message. loader.js defines PYODIDE from the scripts that the page has loaded.

import { inTwoParts } from "../../static/pyodide/join.js";
import { loadBotPython, responder } from "./bot-python.js";

const HOME = "https://sandbox.invalid/";
// A further worker would have its own globals again, and no limit on memory. WebKit gives even a
// worker with no origin a cache, though not the site's. The others would let a bot talk to
// another, or to the frame.
const LOOPHOLES = ["Worker", "caches", "BroadcastChannel", "postMessage"];

// Captured before any bot can replace them.
const post = postMessage.bind(self);
const { now } = Date;

let respond;
let lateParts;

function removeLoopholes() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of LOOPHOLES) delete scope[name];
  }
}

// Returns the late downloads. Python cannot wait for them, so if they are missing, the frame ends
// this worker and the game restarts in another. It makes no difference if the bot catches the
// error.
function requireLateParts() {
  if (lateParts) return lateParts;
  post(["need"]);
  throw new Error("A part has not come yet.");
}

async function start({ wasm, library, lock, game, lab }) {
  const realFetch = self.fetch;
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? "" : library);
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  self.importScripts = undefined; // Pyodide refuses a classic worker.
  removeLoopholes();
  const { createModule, loadPyodide } = PYODIDE;
  const pyodide = await loadBotPython(loadPyodide, {
    createPyodideModule: inTwoParts(createModule, () => requireLateParts().rest)
      .createPyodideModule,
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(lock),
  });
  self.fetch = realFetch;
  pyodide.FS.writeFile("/game.zip", new Uint8Array(game), { canOwn: true });
  pyodide.FS.writeFile("/lab.zip", new Uint8Array(lab), { canOwn: true });
  pyodide.pyimport("sys").path.append("/lab.zip");
  const takeLibrary = () => new FileReaderSync().readAsArrayBuffer(requireLateParts().library);
  pyodide.pyimport("lab.sandbox.late_library").LateLibrary(takeLibrary).install();
  respond = responder(pyodide, RELEASE.turnMs);
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") return post([...respond(data), now()]);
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
