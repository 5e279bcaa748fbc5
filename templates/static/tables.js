// Sorting, searching and ticking in the staff's tables. All of it outlasts a refresh of the rows.
"use strict";

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function valueIn(cell) {
  const text = (cell.querySelector("a > span") ?? cell).textContent.trim();
  if (!cell.classList.contains("n")) return text;
  return Number.isNaN(parseFloat(text)) ? -1 : parseFloat(text);
}

for (const table of all("table[data-sortable]")) {
  const [body] = table.tBodies;
  const search = document.querySelector(`[data-searches="${table.id}"]`);
  let sorted = null; // the heading

  function arrange() {
    const wanted = search.value.toLowerCase().split(/\s+/);
    for (const row of body.rows) {
      row.hidden = !wanted.every((word) => row.dataset.words.toLowerCase().includes(word));
    }
    if (!sorted) return;
    const sign = sorted.ariaSort === "ascending" ? 1 : -1;
    const keyed = [...body.rows].map((row) => [valueIn(row.cells[sorted.cellIndex]), row]);
    keyed.sort(([a], [b]) => sign * (typeof a === "number" ? a - b : collator.compare(a, b)));
    body.append(...keyed.map(([, row]) => row));
  }

  for (const heading of all("thead th", table)) {
    const button = document.createElement("button");
    button.type = "button";
    button.append(...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const order = heading.ariaSort === "ascending" ? "descending" : "ascending";
      sorted?.removeAttribute("aria-sort");
      (sorted = heading).ariaSort = order;
      arrange();
    };
  }
  search.oninput = arrange;
  search.onkeydown = (event) => event.key !== "Enter"; // which would send the form around it
  table.addEventListener("refreshed", arrange);
}

// "Everyone" means the students that the search shows.
for (const box of all("[data-ticks-all]")) {
  box.onchange = () => {
    for (const each of all("[name=member]", box.closest("table"))) {
      const row = each.closest("tr");
      each.checked = box.checked && !row.hidden && !("staff" in row.dataset);
    }
  };
}
