// A quiz's form, in the place of the code editor. Its draft is the file that would answer it.

import { byId } from "./page.js";

export class Quiz {
  onChange = () => {};
  #questions = all("fieldset", byId("quiz"));

  constructor() {
    byId("quiz").onchange = () => this.onChange();
  }

  get() {
    const code = this.#questions.map((each) => `${each.name} = "${this.#letters(each)}"\n`).join("");
    return { code: code === this.#asLoaded ? this.#loaded : code, files: {} };
  }

  // Until a choice changes, the draft stays the very text that was loaded, such as the stub.
  #loaded;
  #asLoaded;

  set({ code }) {
    for (const question of this.#questions) {
      const answer = new RegExp(`^${question.name}\\s*=([^#\\n]*)`, "m").exec(code)?.[1] ?? "";
      for (const input of question.elements) input.checked = answer.toUpperCase().includes(input.value);
    }
    this.#asLoaded = null;
    this.#asLoaded = this.get().code;
    this.#loaded = code;
    this.onChange();
  }

  get firstUnanswered() {
    return this.#questions.find((each) => !this.#letters(each));
  }

  markError() {}

  #letters = (question) => all(":checked", question).map((input) => input.value).join("");
}
