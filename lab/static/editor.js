// CodeMirror, behind the few calls that lab/page/ needs.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const blame = StateEffect.define();
// The line of the last error, until the next edit.
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(lines, { docChanged, effects }) {
    const effect = effects.find((each) => each.is(blame));
    return effect?.value ?? (docChanged ? Decoration.none : lines);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;

  // After each edit, `parent` gets an "edit" event.
  constructor(parent) {
    this.#extensions = [
      python(),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      blamedLine,
      keymap.of([
        // The page runs the bot on these keys.
        { key: "Mod-Enter", run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-labelledby": "code-label",
        "aria-describedby": "code-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) parent.dispatchEvent(new Event("edit"));
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  read() {
    return this.#view.state.doc.toString();
  }

  // Another document, which Undo cannot leave.
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  // Lines count from 1. Any other number clears the mark.
  blame(number) {
    const { doc } = this.#view.state;
    const line = number >= 1 && number <= doc.lines && doc.line(number);
    const marks = line ? [Decoration.line({ class: "blamed" }).range(line.from)] : [];
    this.#view.dispatch({ effects: blame.of(Decoration.set(marks)) });
    if (!line) return;
    const { scrollDOM } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(line.from).top - scrollDOM.clientHeight / 2;
  }
}
