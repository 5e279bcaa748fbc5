// The level page: the editor, its drafts, and running the code.
"use strict";

const SAVE_AFTER_MS = 800;
const MS_PER_ATTEMPT = 40;
const MAX_FILE_BYTES = 5 << 20;
const MARKER = /^\s*(?:#|'{3})[#*\s]*(begin|end)[#*\s']*$/i;

const byId = (id) => document.getElementById(id);
const given = byId("bench").dataset;
const say = (text) => (byId("message").textContent = text);

class Refusal extends Error {}

// Sends fields if there are any. A Refusal is the server's answer; any other error is no answer.
async function ask(url, fields) {
  const options = { headers: { "X-CSRFToken": given.csrf } };
  if (fields) {
    options.method = "POST";
    options.body = new FormData();
    Object.entries(fields).forEach(([name, value]) => options.body.append(name, value));
  }
  const reply = await fetch(url, options);
  if (!reply.headers.get("Content-Type")?.includes("json")) {
    if (reply.status >= 500) throw new Error(reply.statusText);
    if (reply.status === 413) throw new Refusal(given.tooLarge);
  }
  const data = await reply.json().catch(() => ({ error: given.loggedOut }));
  if (data.error) throw Object.assign(new Refusal(data.error), { mayPass: reply.status >= 500 });
  return data;
}

const complain = (error) => say(error instanceof Refusal ? error.message : given.offline);

ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "/static/ace");
const dark = matchMedia("(prefers-color-scheme: dark)").matches;
const editor = ace.edit("editor", {
  mode: "ace/mode/python",
  theme: dark ? "ace/theme/github_dark" : "ace/theme/github_light_default",
  readOnly: "readOnly" in given,
  useWorker: false,
  showPrintMargin: false,
  wrap: true,
  highlightActiveLine: false,
  enableKeyboardAccessibility: true,
  textInputAriaLabel: given.label,
});

let highlights = [];
function highlightBlocks() {
  highlights.forEach((id) => editor.session.removeMarker(id));
  const blocks = [];
  let start = null;
  editor.session.getDocument().getAllLines().forEach((line, row) => {
    const word = MARKER.exec(line)?.[1].toLowerCase();
    if (word === "begin") start = row;
    if (word === "end" && start !== null) {
      blocks.push(new ace.Range(start, 0, row, 1));
      start = null;
    }
  });
  highlights = blocks.map((range) => editor.session.addMarker(range, "block", "fullLine"));
  return blocks;
}

let saved = editor.getValue();
let saving = Promise.resolve();
let saveTimer;
const randomToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const tab = randomToken();
let saves = 0;
function saveDraft(force = "") {
  // One after another, so that an older draft cannot overtake a newer.
  saving = saving.then(async () => {
    const code = editor.getValue();
    try {
      const fields = { code, force, seen: given.stamp, stamp: `${tab}:${++saves}` };
      if (force || code !== saved) await ask(given.draft, fields);
      saved = code;
      if (saved === editor.getValue()) byId("saving").textContent = given.saved;
    } catch (error) {
      // Also beside the editor, where a run's messages do not wipe it.
      if (error instanceof Refusal) say((byId("saving").textContent = error.message));
      if (!(error instanceof Refusal) || error.mayPass) saveTimer = setTimeout(saveDraft, 5000);
    }
  });
}

editor.on("change", () => {
  highlightBlocks();
  byId("saving").textContent = given.unsaved;
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveDraft, SAVE_AFTER_MS);
});
addEventListener("last-seconds", () => saveDraft()); // of an exam
addEventListener("exam-moved-on", () => (saved = editor.getValue())); // nothing more can be saved
addEventListener("beforeunload", (event) => {
  if (editor.getValue() !== saved) {
    saveDraft();
    event.preventDefault();
  }
});

const queueTime = ({ ahead = 0 }) => Math.min(ahead * MS_PER_ATTEMPT, 5000);

let following;
async function follow(url) {
  following = url;
  for (let delay = 40; following === url; delay = Math.min(delay * 1.4, 3000)) {
    const data = await ask(url).catch((error) => {
      if (error instanceof Refusal && !error.mayPass) throw error;
      return {}; // it is stored, and will be graded when the server is back
    });
    if (data.done && following === url) {
      say("");
      for (const part of ["report", "status", "history"]) byId(part).innerHTML = data[part];
      return;
    }
    say(given.waiting);
    await pause(Math.max(delay, queueTime(data)));
  }
}

let busy = false;
let unanswered = {};
async function run(mode) {
  if (busy) return;
  const setBusy = (state) => {
    busy = state;
    for (const id of ["submit", "samples"]) byId(id).setAttribute("aria-disabled", state);
  };
  const code = editor.getValue();
  // Pressing again after a lost answer sends the same token, and so costs no second attempt.
  if (unanswered.code !== code || unanswered.mode !== mode) {
    unanswered = { code, mode, token: randomToken() };
  }
  setBusy(true);
  saveDraft();
  say(given.sending);
  byId("message").scrollIntoView({ block: "nearest" });
  try {
    const receipt = await ask(given.submit, unanswered);
    unanswered = {};
    byId("report").replaceChildren();
    say(given.waiting);
    await pause(queueTime(receipt));
    await follow(receipt.report);
  } catch (error) {
    complain(error);
  }
  setBusy(false);
}

function replaceCode(data) {
  editor.setValue(data.code, -1);
  editor.focus();
  say(given.replaced);
}

byId("submit").onclick = () => run("submit");
byId("samples").onclick = () => run("samples");
byId("reset").onclick = () => confirm(given.replaceQuestion) && ask(given.stub).then(replaceCode, complain);
byId("choose").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  const [file] = target.files;
  if (file?.size > MAX_FILE_BYTES) say(given.tooLarge);
  else if (file) ask(given.upload, { file }).then(replaceCode, complain);
  target.value = "";
};
byId("history").onclick = ({ target }) => {
  if (target.dataset.restore) ask(target.dataset.restore).then(replaceCode, complain);
};
byId("hints").onclick = ({ target }) => {
  if (target.id !== "hint") return;
  ask(given.hint, { number: target.value }).then((data) => {
    byId("hints").innerHTML = data.hints;
    byId("hint")?.focus();
    byId("hints").scrollIntoView({ block: "end" });
  }, complain);
};
editor.commands.addCommands([
  { name: "samples", bindKey: { win: "Ctrl-Enter", mac: "Cmd-Enter" }, exec: () => run("samples") },
  { name: "submit", bindKey: { win: "Ctrl-Shift-Enter", mac: "Cmd-Shift-Enter" }, exec: () => run("submit") },
  { name: "save", bindKey: { win: "Ctrl-S", mac: "Cmd-S" }, exec: () => saveDraft("yes") },
]);

const [firstBlock] = highlightBlocks();
if (firstBlock) editor.gotoLine(firstBlock.start.row + 2, 0);
if (given.latest) follow(given.latest).catch(complain);
