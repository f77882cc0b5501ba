// Times that count down between the gateway's messages.
import {all, make} from "./dom.js";

const URGENT_SECONDS = 10;
const TICK_MS = 250;

let heardAt = 0;

// `seconds` are as of the last `startClocks`.
export function clock(seconds, runs = true) {
  return make("time", {role: "timer", "data-seconds": seconds, "data-runs": runs});
}

export function startClocks() {
  heardAt = performance.now();
}

export function showClocks() {
  const passed = (performance.now() - heardAt) / 1000;
  for (const element of all("time[data-seconds]")) {
    const runs = "runs" in element.dataset;
    const left = Math.max(0, Math.ceil(element.dataset.seconds - (runs ? passed : 0)));
    const text = asText(left);
    if (element.textContent !== text)
      element.textContent = text;
    element.classList.toggle("urgent", runs && left <= URGENT_SECONDS);
    // A button that holds a time may be pressed once that has passed.
    if (element.parentNode.matches("button"))
      [element.parentNode.disabled, element.hidden] = [left > 0, left === 0];
  }
}

function asText(seconds) {
  const two = number => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) {
    const days = {style: "unit", unit: "day", unitDisplay: "narrow"};
    return Math.floor(hours / 24).toLocaleString(document.documentElement.lang, days);
  }
  return `${hours ? `${hours}:${two(minutes % 60)}` : minutes}:${two(seconds % 60)}`;
}

setInterval(showClocks, TICK_MS);
