// Prints a stylesheet or script as one small file. Arguments: entry, targets, RELEASE as JSON.

import { build } from "esbuild";

const [entry, targets, release] = process.argv.slice(2);
await build({
  entryPoints: [entry],
  target: targets.split(","),
  define: { RELEASE: release },
  bundle: true,
  minify: true,
});
