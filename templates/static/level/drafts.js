// Keeping what is typed. Each change goes into this browser's storage at once, and stays there
// until the server has it. See `grader/web/drafts.py` for how tabs take turns.

import { asFields, byId, data, isSame, randomToken, say, urls, words } from "./page.js";
import { Refusal, ask } from "./server.js";

const QUIET_MS = 800; // a save follows a pause in the typing,
const LONGEST_MS = 4000; // or so much typing without one
const RETRY_MS = 5000;
const CONTEXT_LINES = 3;

export class Drafts {
  #editor;
  #tab = randomToken();
  #saves = 0;
  #conflicts = 0;
  #saved = data.draft; // as the server has it, with its stamp
  #saving = Promise.resolve();
  #timer;
  #unsavedSince = null;
  #keepLast = false;
  #hasOfferedLogin = false;
  #hasLoggedOut = false;
  #prefix = `${OWN_CODE}${urls.draft}:`;

  constructor(editor) {
    this.#editor = editor;
    editor.set(data.draft, { isFirst: true });
    if (data.readOnly) return;
    editor.onChange = () => this.#changed();
    this.#recover();
    addEventListener("online", () => this.save());
    addEventListener("last-seconds", () => this.save()); // of an exam
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.save() : this.#catchUp()));
    addEventListener("storage", ({ key }) => {
      if (key !== LAST_LOGOUT) return;
      this.#hasLoggedOut = true;
      if (!this.#isUnsaved()) location.assign(urls.login); // the next student may sit down here
    });
    const warn = (event) => this.#isUnsaved() && (this.save(), event.preventDefault());
    addEventListener("beforeunload", warn);
    addEventListener("exam-moved-on", () => removeEventListener("beforeunload", warn));
    addEventListener("logging-out", () => {
      this.#hasLoggedOut = true;
      removeEventListener("beforeunload", warn);
    });
  }

  // On purpose, as with the stub or an upload. What was there is kept among the earlier drafts.
  async replace(draft) {
    await Promise.race([this.save(), pause(LONGEST_MS)]);
    if (this.#isUnsaved()) this.#store(randomToken());
    this.#editor.set(draft);
    this.#keepLast = true;
    this.save();
  }

  // One after another, so that an older draft cannot overtake a newer.
  save(byHand = false) {
    if (byHand) this.#hasOfferedLogin = false;
    clearTimeout(this.#timer);
    return (this.#saving = this.#saving.then(() => this.#send()).catch((error) => this.#failed(error)));
  }

  // False if saving met a conflict, in which case the student should look at the code first.
  async saveBeforeSubmitting() {
    const before = this.#conflicts;
    await Promise.race([this.save(true), pause(LONGEST_MS)]);
    return this.#conflicts === before;
  }

  #isUnsaved = () => !isSame(this.#editor.get(), this.#saved);

  #changed() {
    this.#store();
    byId("saving").textContent = words.unsaved;
    this.#unsavedSince ??= Date.now();
    clearTimeout(this.#timer);
    const wait = Math.min(QUIET_MS, this.#unsavedSince + LONGEST_MS - Date.now());
    if (wait > 0) this.#timer = setTimeout(() => this.save(), wait);
    else (this.#unsavedSince = null), this.save();
  }

  async #send() {
    this.#unsavedSince = null;
    if (!this.#isUnsaved() && !byId("saving").textContent) return;
    while (this.#isUnsaved()) {
      const draft = this.#editor.get();
      const stamp = `${this.#tab}:${++this.#saves}`;
      const fields = { ...asFields(draft), stamp, seen: this.#saved.stamp };
      if (this.#keepLast) fields.keep_last = "yes";
      const { conflict } = await ask(urls.draft, fields, this.#hasOfferedLogin);
      this.#hasOfferedLogin = this.#hasLoggedOut = false;
      this.#keepLast = Boolean(conflict);
      this.#saved = conflict ?? { ...draft, stamp };
      if (!conflict) break;
      if ((await this.#choose(conflict)) === "theirs") {
        await ask(urls.draft, { ...asFields(this.#editor.get()), only_keep: "yes" });
        this.#editor.set(conflict);
      }
    }
    this.#store();
    if (!this.#isUnsaved()) byId("saving").textContent = words.saved;
    if ([words.offline, words.loggedOut].includes(byId("message").textContent)) say("");
  }

  #failed(error) {
    this.#hasOfferedLogin ||= error.status === 401;
    byId("saving").textContent = this.#store() ? words.keptHere : words.unsaved;
    if (error instanceof Refusal) say(error.message);
    const mayPass = !(error instanceof Refusal) || error.status === 401 || error.status >= 500;
    clearTimeout(this.#timer);
    if (mayPass) this.#timer = setTimeout(() => this.save(), RETRY_MS);
  }

  // Gives whether this browser now has the code. Its storage may be full, or turned off.
  #store(tab = this.#tab) {
    try {
      const next = { url: urls.draft, stamp: `${tab}:${this.#saves + 1}`, seen: this.#saved.stamp };
      const copy = { ...this.#editor.get(), ...next, tab, time: Date.now() };
      if (!this.#isUnsaved()) localStorage.removeItem(this.#prefix + tab);
      else if (!this.#hasLoggedOut) localStorage.setItem(this.#prefix + tab, JSON.stringify(copy));
      return !this.#hasLoggedOut;
    } catch {
      return false;
    }
  }

  // The newest copy that an earlier tab left goes into the editor, and any others to the server.
  #recover() {
    const copies = storedKeys(this.#prefix).map((key) => ({ key, ...JSON.parse(localStorage[key]) }));
    copies.sort((one, other) => other.time - one.time).forEach((copy, n) => {
      const forget = () => localStorage.removeItem(copy.key);
      if (isSame(copy, this.#saved)) return forget();
      if (n) return ask(urls.draft, { ...asFields(copy), only_keep: "yes" }, true).then(forget, () => {});
      const isFromThatTab = this.#saved.stamp.startsWith(`${copy.tab}:`);
      if (!isFromThatTab) this.#saved = { ...this.#saved, stamp: copy.seen };
      this.#editor.set(copy);
      this.#keepLast = true;
      if (this.#store()) forget();
      say(words.recovered);
    });
  }

  // A tab that has been left alone takes over what was typed elsewhere in the meantime.
  async #catchUp() {
    const before = this.#saved;
    if (this.#isUnsaved()) return;
    const latest = await ask(urls.draft, null, true).catch(() => before);
    if (latest.stamp === before.stamp || this.#saved !== before || this.#isUnsaved()) return;
    this.#saved = latest;
    this.#editor.set(latest);
  }

  #choose(theirs) {
    this.#conflicts++;
    const linesOf = ({ code, files }) => [code, ...Object.entries(files).flat()].join("\n").split("\n");
    const [mine, other] = [this.#editor.get(), theirs].map(linesOf);
    const differing = mine.findIndex((line, n) => line !== other[n]);
    const start = Math.max((differing < 0 ? mine.length : differing) - CONTEXT_LINES, 0);
    byId("conflict-mine").textContent = mine.slice(start).join("\n");
    byId("conflict-theirs").textContent = other.slice(start).join("\n");
    const dialog = byId("conflict");
    dialog.returnValue = "";
    dialog.showModal();
    dialog.querySelector("pre").focus(); // or the next key that they type would press a button
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
  }
}
