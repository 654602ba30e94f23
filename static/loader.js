// Does what must happen before Python runs: applies the theme, starts the downloads, and shows
// progress or a failure. The build bundles this file and defines RELEASE, which holds the site's
// file names and sizes.

import { download, preloadModule } from "./loader/downloads.js";
import { noteEarlyPresses, showFirstScreen } from "./loader/first-paint.js";
import { fetchLater, peek, read, take, takeNow } from "./loader/later.js";
import { addFont, hasWorker, parsed, registerWorker, start } from "./loader/start.js";

function startDownloads() {
  let onNearlyDone;
  const nearlyDone = new Promise((resolve) => {
    onNearlyDone = resolve;
  });
  const wasm = download(RELEASE.wasm, { onNearlyDone });
  for (const file of RELEASE.downloads) download(file);
  for (const file of RELEASE.modules) preloadModule(file);
  // A blocking request bypasses the service worker, and so would fail offline. If the worker has
  // cached the rest of the wasm, it is read from there while Python boots.
  const cached = hasWorker() ? wasm.then(() => fetchLater(RELEASE.rest)) : wasm;
  // Python takes a while to boot after the wasm arrives, so the game downloads during that time.
  download(RELEASE.game, { after: Promise.race([nearlyDone, wasm]), heldFor: cached })
    .then(addFont)
    .catch(() => {}); // The system font is an acceptable fallback.

  window.snakeTakeRest = () => takeNow(RELEASE.rest);
  parsed.then(showFirstScreen);
}

// Downloads the files that the first game did not need, then registers the service worker.
async function fetchTheRest() {
  const interpreter = await import(new URL(RELEASE.interpreter, document.baseURI).href);
  // If either fails, the game continues. The wasm is requested again when it is needed.
  await read(RELEASE.rare).then(interpreter.addRareModules, () => {});
  await fetchLater(RELEASE.rest);
  const bytes = peek(RELEASE.rest);
  if (bytes) {
    await interpreter.joinAhead(bytes).then(
      () => take(RELEASE.rest),
      () => {},
    );
  }
  registerWorker();
}

// The keyboard layout is requested now, so that the first hint already names the right keys.
window.snakeKeyboard = new Map();
// eslint-disable-next-line compat/compat -- The call is skipped where the API is missing.
navigator.keyboard?.getLayoutMap?.().then(
  (layout) => Object.assign(window, { snakeKeyboard: layout }),
  () => {}, // The browser refuses this request in an iframe.
);
noteEarlyPresses();
addEventListener("snake:started", fetchTheRest);
start(startDownloads);
