// What this tab's person can see, kept in step with the server.

import { el, emoji } from "./dom.js";

const RETRY_MILLISECONDS = 2000;

export const state = { server: null, messages: new Map(), channelId: null };

/** Tells of "news" (with the messages that arrived), "offline", "move" (with a message id)
 * and "type" (with a line for the message box). */
export const events = new EventTarget();
const tell = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const beginTyping = (line) => tell("type", line);

const find = (things, id) => things.find((thing) => thing.id === id);
export const channel = (id = state.channelId) => find(state.server.channels, id);
export const person = (id) => find([...state.server.people, state.server.bot], id);
export const role = (id) => find(state.server.roles, id);
export const me = () => person(state.server.me);
export const myDm = () => state.server.channels.find((one) => one.isDm);

export function messagesIn(channelId) {
  const messages = [...state.messages.values()].filter((one) => one.channel_id === channelId);
  return messages.sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1));
}

export function avatar(id) {
  const number = state.server.people.findIndex((one) => one.id === id);
  if (number < 0) return el("span.avatar.bot", { "aria-hidden": true }, emoji("🃏"));
  const node = el("span.avatar", { "aria-hidden": true }, person(id).name[0]);
  node.style.background = `hsl(${(235 + number * 137) % 360} 52% 44%)`;
  return node;
}

let socket;

/** The name is in the address, so each tab is its own person, even after a reload. */
export function become(name) {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const query = name ? `?as=${encodeURIComponent(name)}` : "";
  history.replaceState(null, "", `/${query}${location.hash}`);
  let isFirst = true;
  socket = new WebSocket(`ws://${location.host}/news${query}`);
  socket.onmessage = ({ data }) => {
    hear(JSON.parse(data), isFirst);
    isFirst = false;
  };
  socket.onclose = ({ target }) => {
    tell("offline");
    setTimeout(() => socket === target && become(name), RETRY_MILLISECONDS);
  };
}

function hear({ server, changed, gone }, isFirst) {
  const wasInDm = state.server && channel().isDm;
  if (isFirst) state.messages.clear();
  const arrived = changed.filter((message) => !isFirst && !state.messages.has(message.id));
  state.server = server;
  for (const id of gone) state.messages.delete(id);
  for (const message of changed) state.messages.set(message.id, message);
  state.channelId ??= location.hash.slice(1);
  if (!channel()) goTo(wasInDm ? myDm().id : server.home);
  tell("news", arrived);
}

export function goTo(channelId, messageId) {
  if (!channel(channelId)) return;
  const isStep = channel() && channelId !== state.channelId && location.hash !== `#${channelId}`;
  history[isStep ? "pushState" : "replaceState"](null, "", `#${channelId}`);
  state.channelId = channelId;
  tell("move", messageId);
}

addEventListener("popstate", () => state.server && goTo(location.hash.slice(1)));

/** Resolves to the server's answer, which has a `mistake` if the deed came to nothing. */
export async function act(deed) {
  const body = JSON.stringify({ person: state.server.me, channel: state.channelId, ...deed });
  try {
    return await (await fetch("/do", { method: "POST", body })).json();
  } catch {
    return { mistake: "The demo did not answer. Is it still running?" };
  }
}
