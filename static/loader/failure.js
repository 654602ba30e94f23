const MESSAGES = {
  browser:
    "This browser cannot run Snake. It needs WebAssembly, and Safari 16.4, Chrome 112, Firefox 113 or newer.",
  download: "Part of the game could not be downloaded. Check your connection.",
  exception: "Something went wrong in the game.",
};
// Python says, as it stops, whether storage has taken everything.
const SAVED = {
  all: " Your records are safe.",
  some: " Some of your progress could not be saved.",
};

let started = false;
let failed = false;

// `cause` is a key of MESSAGES, or a message of its own.
export function fail(cause, error) {
  if (failed) return;
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", () => fail(cause, error));
    return;
  }
  failed = true;
  if (error) console.error(error);
  dispatchEvent(new Event("snake:failed"));
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.getElementById("board").dataset.state = "failed";
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = true;
  document.body.dataset.screen = "failed";
  document.getElementById("failed-screen").hidden = false;
  document.getElementById("failure").textContent =
    (MESSAGES[cause] ?? cause) + (SAVED[document.documentElement.dataset.saved] ?? "");
  const retry = document.getElementById("retry");
  retry.onclick = () => location.reload();
  retry.focus();
}

export function watchForFailure() {
  addEventListener("snake:started", () => {
    started = true;
  });
  addEventListener("snake:error", ({ detail }) => fail("exception", detail));
  // PyScript says "done" after an exception too.
  addEventListener("py:done", () => started || fail("exception"));
  addEventListener("error", ({ error, filename }) => {
    if (isOurs(error, filename)) fail(error instanceof SyntaxError ? "browser" : "exception");
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (!started && isOurs(reason, reason?.stack)) fail("exception", reason);
  });

  // When the wasm cannot be used, Pyodide only logs a warning.
  const instantiate = window.WebAssembly?.instantiateStreaming;
  if (!instantiate) return;
  WebAssembly.instantiateStreaming = (response, imports) =>
    instantiate(response, imports).catch((error) => {
      // A file that is cut short does not compile either: let the download say so first.
      setTimeout(fail, 500, error instanceof TypeError ? "download" : "browser", error);
      throw error;
    });
}

// An extension's errors reach the page too.
function isOurs(error, source) {
  return error?.name === "PythonError" || /\/py(odide|script)\./.test(source ?? "");
}
