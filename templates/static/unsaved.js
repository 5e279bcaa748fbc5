// Code that a level's page left in this browser, because the server did not have it yet.
// Any other page sends it on. Labs share their computers, so logging out removes what is left.
"use strict";

const OWN_CODE = `blockgrade:code:${document.body.dataset.account}:`;
const LAST_LOGOUT = "blockgrade:logout";
const PATIENCE_MS = 15000;

function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return []; // storage is turned off
  }
}

// Each copy is sent just as its tab would have sent it. On a conflict, the server keeps both.
async function sendUnsavedCode() {
  const csrf = document.querySelector("[name=csrfmiddlewaretoken]")?.value;
  const headers = { "X-CSRFToken": csrf, "X-Account": document.body.dataset.account };
  for (const key of storedKeys(OWN_CODE)) {
    const stored = localStorage[key];
    const { url, code, files, stamp, seen } = JSON.parse(stored);
    const body = new URLSearchParams({ code, files: JSON.stringify(files), stamp, seen, keep_last: "yes" });
    const options = { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE_MS) };
    const reply = await fetch(url, options).catch(() => null);
    const isKept = [200, 409].includes(reply?.status) && !reply.redirected;
    if (isKept && localStorage[key] === stored) localStorage.removeItem(key);
  }
}

const sending = document.getElementById("page-data") ? null : sendUnsavedCode();

// On an exam's page: what came too late.
for (const notice of document.querySelectorAll("[data-shows-unsaved]")) {
  sending.then(() => {
    const copies = storedKeys(OWN_CODE + location.pathname).map((key) => JSON.parse(localStorage[key]));
    notice.hidden = !copies.length;
    notice.querySelector("pre").textContent = copies.map((each) => each.code).join("\n\n");
  });
}

// Handing in and logging out wait for it.
for (const form of document.querySelectorAll("[data-asks-if-unsaved]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isLogout = "logsOut" in form.dataset;
    await sending;
    await sendUnsavedCode();
    const left = storedKeys(OWN_CODE + (isLogout ? "" : location.pathname.replace(/[^/]*$/, "")));
    if (left.length && !confirm(form.dataset.asksIfUnsaved)) return;
    if (isLogout) {
      dispatchEvent(new Event("logging-out"));
      left.forEach((key) => localStorage.removeItem(key));
      try {
        localStorage.setItem(LAST_LOGOUT, Date.now()); // which tells the other tabs
      } catch {} // then they have stored nothing either
    }
    form.submit();
  });
}
