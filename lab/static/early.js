// The page before Python has come: the editor takes typing, and a press of Run is kept.
// The build defines RELEASE, which has the starter's code.

import { Editor } from "./editor.js";

const KEPT = "snake:lab-typing"; // In the tab's storage, since the download may fail.
const WORK = "#run, #benchmark";

const byId = (id) => document.getElementById(id);

function orNothing(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

// A guess at what lab/shelf.py will open. If it is wrong, what is typed becomes a bot of its own.
function likelyCode() {
  const challenge = Number(new URLSearchParams(location.search).get("challenge"));
  const last = `snake:bot:${String(history.state).split(" ")[0]}`;
  const read = (key) => orNothing(() => JSON.parse(localStorage.getItem(key)).data);
  const rank = ({ challenge: own = 0 }) => (own === challenge ? 99 : own * (own < challenge));
  const [latest] = (orNothing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith("snake:bot:"))
    .map(read)
    .filter((bot) => bot && (bot.text !== bot.original || (challenge && rank(bot) === 99)))
    .sort((a, b) => rank(b) - rank(a) || b.at - a.at);
  const text = (read(last) ?? latest)?.text;
  return typeof text === "string" ? text : RELEASE.starter;
}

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
  // Only Python can read a link, and there is nothing to edit until it has.
  const isLink = /^#(bot|starter)/.test(location.hash);
  const shown = kept?.shown ?? (isLink ? "" : likelyCode());
  byId("editor").inert = isLink;
  editor.open("", kept?.typed ?? shown);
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
