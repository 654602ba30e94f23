// The page before Python has come: the editor takes typing, and a press of Run is kept.

import { Editor } from "./editor.js";
import { likelyCode } from "./guess.js";
import { handOver, keep, kept } from "./typing.js";

const WORK = "#run, #benchmark";

const byId = (id) => document.getElementById(id);

function keepPresses(signal) {
  let pressed;
  function hold(button) {
    pressed = button;
    byId("stop").disabled = byId("work").hidden = !button;
  }
  function pressKey(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) hold(byId("run"));
  }
  for (const button of document.querySelectorAll(WORK)) {
    button.addEventListener("click", () => hold(button), { signal });
  }
  byId("stop").addEventListener("click", () => hold(undefined), { signal });
  addEventListener("keydown", pressKey, { signal });
  addEventListener("snake:started", () => pressed?.click());
}

// Returns what Python calls to take over. That gives the editor, and the code that it first showed.
export function startEarly() {
  const untilPython = new AbortController();
  const { signal } = untilPython;
  const editor = new Editor(byId("editor"));
  let shown = "";
  byId("editor").inert = true;
  editor.open("none", shown);
  Promise.resolve(kept?.shown ?? likelyCode()).then((code) => {
    if (signal.aborted || code === undefined) return;
    shown = code;
    editor.open("", kept?.typed ?? shown);
    byId("editor").inert = false;
  });
  byId("editor").addEventListener("edit", () => keep(shown, editor.read()), { signal });
  keepPresses(signal);

  const idle = [...byId("controls").elements].filter((it) => !it.matches(`${WORK}, [disabled]`));
  for (const control of idle) control.disabled = true;
  byId("controls").disabled = false;

  return () => {
    untilPython.abort();
    byId("editor").inert = false;
    handOver(editor.read());
    for (const control of idle) control.disabled = false;
    return [editor, shown];
  };
}
