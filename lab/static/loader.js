// Starts the lab, as static/loader.js starts the game. The page and the sandboxes share the same
// downloads.

import { copyOf, download, preloadModule } from "../../static/loader/downloads.js";
import { fail } from "../../static/loader/failure.js";
import { addFont, hasWorker, parsed, registerWorker, start } from "../../static/loader/start.js";
import { inTwoParts } from "../../static/pyodide/join.js";
import { complete, fetchParts, takeNow } from "./parts.js";
import { openSandbox, startSandboxes } from "./sandbox.js";

const address = (path) => new URL(path, document.baseURI).href;
const bytesOf = async (file) => await (await copyOf(file)).arrayBuffer();

function startDownloads() {
  // The page's own files go first, so that it is drawn while the interpreter downloads.
  const wasm = download(RELEASE.wasm, { after: parsed });
  const { library, lock, worker, game, lab } = RELEASE;
  for (const file of [library, lock, worker, ...RELEASE.downloads])
    download(file, { after: parsed });
  for (const file of RELEASE.modules) preloadModule(file);
  // Offline, a blocking request would fail: see static/loader.js.
  const cached = hasWorker() ? wasm.then(fetchParts) : wasm;
  const archives = Promise.all([
    download(game, { after: wasm, heldFor: cached }),
    download(lab, { after: wasm }),
  ]);
  archives.then(addFont).catch(() => {});
  archives.then(fetchParts);

  const files = Promise.all([
    wasm.then(() => Promise.all(RELEASE.scripts.map(textOf))),
    copyOf(worker).then((response) => response.text()),
    ...[RELEASE.wasm, library, lock, game, lab].map(bytesOf),
  ]).then(([scripts, worker, wasm, library, lock, game, lab]) => {
    return { script: workerScript(scripts, worker), wasm, library, lock, game, lab };
  });
  files.catch((error) => fail("download", error));
  parsed.then(() => startSandboxes(files));

  window.snakeLab = {
    openSandbox,
    takeLibrary: () => takeNow(RELEASE.lateLibrary),
    loadPyodide,
  };
}

// Returns a script's text. The browser has already cached it by loading it as a module.
async function textOf(path) {
  const response = await fetch(path, { cache: "force-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return await response.text();
}

// A worker with no origin cannot import, so each of Pyodide's two modules becomes an expression.
function workerScript(modules, worker) {
  const [createModule, loadPyodide] = modules.map((text) => {
    const at = text.lastIndexOf("export");
    const [, name] = text.slice(at).match(/^export(?: default |\{)(\w+)/);
    return `(() => {${text.slice(0, at).replaceAll("import.meta.url", '""')}; return ${name}})()`;
  });
  // Pyodide detects an iPad by `maxTouchPoints`, which workers do not have.
  const touch = `{value: ${navigator.maxTouchPoints ?? 0}}`;
  return `"use strict"; Object.defineProperty(navigator, "maxTouchPoints", ${touch});
    ((PYODIDE) => {${worker}})({createModule: ${createModule}, loadPyodide: ${loadPyodide}})`;
}

// Loads the page's Pyodide, as static/pyodide/interpreter.js does for the game.
function loadPyodide(load, createModule, options) {
  const parts = inTwoParts(createModule, () => takeNow(RELEASE.rest));
  addEventListener("snake:started", async () => {
    await parts.joinAhead((await complete).rest).catch(() => {});
    registerWorker();
  });
  delete WebAssembly.Suspending;
  const stdLibURL = address(RELEASE.library.path);
  const indexURL = new URL(".", stdLibURL).href;
  const { createPyodideModule } = parts;
  const loading = load({ ...options, createPyodideModule, indexURL, stdLibURL });
  loading.catch((error) => fail("exception", error));
  return loading;
}

addEventListener("online", fetchParts);
start(startDownloads);
