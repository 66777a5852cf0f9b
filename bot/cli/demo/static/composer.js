// The message box, with its suggestions. The server reads commands, and says what is wrong.

import { byId, el, fill, icon } from "./dom.js";
import { openForm } from "./forms.js";
import { act, channel, events, state } from "./state.js";

const [line, list, mistake] = ["line", "suggestions", "mistake"].map(byId);

let offers = [];
let highlighted = -1;
let asked = 0; // so that a late answer cannot replace a newer one

function offer(suggestions, at = -1) {
  [offers, highlighted] = [suggestions, at];
  const rows = offers.map((one, index) =>
    el(
      "div.entry",
      { role: "option", "aria-selected": index === at, onclick: () => type(one.line) },
      el("span", {}, one.label, one.about && el("small", {}, one.about)),
    ),
  );
  fill(list, rows).hidden = !rows.length;
  line.ariaExpanded = String(!list.hidden);
  rows[Math.max(at, 0)]?.scrollIntoView({ block: "nearest" });
}

function closeOffers() {
  asked += 1;
  offer([]);
}

async function suggest() {
  mistake.hidden = true;
  if (!line.value.trimStart().startsWith("/")) return closeOffers();
  const mine = ++asked;
  const { suggestions = [] } = await act({ do: "suggest", text: line.value });
  if (mine === asked) offer(suggestions);
}

function type(text) {
  line.value = text;
  line.focus();
  line.scrollLeft = line.scrollWidth;
  suggest();
}

async function send(event) {
  event.preventDefault();
  const [text, channelId] = [line.value, state.channelId];
  if (!text.trim()) return;
  line.value = "";
  closeOffers();
  const answer = await act({ do: "type", text });
  if (answer.form) openForm(answer.form, channelId);
  if (answer.mistake) line.value ||= text;
  fill(mistake, answer.mistake).hidden = !answer.mistake;
}

line.onkeydown = (event) => {
  const { key, shiftKey } = event;
  if (!offers.length || event.isComposing) return;
  if (key === "ArrowDown") offer(offers, (highlighted + 1) % offers.length);
  else if (key === "ArrowUp") offer(offers, (highlighted > 0 ? highlighted : offers.length) - 1);
  else if (key === "Tab" && !shiftKey) type(offers[Math.max(highlighted, 0)].line);
  else if (key === "Enter" && highlighted >= 0) type(offers[highlighted].line);
  else if (key === "Escape") closeOffers();
  else return;
  event.preventDefault();
};
line.oninput = suggest;
line.onblur = closeOffers;
byId("slash").onclick = () => type(line.value.startsWith("/") ? line.value : "/");
byId("composer").onsubmit = send;
byId("composer").onmousedown = (event) => {
  if (event.target !== line) event.preventDefault(); // a phone's keyboard stays up
};
byId("send").append(icon("send"));

for (const name of ["news", "move"]) {
  events.addEventListener(name, () => {
    line.placeholder = `Message ${channel().isDm ? "@" : channel().isGroup ? "" : "#"}${channel().name}`;
  });
}
events.addEventListener("type", ({ detail }) => type(detail));
addEventListener("pointerdown", () => (mistake.hidden = true));
