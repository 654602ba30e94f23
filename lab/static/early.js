// The page before Python has come: the editor takes typing, and a press of Run is kept.

import { Editor } from "./editor.js";
import { likelyCode, orNothing } from "./guess.js";

const KEPT = "snake:lab-typing"; // In the tab's storage, since the download may fail.
const WORK = "#run, #benchmark";

const byId = (id) => document.getElementById(id);

function keepPresses(signal) {
  let pressed;
  function keep(button) {
    pressed = button;
    byId("stop").disabled = byId("work").hidden = !button;
  }
  function pressKey(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) keep(byId("run"));
  }
  for (const button of document.querySelectorAll(WORK)) {
    button.addEventListener("click", () => keep(button), { signal });
  }
  byId("stop").addEventListener("click", () => keep(undefined), { signal });
  addEventListener("keydown", pressKey, { signal });
  addEventListener("snake:started", () => pressed?.click());
}

// Returns what Python calls to take over. That gives the editor, and the code that it first showed.
export function startEarly() {
  const untilPython = new AbortController();
  const { signal } = untilPython;
  const editor = new Editor(byId("editor"));
  const kept = orNothing(() => JSON.parse(sessionStorage.getItem(KEPT)));
  let shown = "";
  byId("editor").inert = true;
  editor.open("none", shown);
  Promise.resolve(kept?.shown ?? likelyCode()).then((code) => {
    if (signal.aborted || code === undefined) return;
    shown = code;
    editor.open("", kept?.typed ?? shown);
    byId("editor").inert = false;
  });
  const keep = () => sessionStorage.setItem(KEPT, JSON.stringify({ shown, typed: editor.read() }));
  byId("editor").addEventListener("edit", () => orNothing(keep), { signal });
  keepPresses(signal);

  const idle = [...byId("controls").elements].filter((it) => !it.matches(`${WORK}, [disabled]`));
  for (const control of idle) control.disabled = true;
  byId("controls").disabled = false;

  return () => {
    untilPython.abort();
    byId("editor").inert = false;
    orNothing(() => sessionStorage.removeItem(KEPT));
    for (const control of idle) control.disabled = false;
    return [editor, shown];
  };
}
