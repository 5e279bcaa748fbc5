// Running the code, and showing what came of it.

import { asFields, byId, randomToken, say, urls, words } from "./page.js";
import { showPanel } from "./panes.js";
import { Refusal, ask, complain } from "./server.js";

const MS_PER_ATTEMPT = 20;
const queueTime = ({ ahead = 0 }) => Math.min(ahead * MS_PER_ATTEMPT, 5000);

export class Runs {
  #editor;
  #drafts;
  #isBusy = false;
  #unanswered = {};
  #following; // the report that the Result tab is waiting for

  constructor(editor, drafts) {
    this.#editor = editor;
    this.#drafts = drafts;
  }

  // The mode is "submit", "samples" or "own".
  async run(mode) {
    if (this.#isBusy || byId("submit").disabled) return;
    const fields = { ...asFields(this.#editor.get()), mode, input: mode === "own" ? byId("own-input").value : "" };
    // Pressing again after a lost answer sends the same token, and so costs no second attempt.
    const key = JSON.stringify(fields);
    if (this.#unanswered.key !== key) this.#unanswered = { key, token: randomToken() };
    this.#setBusy(true);
    say(words.sending);
    if (mode !== "submit") this.#drafts.save();
    else if (!(await this.#drafts.saveBeforeSubmitting())) return say(""), this.#setBusy(false);
    try {
      const receipt = await ask(urls.submit, { ...fields, token: this.#unanswered.token });
      this.#unanswered = {};
      say(words.waiting);
      await pause(queueTime(receipt));
      const result = await this.#poll(receipt.report, (each) => each.done);
      say(receipt.unchanged ? words.unchanged : "");
      this.#markError(result);
      if (mode === "own") byId("own-output").innerHTML = result.report;
      else this.#show(receipt.report, result);
      showPanel(mode === "own" ? "own-panel" : "result-panel");
      if (mode !== "own") byId("result-panel").scrollTop = 0;
    } catch (error) {
      complain(error);
    }
    this.#setBusy(false);
  }

  // The last result, when the page opens.
  async resume(url) {
    const result = await this.#poll(url, (each) => each.done);
    if (!this.#following) this.#markError(result), this.#show(url, result);
  }

  async #show(url, result) {
    this.#following = url;
    for (const part of ["report", "status", "history"]) byId(part).innerHTML = result[part];
    byId("passed").innerHTML = result.has_passed ? result.passed : "";
    if (!result.explaining) return;
    const isOver = (each) => !each.explaining || this.#following !== url;
    const explained = await this.#poll(url, isOver, 150).catch(() => result);
    if (this.#following === url) byId("report").innerHTML = explained.report;
  }

  async #poll(url, isReady, delay = 40) {
    for (; ; delay = Math.min(delay * 1.4, 3000)) {
      const result = await ask(url).catch((error) => {
        if (error instanceof Refusal && !(error.status >= 500)) throw error;
        return null; // it is stored, and will be graded when the server is back
      });
      if (result && isReady(result)) return result;
      await pause(Math.max(delay, queueTime(result ?? {})));
    }
  }

  // Only while the editor still holds the code that the line number is about.
  #markError(result) {
    const linesOf = (code) => code.trimEnd().split("\n").map((line) => line.trimEnd()).join("\n");
    this.#editor.markError(linesOf(result.code) === linesOf(this.#editor.get().code) ? result.line : null);
  }

  #setBusy(state) {
    this.#isBusy = state;
    for (const button of all("#submit, #samples, #run-own")) button.ariaDisabled = state;
  }
}
