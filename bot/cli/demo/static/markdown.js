// Discord's own dialect of markdown, with its mentions, timestamps and emoji.

import { el, emoji, openDialog } from "./dom.js";
import { opensMember } from "./members.js";
import { beginTyping, channel, goTo, person, role, state } from "./state.js";
import { timestamp } from "./time.js";

const PICTURE = String.raw`(?:\p{Extended_Pictographic}\uFE0F|\p{Emoji_Presentation})\p{Emoji_Modifier}?`;
const EMOJI = String.raw`\p{RI}{2}|[\d#*]\uFE0F\u20E3|${PICTURE}(?:\u200D\p{Extended_Pictographic}\uFE0F?)*`;

const wrap = (selector) => (match) => el(selector, {}, inline(match[1]));
const mention = (text, properties = {}) => el("span.mention", properties, text);
const channelName = (id) => `${channel(id)?.isDm ? "@" : "#"}${channel(id)?.name ?? "unknown"}`;

// The first rule that matches at a position wins.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/, (match) => match[1]],
  [/(``?)(.+?)\1/, (match) => el("code", {}, match[2])],
  [/<@!?(\d+)>/, (match) => mention(`@${person(match[1])?.name ?? "unknown-user"}`, opensMember(match[1]))],
  [/<@&(\d+)>/, (match) => mention(`@${role(match[1])?.name.replace("@", "") ?? "unknown-role"}`)],
  [/<#(\d+)>/, (match) => placeLink(match[1])],
  [/<(\/[^:<>]+):\d+>/, (match) => commandLink(match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, (match) => timestamp(match[1] * 1000, match[2])],
  [/<a?(:\w+:)\d+>/, (match) => match[1]],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/, (m) => link(m[2], inline(m[1]))],
  [/<(https?:\/\/[^\s>]+)>/, (match) => link(match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/, (match) => link(match[0])],
  [new RegExp(EMOJI, "u"), (match) => emoji(match[0])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)\*(?!\*)/, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/, wrap("em")],
  [/~~(.+?)~~/, wrap("s")],
  [/\|\|(.+?)\|\|/, (match) => el("span.spoiler", { tabIndex: 0 }, inline(match[1]))],
].map(([pattern, build]) => [new RegExp(pattern.source, "uy"), build]);

const LINES = [
  [/^(#{1,3}) +(.+)/, (match) => el(`h${match[1].length + 1}`, {}, inline(match[2]))],
  [/^-# +(.+)/, wrap("small")],
  [/^> (.*)/, (match) => el("blockquote", {}, line(match[1]))],
  [/^ *[-*] +(.+)/, wrap("div.bullet")],
  [/^(.*)/s, wrap("div.line")],
];

export function markdown(text) {
  // Every second part is the inside of a block of code.
  const parts = text.trim().split(/\n?(?<!\\)```(?:[\w-]*\n)?([^]*?)\n?```\n?/);
  const blocks = parts.map((part, at) => (at % 2 ? el("pre", {}, part) : part && lines(part)));
  return el("div.text", {}, blocks);
}

function lines(text) {
  const quoted = text.replace(/^>>> ([^]*)/m, (_, rest) => rest.replace(/^/gm, "> "));
  return quoted.split("\n").map(line);
}

function line(text) {
  const [pattern, build] = LINES.find(([one]) => one.test(text));
  return build(text.match(pattern));
}

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    const [node, length] = piece(text, at);
    if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes.push(nodes.pop() + node);
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

function piece(text, at) {
  for (const [pattern, build] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [build(match), match[0].length];
  }
  const character = String.fromCodePoint(text.codePointAt(at));
  return [character, character.length];
}

/** A button's label has no markdown, but may have emoji. */
export function withEmoji(text) {
  return text.split(new RegExp(`(${EMOJI})`, "u")).map((part, at) => (at % 2 ? emoji(part) : part));
}

/** As in Discord, it puts the command in the message box, and does not send it. */
function commandLink(name) {
  const onclick = (event) => {
    event.preventDefault();
    beginTyping(`${name} `);
  };
  return el("a.mention", { href: "#", onclick }, name);
}

export function placeLink(channelId, messageId, label) {
  const onclick = (event) => {
    event.preventDefault();
    goTo(channelId, messageId);
  };
  const name = channelName(channelId) + (messageId ? " › message" : "");
  return el(label ? "a" : "a.mention", { href: `#${channelId}`, onclick }, label ?? name);
}

/** A link to Discord leads to the same place in the demo. */
export function link(url, label) {
  const [, kind, first, second] =
    url.match(/^https:\/\/discord(?:app)?\.com\/(channels|events)\/[@\w]+\/(\d+)(?:\/(\d+))?/) ?? [];
  if (kind === "channels") return placeLink(first, second, label);
  if (kind === "events") {
    const onclick = (event) => {
      event.preventDefault();
      showEvent(first);
    };
    return el("a", { href: "#", onclick }, label ?? url);
  }
  const href = /^https?:\/\//.test(url) ? url : null;
  return el("a", { href, target: "_blank", rel: "noreferrer" }, label ?? url);
}

export function showEvent(id) {
  const event = state.server.events.find((one) => one.id === id);
  if (!event) return openDialog("This event is over");
  const start = timestamp(Date.parse(event.scheduled_start_time), "F");
  return openDialog(event.name, el("p", {}, start), markdown(event.description ?? ""));
}
