// What every page of the classroom shares.
"use strict";

const REFRESH_MS = 5000;

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

for (const select of document.querySelectorAll("[data-guess-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

async function keepFresh(live) {
  let shown = live.innerHTML;
  for (;;) {
    await new Promise((wake) => setTimeout(wake, REFRESH_MS));
    if (document.hidden) continue;
    const text = await fetch(location.href).then((reply) => reply.text(), () => "");
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("live");
    if (fresh && fresh.innerHTML !== shown) live.innerHTML = shown = fresh.innerHTML;
  }
}

document.querySelectorAll("#live").forEach(keepFresh);
