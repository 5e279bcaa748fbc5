// The page's layout: panes that can be dragged, tabs in the lower one, and on a phone, one at a time.

import { byId } from "./page.js";

const desk = byId("main");
const KEY_STEPS = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 };

for (const splitter of all(".splitter")) {
  const name = splitter.dataset.sets;
  const isUpright = splitter.ariaOrientation === "vertical";
  const [axis, start, length] = isUpright ? ["clientX", "left", "width"] : ["clientY", "top", "height"];
  let percent = parseFloat(getComputedStyle(desk).getPropertyValue(name));

  function resize(wanted) {
    splitter.ariaValueNow = percent = Math.round(Math.min(Math.max(wanted, 15), 85) * 10) / 10;
    desk.style.setProperty(name, `${percent}%`);
    try {
      localStorage.setItem(`blockgrade:pane:${name}`, percent);
    } catch {} // then it is only not remembered
  }

  splitter.onpointerdown = (event) => (splitter.setPointerCapture(event.pointerId), event.preventDefault());
  splitter.onpointermove = (event) => {
    const whole = splitter.parentElement.getBoundingClientRect();
    if (splitter.hasPointerCapture(event.pointerId)) resize((100 * (event[axis] - whole[start])) / whole[length]);
  };
  splitter.onkeydown = ({ key }) => (key in KEY_STEPS ? resize(percent + KEY_STEPS[key]) : undefined);
  const [remembered] = storedKeys(`blockgrade:pane:${name}`);
  resize(remembered ? +localStorage[remembered] || percent : percent);
}

// On a phone: "task", "code" or "result".
export function showView(name) {
  desk.dataset.view = name;
  for (const tab of all(".views [role=tab]")) tab.ariaSelected = tab.dataset.view === name;
}

export function showPanel(id) {
  for (const tab of all(".outcome [role=tab]")) {
    const panel = byId(tab.getAttribute("aria-controls"));
    panel.hidden = panel.id !== id;
    tab.ariaSelected = !panel.hidden;
  }
  byId(id).dispatchEvent(new Event("shown"));
  showView("result");
}

for (const tab of all(".views [role=tab]")) tab.onclick = () => showView(tab.dataset.view);
for (const tab of all(".outcome [role=tab]")) tab.onclick = () => showPanel(tab.getAttribute("aria-controls"));
showView("task");
