// All that is around the messages: the channels, the people to be, and what is unread.

import "./composer.js";
import { badge, byId, el, emoji, fill, icon, openDialog } from "./dom.js";
import { showEvent } from "./markdown.js";
import { showMembers } from "./members.js";
import { act, avatar, become, beginTyping, channel, events, goTo, me, messagesIn, myDm, state } from "./state.js";
import { showMessages } from "./timeline.js";

const NOTICE_MILLISECONDS = 8000;

let framed; // what the frame was last drawn from
let noticeTimer;

const symbol = (place) =>
  place.isDm ? avatar(state.server.bot.id) : icon(place.parent || place.isGroup ? "thread" : "channel");
const pings = (places) => places.reduce((sum, place) => sum + place.pings, 0);

function drawFrame() {
  const facts = JSON.stringify([state.server, state.channelId]);
  if (facts === framed) return;
  framed = facts;
  const [here, dm] = [channel(), myDm()];
  const elsewhere = state.server.channels.filter((place) => place !== here);
  fill(byId("title"), symbol(here), el("span", {}, here.name));
  fill(byId("menu"), icon("menu"), badge(pings(elsewhere.filter((place) => place !== dm))));
  fill(byId("inbox"), icon("inbox"), badge(dm.pings)).hidden = here === dm;
  fill(byId("me"), avatar(me().id), el("span", {}, me().name), icon("down"));
  fill(byId("places"), places());
  fill(byId("people"), el("h3", {}, "Play as"), people());
  document.title = `${pings(elsewhere) ? `(${pings(elsewhere)}) ` : ""}${me().name} · Card Night`;
}

function places() {
  const { name, channels, events: planned } = state.server;
  const withThreads = (parent) => [parent, ...channels.filter((one) => one.parent === parent.id)];
  const eventRow = (event) =>
    el("button.place", { onclick: () => showEvent(event.id) }, icon("event"), el("span", {}, event.name));
  return [
    el("h2", {}, name),
    el("button.place", { onclick: chooseGame }, emoji("🃏"), el("span", {}, "Choose a game")),
    el("button.place", { onclick: chooseMember }, emoji("👥"), el("span", {}, "Members")),
    planned.length > 0 && [el("h3", {}, "Events"), planned.map(eventRow)],
    el("h3", {}, "Direct messages"),
    channels.filter((one) => one.isDm || one.isGroup).map(placeRow),
    el("h3", {}, "Text channels"),
    channels.filter((one) => !one.isDm && !one.isGroup && !one.parent).flatMap(withThreads).map(placeRow),
  ];
}

function chooseGame() {
  openDrawer(false);
  beginTyping("/play ");
}

function chooseMember() {
  openDrawer(false);
  showMembers();
}

function placeRow(place) {
  const isHere = place.id === state.channelId;
  return el(
    `button.place.${place.parent ? "thread" : ""}.${place.unread ? "unread" : ""}`,
    { "aria-current": isHere, onclick: () => goTo(place.id) },
    symbol(place),
    el("span", {}, place.name),
    !isHere && badge(place.pings),
  );
}

function people() {
  const row = ({ id, name, isManager, unread }) => {
    const onclick = () => {
      document.querySelector("dialog")?.close();
      byId("notice").hidden = true;
      become(name);
    };
    const label = el("span", {}, name, isManager && el("small", {}, "Manages the server"));
    const properties = { "aria-current": id === me().id, onclick };
    return el("button.place", properties, avatar(id), label, badge(unread));
  };
  const hint = el("small.hint", {}, "Each tab can be someone else.");
  return el("div.entries", {}, state.server.people.map(row), hint, language());
}

/** Stands in for the language in this person's Discord settings. */
function language() {
  const named = (locale) => new Intl.DisplayNames(locale, { type: "language" }).of(locale);
  const row = (locale) => {
    const onclick = () => {
      document.querySelector("dialog")?.close();
      act({ do: "speak", text: locale });
    };
    const properties = { "aria-current": locale === state.server.locale, lang: locale, onclick };
    return el("button.place", properties, el("span", {}, named(locale)));
  };
  const onclick = () => {
    document.querySelector("dialog")?.close();
    openDialog(`${me().name}'s language`, el("div.entries", {}, state.server.locales.map(row)));
  };
  const label = el("span", {}, named(state.server.locale), el("small", {}, "Discord's language"));
  return el("button.place", { onclick }, label, icon("down"));
}

function openDrawer(isOpen) {
  document.body.classList.toggle("drawer", isOpen);
  byId("menu").ariaExpanded = String(isOpen);
}

/** Stands in for a phone's notification. */
function notify(message) {
  const place = channel(message.channel_id);
  if (place === channel() || message.author.id === me().id) return;
  if (!place.isDm && !message.pingsMe) return;
  const what = place.isDm ? "Sent you a direct message" : `Mentioned you in ${place.isGroup ? "" : "#"}${place.name}`;
  const text = el("span", {}, el("b", {}, message.author.username), el("small", {}, what));
  const notice = fill(byId("notice"), avatar(message.author.id), text, el("b.open", {}, "Open"));
  notice.hidden = false;
  notice.onclick = () => goTo(place.id, message.id);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MILLISECONDS);
}

function markRead() {
  if (document.hidden || !state.server || !channel().unread) return;
  act({ do: "read", target: messagesIn(state.channelId).at(-1).id });
}

function refresh(jumpTo) {
  drawFrame();
  showMessages(jumpTo);
  markRead();
}

events.addEventListener("news", ({ detail: arrived }) => {
  byId("offline").hidden = true;
  arrived.forEach(notify);
  refresh();
});
events.addEventListener("move", ({ detail: messageId }) => {
  byId("notice").hidden = true;
  openDrawer(false);
  refresh(messageId);
});
events.addEventListener("offline", () => (byId("offline").hidden = false));
document.addEventListener("visibilitychange", markRead);
byId("menu").onclick = () => openDrawer(true);
byId("shade").onclick = () => openDrawer(false);
byId("inbox").onclick = () => goTo(myDm().id);
byId("me").onclick = () => openDialog("Play as", people());

become(new URLSearchParams(location.search).get("as"));
