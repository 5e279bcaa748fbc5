// The level page: what its buttons and keys do.

import { CodeEditor } from "./code_editor.js";
import { Drafts } from "./drafts.js";
import { byId, data, say, urls, words } from "./page.js";
import { showPanel, showView } from "./panes.js";
import { Quiz } from "./quiz.js";
import { Runs } from "./runs.js";
import { ask, complain } from "./server.js";

const MAX_FILE_BYTES = 5 << 20;

const editor = byId("quiz") ? new Quiz() : new CodeEditor();
const drafts = new Drafts(editor);
const runs = new Runs(editor, drafts);

async function replaceWith(draft) {
  await drafts.replace(draft);
  showView("code");
  editor.ace?.focus();
  say([words.replaced, draft.notes].filter(Boolean).join("\n"));
}

function submit() {
  const question = editor.firstUnanswered;
  if (!question) return runs.run("submit");
  showView("code");
  question.scrollIntoView({ block: "center" });
  say(words.unanswered);
}

function removeFile() {
  const { code, files } = editor.get();
  delete files[editor.shownFile];
  if (confirm(words.removeQuestion)) drafts.replace({ code, files });
}

async function showHint(button) {
  byId("hints").innerHTML = (await ask(urls.hint, { number: button.value })).hints;
  byId("hint")?.focus();
  byId("hints").scrollIntoView({ block: "end" });
}

async function upload(file) {
  if (file.size > MAX_FILE_BYTES) return say(words.tooLarge);
  const shownFile = file.name in editor.get().files ? file.name : editor.shownFile;
  const { code, notes } = await ask(urls.upload, { file });
  const now = editor.get();
  await replaceWith(shownFile ? { ...now, files: { ...now.files, [shownFile]: code } } : { code, notes });
}

const actions = {
  "#submit": submit,
  "#samples": () => runs.run("samples"),
  "#run-own": () => runs.run("own"),
  "#reset": async () => confirm(words.replaceQuestion) && replaceWith(await ask(urls.stub)),
  "#choose": () => byId("file").click(),
  "#add-file": () => editor.addFile(),
  "#remove-file": removeFile,
  "#hint": showHint,
  "[data-restore]": async (button) => replaceWith(await ask(button.dataset.restore)),
  "[data-own-input]": (button) => {
    showPanel("own-panel");
    byId("own-input").select();
    document.execCommand("insertText", false, button.dataset.ownInput); // which Ctrl+Z can undo
    return runs.run("own");
  },
};

document.addEventListener("click", async ({ target, detail: clicks }) => {
  for (const [selector, act] of Object.entries(actions)) {
    const button = target.closest(selector);
    if (button && clicks < 2) await Promise.resolve(act(button)).catch(complain);
  }
});

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.repeat) return;
  if (event.key.toLowerCase() === "s") drafts.save(true);
  else if (event.key !== "Enter") return;
  else if (event.shiftKey) submit();
  else if (editor.ace) runs.run(event.target.id === "own-input" ? "own" : "samples");
  event.preventDefault();
  event.stopPropagation();
}, true);

byId("file")?.addEventListener("change", ({ target }) => {
  if (target.files[0]) upload(target.files[0]).catch(complain);
  target.value = "";
});

byId("history-panel").addEventListener("shown", async () => {
  await drafts.save();
  await ask(urls.earlier).then((answer) => (byId("drafts").innerHTML = answer.drafts), complain);
});

// The student's own input outlasts a reload of this tab.
try {
  const [box, key] = [byId("own-input"), `${OWN_CODE}${urls.draft}:input`];
  if (box) box.value = sessionStorage[key] ?? box.value;
  box?.addEventListener("input", () => sessionStorage.setItem(key, box.value));
  addEventListener("logging-out", () => sessionStorage.clear());
} catch {} // storage is turned off

if (data.latest) runs.resume(data.latest).catch(complain);
