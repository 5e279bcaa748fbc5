// What every page of the classroom shares.
"use strict";

const REFRESH_MS = 5000;
const ASK_THE_CLOCK_MS = 30000;
const FORM_OVERHEAD_BYTES = 10000;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

// A form is sent once, however often its button is pressed. The server sees to that too.
let isLeaving = false;
addEventListener("pageshow", () => (isLeaving = false));
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || "downloads" in event.target.dataset) return;
  if (isLeaving) return event.preventDefault();
  isLeaving = true;
  setTimeout(() => (isLeaving = false), 3000); // in case they stop it, or it fails
});

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-prints]")) print();
  if (event.target.closest("[data-ends-registration]")) {
    (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  }
  if (event.target.closest("[data-back]") && history.length > 1) {
    event.preventDefault();
    history.back();
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.form) {
    const { maxBytes, tooLarge } = document.body.dataset;
    const bytes = [...target.files].reduce((sum, file) => sum + file.size, FORM_OVERHEAD_BYTES);
    target.setCustomValidity(bytes > maxBytes ? tooLarge : "");
    target.reportValidity();
  }
  if ("setsAll" in target.dataset) {
    for (const select of all("select[name]", target.closest("details"))) {
      if ([...select.options].some((each) => each.value === target.value)) select.value = target.value;
    }
  }
});

all("form[data-sends-itself]").forEach((form) => form.requestSubmit());

for (const select of all("[data-guess-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

// Homework's dates, from now for a week, would start a new exam at once.
for (const form of all("form[data-exam-day]")) {
  const dates = [form.opens_at, form.due_at];
  const suggested = {
    homework: dates.map((input) => input.value),
    exam: ["09:00", "11:00"].map((time) => `${form.dataset.examDay}T${time}`),
  };
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "kind") return;
    dates.forEach((input, n) => {
      const isUntouched = Object.values(suggested).some((each) => each[n] === input.value);
      if (isUntouched) input.value = suggested[target.value][n];
    });
  });
}

// The marking form: the criteria add up to the score, and nothing typed is lost unasked.
for (const form of all("form[data-warn-unsaved]")) {
  const criteria = all("[name^=criterion]", form);
  const score = form.manual_score;
  let isChanged = false;
  form.addEventListener("input", ({ target }) => {
    isChanged = true;
    if (criteria.includes(target) && criteria.some((each) => each.value)) {
      score.value = +criteria.reduce((sum, each) => sum + +each.value, 0).toFixed(2);
    }
  });
  form.addEventListener("submit", (event) => {
    const isCleared = score.defaultValue && ![score, ...criteria].some((each) => each.value);
    if (isCleared && !confirm(score.parentElement.dataset.cleared)) event.preventDefault();
    else isChanged = false;
  });
  addEventListener("beforeunload", (event) => isChanged && event.preventDefault());
  if (matchMedia("(pointer: fine)").matches) (criteria[0] ?? score).focus({ preventScroll: true });
}

// Elements with `data-live` and an id follow the server, for as long as it marks any so.
async function keepFresh() {
  const shown = new Map(all("[data-live]").map((each) => [each, each.innerHTML]));
  while (all("[data-live]").length) {
    const start = performance.now();
    const page = document.hidden ? null : await fetchPage();
    for (const [element, html] of shown) {
      const fresh = page?.getElementById(element.id);
      if (fresh && fresh.innerHTML !== html) {
        shown.set(element, (element.innerHTML = fresh.innerHTML));
        element.dispatchEvent(new Event("refreshed", { bubbles: true }));
      }
      if (fresh && !("live" in fresh.dataset)) delete element.dataset.live;
    }
    await pause(Math.max(REFRESH_MS, 10 * (performance.now() - start))); // spare a busy server
  }
}

async function fetchPage() {
  const asked = fetch(location.href, { headers: { "X-Refresh": "yes" } });
  const text = await asked.then((reply) => reply.text()).catch(() => "");
  return new DOMParser().parseFromString(text, "text/html");
}

setTimeout(keepFresh, 2000);

// An exam's countdown. It goes to the exam's page when the server says that the phase is over.
function countDown(element) {
  const { clock, phase, then } = element.dataset;
  let ends = Date.now() + 1000 * element.dataset.seconds;
  let asked = Date.now();
  let spread = Math.random() * 1500; // so that a whole class does not ask at one moment

  async function askTheServer() {
    asked = Date.now();
    const now = await fetch(clock).then((reply) => reply.json()).catch(() => null);
    if (now?.phase === phase) ends = Date.now() + 1000 * now.seconds;
    else if (now?.phase) {
      dispatchEvent(new Event("exam-moved-on"));
      location.assign(then);
    }
  }

  function tick() {
    const left = Math.max(Math.ceil((ends - Date.now()) / 1000), 0);
    const days = Math.floor(left / 86400);
    const time = new Date(left * 1000).toISOString().slice(11, 19);
    element.querySelector("b").textContent = days ? `${days}d ${time}` : time;
    element.classList.toggle("soon", phase === "working" && left <= 300);
    if (left > 0 && left <= 3) dispatchEvent(new Event("last-seconds"));
    const wait = Date.now() > ends + spread ? 2000 : ASK_THE_CLOCK_MS;
    if (Math.abs(Date.now() - asked) > wait) askTheServer();
  }

  tick();
  setInterval(tick, 500);
}

all(".countdown").forEach(countDown);
