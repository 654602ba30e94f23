// What PyScript loads as its interpreter: Pyodide, told where its parts are. They are
// renamed from .mjs, which many hosts serve with a type that browsers refuse.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

export function loadPyodide(options) {
  const loading = load({ ...options, createPyodideModule });
  loading.catch((detail) => dispatchEvent(new CustomEvent("snake:error", { detail })));
  return loading;
}
