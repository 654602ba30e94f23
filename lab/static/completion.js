// Offers the names of the view after "view.", each with its line from the page's reference.

import {
  acceptCompletion,
  autocompletion,
  ifNotIn,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap, tooltips } from "@codemirror/view";

const PREFIX = "view.";

// Read each time, since the page may be translated after the editor is made.
function documented() {
  const names = new Map();
  for (const code of document.querySelectorAll("#reference dt code")) {
    const [, label, bracket] = code.textContent.match(/^view\.(\w+)(\(?)/) ?? [];
    const detail = code.parentElement.nextElementSibling.textContent;
    if (label) names.set(label, { label, detail, apply: label + bracket, boost: -names.size });
  }
  return names;
}

function namesOfView(context) {
  const typed = context.matchBefore(/\bview\.\w*/);
  const names = typed && documented();
  const start = typed?.text.slice(PREFIX.length);
  // A whole name needs no help, and nor does an edit inside one.
  const next = context.state.sliceDoc(context.pos, context.pos + 1);
  if (!typed || names.has(start) || /[\w(]/.test(next)) return null;
  return { from: typed.from + PREFIX.length, options: [...names.values()] };
}

function acceptChosenOrFirst(view) {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function viewCompletion() {
  return [
    // Nothing is chosen until an arrow key chooses it, so Enter still starts a line.
    autocompletion({
      override: [ifNotIn(["Comment", "String"], namesOfView)],
      selectOnOpen: false,
      icons: false,
    }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptChosenOrFirst }])),
    tooltips({ parent: document.getElementById("offers") }),
  ];
}
