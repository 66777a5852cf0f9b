// Timestamps in the reader's own zone. The relative ones keep counting.

import { el } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const SECONDS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const relative = new Intl.RelativeTimeFormat("en");

export function timestamp(milliseconds, style = "f") {
  const moment = new Date(milliseconds);
  const dateTime = moment.toISOString();
  if (style === "R") return el("time.relative", { dateTime }, fromNow(moment));
  return el("time", { dateTime }, moment.toLocaleString(undefined, STYLES[style]));
}

function fromNow(moment) {
  const seconds = (moment - Date.now()) / 1000;
  const unit = Object.keys(SECONDS).find((one) => Math.abs(seconds) >= SECONDS[one]) ?? "second";
  return relative.format(Math.round(seconds / SECONDS[unit]), unit);
}

setInterval(() => {
  for (const node of document.querySelectorAll("time.relative")) {
    const text = fromNow(new Date(node.dateTime));
    if (node.textContent !== text) node.textContent = text;
  }
}, 1000);
