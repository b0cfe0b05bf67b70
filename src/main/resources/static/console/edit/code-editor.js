import "codemirror/lib/codemirror.js";
import "codemirror/addon/comment/comment.js";
import "codemirror/addon/hint/show-hint.js";
import "codemirror/addon/selection/active-line.js";
import "codemirror/mode/yaml/yaml.js";
import { Component } from "../lib/component.js";
import { clamp, sentence } from "../lib/format.js";
import { completions, nextIndent, typeAround } from "./context.js";

const { CodeMirror } = globalThis;

/** A draft's text, cursor and undo history outlast the element. */
const documents = new WeakMap();

/** A draft's text, with its faults under their lines. It emits `cursor` with `{line, type}`, and `leave` on Escape. */
class CodeEditor extends Component {
  static properties = { readOnly: {}, nodeTypes: {} };

  #editor;
  #marked = {};
  #marks = [];

  get stores() {
    return [this.draft];
  }

  firstUpdated() {
    const { draft } = this;
    if (!documents.has(draft)) documents.set(draft, new CodeMirror.Doc(draft.text, "yaml"));
    const editor = CodeMirror(this, {
      value: documents.get(draft),
      lineNumbers: true,
      lineWrapping: true,
      styleActiveLine: true,
      tabSize: 2,
      screenReaderLabel: `Source of ${draft.name}. Escape leaves it.`,
      extraKeys: {
        Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
        Enter: () => this.readOnly || editor.replaceSelection(`\n${nextIndent(editor)}`),
        "Shift-Tab": "indentLess",
        "Ctrl-/": "toggleComment",
        "Cmd-/": "toggleComment",
        "Ctrl-Space": () => editor.showHint({ hint: () => completions(editor, this.nodeTypes) }),
        Esc: () => this.emit("leave"),
      },
    });
    editor.on("changes", () => editor.getValue() !== draft.text && draft.edit(editor.getValue()));
    editor.on("cursorActivity", () => this.#tellCursor());
    editor.on("renderLine", hangIndent);
    this.#editor = editor;
    this.onResize(() => editor.refresh());
    this.signal.addEventListener("abort", () => {
      this.#clearMarks();
      editor.swapDoc(new CodeMirror.Doc(""));
    });
  }

  updated(changed) {
    const editor = this.#editor;
    const { text, errors, warnings } = this.draft;
    if (!this.isConnected) return;
    editor.setOption("readOnly", this.readOnly);
    if (editor.getValue() !== text) editor.setValue(text);
    if (changed.has("nodeTypes")) this.#tellCursor();
    if (errors === this.#marked.errors && warnings === this.#marked.warnings) return;
    this.#marked = { errors, warnings };
    editor.operation(() => {
      this.#clearMarks();
      for (const fault of errors) this.#mark(fault, "error");
      for (const fault of warnings) this.#mark(fault, "warning");
    });
  }

  goTo(line) {
    this.#editor.focus();
    const index = this.#index(line);
    this.#editor.setCursor(index, this.#editor.getLine(index).length);
    this.#editor.scrollIntoView(null, 80);
  }

  #tellCursor() {
    const { line } = this.#editor.getCursor();
    this.emit("cursor", { line: line + 1, type: typeAround(this.#editor, this.nodeTypes)?.type });
  }

  /** A fault with no line goes on the first. */
  #index(line) {
    return clamp(line - 1, 0, this.#editor.lastLine());
  }

  #mark({ line, message }, kind) {
    const editor = this.#editor;
    const note = document.createElement("p");
    note.className = `line-note ${kind}`;
    note.textContent = `${sentence(kind)}: ${message}`;
    const handle = editor.addLineClass(this.#index(line), "wrap", `has-${kind}`);
    const widget = editor.addLineWidget(handle, note);
    this.#marks.push(() => {
      widget.clear();
      editor.removeLineClass(handle, "wrap", `has-${kind}`);
    });
  }

  #clearMarks() {
    for (const clear of this.#marks.splice(0)) clear();
  }
}

/** Wraps a long line under its own start, since indentation is YAML's structure. */
function hangIndent(editor, line, element) {
  const pixels = (CodeMirror.countColumn(line.text, null, editor.getOption("tabSize")) + 4) * editor.defaultCharWidth();
  Object.assign(element.style, { textIndent: `${-pixels}px`, paddingLeft: `${pixels + 4}px` });
}

customElements.define("code-editor", CodeEditor);
