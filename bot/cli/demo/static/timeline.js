// The open channel's messages, redrawn so that nothing blinks or slips from under a thumb.

import { byId, el, icon } from "./dom.js";
import { drawMessage, isMine } from "./message.js";
import { preload } from "./pictures.js";
import { avatar, channel, me, messagesIn, state } from "./state.js";

const NEAR_PIXELS = 40;
const LONGEST_PRESS_MILLISECONDS = 1000;
const THUMB_RESTS_MILLISECONDS = 3000;

const [scroller, list, newer] = ["scroller", "messages", "newer"].map(byId);

let drawn = new Map(); // by message id: the message as it was, and its element
let drawnFor = null; // a person and a channel
let wanted = null; // the id of a message to jump to
let thumb = null; // the control that was pressed last
let catchUp = null; // a timer, while a resting thumb keeps the view from following the end
let release = null; // resolves once the finger is up
let [isStale, isDrawing, isAtEnd] = [false, false, true];

export async function showMessages(jumpTo) {
  wanted = jumpTo ?? wanted;
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      const [place, messages] = [whereNow(), messagesIn(state.channelId)];
      await preload(messages);
      await release;
      if (place === whereNow()) draw(place, messages);
    }
  } finally {
    isDrawing = false;
  }
}

const whereNow = () => `${state.server.me} ${state.channelId}`;

function scrollToEnd() {
  stopCatchingUp();
  list.style.removeProperty("--slack");
  scroller.scrollTop = scroller.scrollHeight;
}

function stopCatchingUp() {
  clearTimeout(catchUp);
  catchUp = null;
}

function catchUpLater() {
  stopCatchingUp();
  catchUp = setTimeout(scrollToEnd, thumb.at + THUMB_RESTS_MILLISECONDS - Date.now());
}

function draw(place, messages) {
  const hasMoved = place !== drawnFor;
  if (hasMoved) {
    [drawn, drawnFor, thumb] = [new Map(), place, null];
    list.replaceChildren(welcome());
  }
  const arrived = messages.filter((message) => !drawn.has(message.id));
  const [wasAtEnd, keepThumb, keepView] = [isAtEnd || catchUp, holdThumb(), holdView()];
  replace(messages);
  if (hasMoved || arrived.some(isMine)) scrollToEnd();
  else if (!keepThumb?.()) (wasAtEnd ? scrollToEnd : keepView)();
  else if (wasAtEnd) catchUpLater();
  if (wanted) jump();
  if (arrived.length) newer.hidden = false;
  noteScroll();
}

function replace(messages) {
  const before = drawn;
  drawn = new Map();
  let previous = list.firstChild;
  for (const message of messages) {
    const old = before.get(message.id);
    const focused = controls(old?.node).indexOf(document.activeElement);
    const node = old?.message === message ? old.node : drawMessage(message);
    const failure = old?.node.querySelector(".failed");
    if (failure) node.querySelector(".body").append(failure);
    if (!old) previous.after(node);
    else if (node !== old.node) old.node.replaceWith(node);
    controls(node)[focused]?.focus({ preventScroll: true });
    drawn.set(message.id, { message, node });
    previous = node;
  }
  for (const [id, { node }] of before) if (!drawn.has(id)) node.remove();
}

const rows = (node) => [...(node?.querySelectorAll(".row") ?? [])];
const controls = (node) => [...(node?.querySelectorAll(".button, .select") ?? [])];

/** Returns a function that scrolls whatever `find` then gives back to where it is now. */
function hold(find) {
  const top = () => find()?.getBoundingClientRect().top;
  const before = top();
  return () => {
    if (before === undefined || top() === undefined) return false;
    list.style.removeProperty("--slack");
    scroller.scrollTop += top() - before;
    if (top() - before >= 1) {
      list.style.setProperty("--slack", `${top() - before}px`);
      scroller.scrollTop += top() - before;
    }
    return true;
  };
}

/** The control itself is held still, or if it has gone, its row. */
function holdThumb() {
  if (!thumb || Date.now() - thumb.at > THUMB_RESTS_MILLISECONDS) return null;
  const { messageId, label, row } = thumb;
  const control = hold(() => controls(byId(messageId)).find((one) => one.textContent === label));
  const itsRow = hold(() => rows(byId(messageId))[row]);
  return () => control() || itsRow();
}

function holdView() {
  const { top } = scroller.getBoundingClientRect();
  const first = [...list.children].find((node) => node.getBoundingClientRect().bottom > top);
  return hold(() => byId(first?.id));
}

function jump() {
  const node = drawn.get(wanted)?.node;
  wanted = null;
  stopCatchingUp();
  node?.scrollIntoView({ block: "nearest" });
  node?.animate([{ background: "#5865f255" }, {}], 1500);
}

function welcome() {
  const { isDm, isGroup, parent, name } = channel();
  const about = isDm
    ? `Only ${me().name} sees this. Your hands arrive here, and you can play from here.`
    : isGroup
      ? "A group DM that the bot is not in. Type /play to open a table all the same."
      : "This is the real bot, in a simulated Discord. Type /play to compare the games and open a table.";
  const face = isDm ? avatar(state.server.bot.id) : icon(parent || isGroup ? "thread" : "channel");
  const title = isDm || isGroup || parent ? name : `Welcome to #${name}`;
  return el("div.welcome", {}, face, el("h2", {}, title), el("p", {}, about));
}

function noteScroll() {
  isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_PIXELS;
  if (isAtEnd) newer.hidden = true;
}

// A control that is replaced between the finger's going down and coming up would lose the click.
list.addEventListener("pointerdown", ({ target }) => {
  const control = target.closest(".button, .select");
  if (!control) return;
  const message = control.closest("article");
  const row = rows(message).indexOf(control.closest(".row"));
  thumb = { messageId: message.id, label: control.textContent, row, at: Date.now() };
  if (catchUp) catchUpLater();
  release = new Promise((resolve) => {
    const soon = () => setTimeout(resolve);
    for (const end of ["click", "pointercancel"]) addEventListener(end, soon, { once: true });
    setTimeout(resolve, LONGEST_PRESS_MILLISECONDS);
  });
});
scroller.addEventListener("scroll", noteScroll);
for (const name of ["wheel", "touchmove"]) {
  scroller.addEventListener(name, stopCatchingUp, { passive: true });
}
newer.onclick = scrollToEnd;
new ResizeObserver(() => isAtEnd && scrollToEnd()).observe(scroller);
