// All that must happen before Python can: theme, download, progress, and any failure.
// The build bundles this, and defines RELEASE: the site's file names and sizes.

import { showStoredBest } from "./loader/best.js";
import { download, preloadModule } from "./loader/downloads.js";
import { fail, watchForFailure } from "./loader/failure.js";
import { language, loadLanguage } from "./loader/language.js";
import { fetchLater, peek, take, takeNow } from "./loader/later.js";
import { standInForDatabase } from "./loader/no-database.js";
import { applyStoredSettings } from "./loader/settings.js";

async function startPython() {
  const wasm = download(RELEASE.wasm);
  for (const file of RELEASE.downloads) download(file);
  for (const file of RELEASE.modules) preloadModule(file);
  // A blocking request passes the service worker by, and so would fail offline. Where the worker
  // has the later files, they are read from it while Python boots.
  // The lab needs them from the start.
  const cached = RELEASE.needsAll || hasWorker() ? wasm.then(fetchAll) : wasm;
  // Python takes a while to boot once the wasm is here, and the game arrives meanwhile.
  download(RELEASE.game, wasm, cached)
    .then(addFont)
    .catch(() => {}); // The system's face will do.

  // A stored setting may ask for assists, which should be there for the first frame.
  if (hasSettings) wasm.then(() => fetchLater(RELEASE.later));

  window.snakeLater = {
    fetch: () => void fetchLater(RELEASE.later),
    take: () => take(RELEASE.later),
    takeRest: () => takeNow(RELEASE.rest),
  };
  standInForDatabase();
  await parsed;
  showStoredBest();
  await translated;
  const { hooks } = await import(new URL(RELEASE.pyscript, document.baseURI).href);
  // PyScript builds its worker hooks with eval, which the page's policy forbids.
  for (const hook of Object.values(hooks.worker)) hook.clear();
}

async function fetchAll() {
  await Promise.all([RELEASE.later, RELEASE.rest].map(fetchLater));
  if (RELEASE.needsAll && !peek(RELEASE.later)) fail("download", RELEASE.later);
}

// Older browsers lack one of these, or else cannot parse Pyodide.
function isRecentBrowser() {
  const hasStreams = WebAssembly.instantiateStreaming && window.DecompressionStream;
  return hasStreams && CSS.supports("selector(:has(a))");
}

function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // Plain http and some frames have none.
  }
}

function noteEarlyPress({ target, key }) {
  const arrow = key?.match(/^Arrow(\w+)/)?.[1].toLowerCase();
  const press = arrow ?? (key ? null : target.closest?.("#start, #pad button")?.value);
  const start = document.getElementById("start"); // The lab has none.
  if (press && start && document.getElementById("board").dataset.state === "loading") {
    start.dataset.pressed = press;
    document.getElementById("loading").classList.add("pressed");
  }
}

// Browsers also draw the focus ring after a script moves the focus, which a thumb has no use for.
function noteDevice({ type }) {
  document.documentElement.classList.toggle("keys", type === "keydown");
}

async function joinRestOfWasm() {
  await fetchLater(RELEASE.rest);
  const bytes = peek(RELEASE.rest);
  if (!bytes) return;
  const { joinAhead } = await import(new URL(RELEASE.interpreter, document.baseURI).href);
  await joinAhead(bytes);
  take(RELEASE.rest);
}

// It comes while Python boots. Named in the stylesheet, it would be fetched ahead of the runtime.
async function addFont() {
  const font = new FontFace("Fredoka", `url("${RELEASE.font}")`, { weight: "600 900" });
  document.fonts.add(await font.load());
}

async function fetchTheRest() {
  await fetchLater(RELEASE.later);
  // If this fails, the game plays on, and it is tried again if it is ever needed.
  await joinRestOfWasm().catch(() => {});
  // By now the worker can fill its cache from the browser's, with no second download.
  if (RELEASE.offline) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

const translated = loadLanguage(RELEASE.languages, parsed);

window.snakeLanguage = language;
document.documentElement.classList.add("has-loader");
const hasSettings = applyStoredSettings();
watchForFailure();
for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, noteEarlyPress);
for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteDevice, true);
addEventListener("snake:started", fetchTheRest);

if (location.protocol === "file:") {
  fail("Snake needs a web server. Run “make play” or “snake”, and open the address it prints.");
} else if (!window.WebAssembly) {
  fail("wasm");
} else if (!isRecentBrowser()) {
  fail("browser");
} else if (!getComputedStyle(document.documentElement).getPropertyValue("--themes")) {
  fail("download", "The stylesheet is missing.");
} else {
  startPython().catch((error) =>
    fail(error instanceof SyntaxError ? "browser" : "download", error),
  );
}
