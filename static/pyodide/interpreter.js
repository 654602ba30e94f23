// The interpreter module that PyScript loads: Pyodide, configured with the split wasm and the
// reduced library. Pyodide's scripts are renamed from .mjs to .js, because many hosts serve .mjs
// with a content type that browsers refuse.

import { inTwoParts } from "./join.js";
import createModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

const { createPyodideModule, joinAhead } = inTwoParts(createModule, window.snakeTakeRest);

let loading;

export { joinAhead };

// Adds the standard modules that are rarely needed. quick_import.py has put the file on `sys.path`.
export async function addRareModules(bytes) {
  (await loading).FS.writeFile("/rare.zip", bytes, { canOwn: true });
}

export function loadPyodide(options) {
  // This turns off stack switching (JSPI), which Snake does not need because it never blocks on a
  // promise. Chromium on Arm sometimes crashes the tab while walking a switched stack.
  delete WebAssembly.Suspending;
  const stdLibURL = new URL("library.bin", import.meta.url).href;
  loading = load({ ...options, createPyodideModule, stdLibURL });
  loading.catch((detail) => dispatchEvent(new CustomEvent("snake:error", { detail })));
  return loading;
}
