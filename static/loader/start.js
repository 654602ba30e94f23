// The start-up steps that the game's page and the lab's page share.

import { downloaded } from "./downloads.js";
import { fail, watchForFailure } from "./failure.js";
import { language, loadLanguage } from "./language.js";
import { standInForDatabase } from "./no-database.js";
import { applyStoredSettings } from "./settings.js";
import { searchForUpdate } from "./update.js";

export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

const translated = loadLanguage(RELEASE.languages, parsed, downloaded);

async function startPython(startDownloads) {
  startDownloads();
  standInForDatabase();
  await parsed;
  await translated;
  const { hooks } = await import(new URL(RELEASE.pyscript, document.baseURI).href);
  // PyScript builds its worker hooks with eval, which the page's policy forbids.
  for (const hook of Object.values(hooks.worker)) hook.clear();
}

// Returns whether the browser has the features that the game needs. An old browser that passes this
// check is caught later, when it cannot parse Pyodide.
function isRecentBrowser() {
  const hasStreams = WebAssembly.instantiateStreaming && window.DecompressionStream;
  return hasStreams && CSS.supports("selector(:has(a))");
}

export function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // Plain HTTP pages and some frames have no service worker.
  }
}

// Registers the service worker. Call it after every download, so that the worker can fill its cache
// from the browser's HTTP cache instead of downloading everything again.
export function registerWorker() {
  if (RELEASE.offline) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

// Sets the `keys` class while the player uses a keyboard, so that focus rings show only then.
// Browsers would also draw one on a touch screen, after a script moves the focus.
function noteDevice({ type }) {
  document.documentElement.classList.toggle("keys", type === "keydown");
}

// Loads the display font while Python boots. If the stylesheet named the font, its download would
// delay the runtime's.
export async function addFont() {
  const font = new FontFace("Fredoka", `url("${RELEASE.font}")`, { weight: "600 900" });
  document.fonts.add(await font.load());
}

window.snakeLanguage = language;
window.snakeUpdate = { search: () => searchForUpdate(hasWorker()) };
document.documentElement.classList.add("has-loader");
applyStoredSettings();
watchForFailure();
for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteDevice, true);

// Starts the downloads and Python, or shows why the game cannot run here.
export function start(startDownloads) {
  if (location.protocol === "file:") {
    fail("Snake needs a web server. Run “make play” or “snake”, and open the address it prints.");
  } else if (!window.WebAssembly) {
    fail("wasm");
  } else if (!isRecentBrowser()) {
    fail("browser");
  } else if (!getComputedStyle(document.documentElement).getPropertyValue("--themes")) {
    fail("download", "The stylesheet is missing.");
  } else {
    startPython(startDownloads).catch((error) =>
      fail(error instanceof SyntaxError ? "browser" : "download", error),
    );
  }
}
