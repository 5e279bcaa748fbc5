// Asking the server, and logging in again without leaving the page.

import { byId, data, say, urls, words } from "./page.js";

const { account } = document.body.dataset;
const KEEPALIVE_CHARS = 15000; // a browser takes 64 kB, for a request that outlives its page
let { csrf } = data;

// The server's own answer. Any other error means that there was no answer.
export class Refusal extends Error {}

export const complain = (error) => say(error instanceof Refusal ? error.message : words.offline);

async function send(url, fields, headers) {
  const options = { headers: { "X-CSRFToken": csrf, ...headers } };
  if (!fields?.file) options.signal = AbortSignal.timeout(2 * PATIENCE_MS);
  if (fields) {
    options.method = "POST";
    options.body = new FormData();
    Object.entries(fields).forEach(([name, value]) => options.body.append(name, value));
    options.keepalive = document.hidden && JSON.stringify(fields).length < KEEPALIVE_CHARS;
  }
  const reply = await fetch(url, options);
  if (!reply.headers.get("Content-Type")?.includes("json")) {
    if (reply.status === 413) throw new Refusal(words.tooLarge);
    if (reply.redirected) throw new Refusal(words.loggedOut);
    throw new Error(reply.statusText);
  }
  const answer = await reply.json();
  if (answer.error) throw Object.assign(new Refusal(answer.error), { status: reply.status });
  return answer;
}

// Sends the fields, if there are any. Unless it is `quiet`, it offers to log in when that is needed.
export async function ask(url, fields, quiet = false) {
  const sendAsUs = () => send(url, fields, { "X-Account": account });
  try {
    return await sendAsUs();
  } catch (error) {
    if (error.status !== 401) throw error;
    if ((await isLoggedIn()) || (!quiet && (await logIn()))) return sendAsUs();
    throw Object.assign(new Refusal(words.loggedOut), { status: 401 });
  }
}

// They may have logged in again in another tab.
async function isLoggedIn() {
  const session = await send(urls.session);
  csrf = session.csrf;
  return session.account === account;
}

const dialog = byId("login");
const form = dialog.querySelector("form");
let asking;

function logIn() {
  asking ??= new Promise((resolve) => {
    dialog.returnValue = "";
    dialog.showModal();
    dialog.onclose = () => {
      asking = form.password.value = null;
      resolve(dialog.returnValue === "in");
    };
  });
  return asking;
}

form.querySelector("[data-closes]").onclick = () => dialog.close();
form.onsubmit = async (event) => {
  event.preventDefault();
  try {
    await isLoggedIn();
    await send(urls.login, Object.fromEntries(new FormData(form)));
    if (!(await isLoggedIn())) throw new Refusal(words.loggedOut);
    dialog.close("in");
  } catch (error) {
    form.querySelector(".error").textContent = error instanceof Refusal ? error.message : words.offline;
  }
};
