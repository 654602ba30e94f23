// Prints a stylesheet or script as one small file. Arguments: entry, targets, RELEASE as JSON.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [entry, targets, release] = process.argv.slice(2);
await build({
  entryPoints: [entry],
  target: targets.split(","),
  define: { RELEASE: release },
  bundle: true,
  nodePaths: [fileURLToPath(new URL("../../node_modules", import.meta.url))],
  external: ["node:*", "ws"], // Pyodide names these, and uses them only under Node.
  minify: true,
});
