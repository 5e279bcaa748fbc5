// The code editor, with a tab for each file.

import { byId, data, say, words } from "./page.js";

const MARKER = /^\s*(?:#|'{3})[#*\s]*(begin|end)[#*\s']*$/i;
const MODULE = /^[\p{L}_][\p{L}\p{N}_]*\.py$/u;
const MAX_OWN_FILES = 10;

export class CodeEditor {
  onChange = () => {};
  #mainName = byId("files").dataset.main;
  #main = this.#newSession("", this.#mainName);
  #own = new Map(); // sessions, by file name
  #given = new Map(Object.entries(data.given).map(([name, text]) => [name, this.#newSession(text, name)]));
  #markers = [];
  #error = null;

  constructor() {
    ace.config.set("useStrictCSP", true);
    const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
    this.ace = ace.edit("editor", {
      theme: isDark ? "ace/theme/github_dark" : "ace/theme/github_light_default",
      showPrintMargin: false,
      highlightActiveLine: false,
      enableKeyboardAccessibility: true,
      textInputAriaLabel: words.editor,
    });
    new ResizeObserver(() => this.#resized()).observe(byId("editor"));
    this.#show(this.#main);
  }

  get() {
    const files = Object.fromEntries([...this.#own].map(([name, each]) => [name, each.getValue()]));
    return { code: this.#main.getValue(), files };
  }

  // With no `files`, the other files stay as they are.
  set({ code, files = this.get().files }, { isFirst = false } = {}) {
    const notify = this.onChange;
    this.onChange = () => {};
    const isChanged = this.#main.getValue() !== code;
    if (isFirst) this.#main.setValue(code);
    else if (isChanged) this.#main.getDocument().setValue(code); // which Ctrl+Z can undo
    const shown = this.shownFile;
    this.#own = new Map(Object.keys(files).map((x) => [x, this.#own.get(x) ?? this.#newSession(files[x], x)]));
    for (const [name, each] of this.#own) if (each.getValue() !== files[name]) each.getDocument().setValue(files[name]);
    this.#show((!isChanged && this.#own.get(shown)) || this.#main);
    if (isChanged) this.#goToTheFirstBlock();
    (this.onChange = notify)();
  }

  addFile() {
    const typed = prompt(words.fileName, "helpers.py")?.trim();
    if (!typed) return;
    const name = typed.endsWith(".py") ? typed : `${typed}.py`;
    const isTaken = name === this.#mainName || this.#own.has(name) || this.#given.has(name);
    if (!MODULE.test(name) || isTaken || this.#own.size >= MAX_OWN_FILES) return say(words.badFileName);
    this.#own.set(name, this.#newSession("", name));
    this.#show(this.#own.get(name));
    this.ace.focus();
    this.onChange();
  }

  // The student's own file that is being shown, if it is not the main one.
  get shownFile() {
    return [...this.#own.keys()].find((name) => this.#own.get(name) === this.ace.session);
  }

  markError(line) {
    this.#main.removeMarker(this.#error);
    this.#main.setAnnotations(line ? [{ row: line - 1, type: "error", text: "" }] : []);
    this.#error = line && this.#main.addMarker(new ace.Range(line - 1, 0, line - 1, 1), "faulty", "fullLine");
    if (line && this.ace.session === this.#main && !this.ace.isRowFullyVisible(line - 1)) {
      this.ace.scrollToLine(line - 1, true);
    }
  }

  #newSession(text, name) {
    ace.config.set("basePath", "/static/ace");
    const session = ace.createEditSession(text);
    session.setOptions({ useWorker: false, wrap: true, newLineMode: "unix" });
    session.setMode(name.endsWith(".py") ? "ace/mode/python" : "ace/mode/text");
    session.on("change", () => {
      if (session === this.#main) this.#highlightBlocks(), this.markError(null);
      this.onChange();
    });
    return session;
  }

  #show(session) {
    this.ace.setSession(session);
    this.ace.setReadOnly(data.readOnly || [...this.#given.values()].includes(session));
    const tabs = [[this.#mainName, this.#main], ...this.#own, ...this.#given].map(([name, each]) => {
      const tab = document.createElement("button");
      tab.textContent = this.#given.has(name) ? `${name} (${words.readOnly})` : name;
      Object.assign(tab, { role: "tab", ariaSelected: each === session });
      tab.onclick = () => (this.#show(each), this.ace.focus());
      return tab;
    });
    if (this.shownFile && !data.readOnly) {
      const remove = document.createElement("button");
      Object.assign(remove, { id: "remove-file", textContent: "×", ariaLabel: words.remove });
      tabs.splice(2 + [...this.#own.keys()].indexOf(this.shownFile), 0, remove);
    }
    byId("files").replaceChildren(...tabs);
  }

  #highlightBlocks() {
    this.#markers.forEach((id) => this.#main.removeMarker(id));
    const blocks = [];
    let start = null;
    this.#main.getDocument().getAllLines().forEach((line, row) => {
      const word = MARKER.exec(line)?.[1].toLowerCase();
      if (word === "begin") start = row;
      if (word === "end" && start !== null) {
        blocks.push(new ace.Range(start, 0, row, 1));
        start = null;
      }
    });
    this.#markers = blocks.map((range) => this.#main.addMarker(range, "block", "fullLine"));
    return blocks;
  }

  #goToTheFirstBlock() {
    const row = (this.#highlightBlocks()[0]?.start.row ?? -1) + 1;
    this.ace.selection.moveTo(row, this.#main.getLine(row).match(/^\s*/)[0].length);
    this.ace.resize(true);
    this.ace.scrollToLine(row, true);
  }

  #resized() {
    this.ace.resize(true);
    this.ace.renderer.scrollCursorIntoView(null, 0.3);
  }
}
