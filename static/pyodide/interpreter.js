// What PyScript loads as its interpreter: Pyodide, told where its parts are. They are
// renamed from .mjs, which many hosts serve with a type that browsers refuse.

import { inTwoParts } from "./join.js";
import createModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

const { createPyodideModule, joinAhead } = inTwoParts(createModule, window.snakeLater.takeRest);

export { joinAhead };

export function loadPyodide(options) {
  // Snake never blocks on a promise, so Python has no need of stacks of its own. Chromium on
  // Arm now and then crashes the tab while walking one.
  delete WebAssembly.Suspending;
  const stdLibURL = new URL("library.bin", import.meta.url).href;
  const loading = load({ ...options, createPyodideModule, stdLibURL });
  loading.catch((detail) => dispatchEvent(new CustomEvent("snake:error", { detail })));
  return loading;
}
