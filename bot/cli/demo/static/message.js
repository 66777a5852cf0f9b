// One message, and every kind of component that it can hold.

import { el, icon } from "./dom.js";
import { openForm } from "./forms.js";
import { link, markdown, placeLink, withEmoji } from "./markdown.js";
import { opensMember } from "./members.js";
import { address, picture } from "./pictures.js";
import { SELECTS, emojiOf, select } from "./selects.js";
import { act, avatar, state } from "./state.js";
import { timestamp } from "./time.js";

const [EPHEMERAL, LOADING, COMPONENTS_V2] = [1 << 6, 1 << 7, 1 << 15];
const THREAD_CREATED = 18;
const FAILURE_MILLISECONDS = 6000;

const COMPONENTS = {
  1: (row, message) => el("div.row", {}, all(row.components, message)),
  2: button,
  9: ({ components, accessory }, message) =>
    el("div.section", {}, el("div", {}, all(components, message)), all([accessory], message)),
  10: ({ content }) => markdown(content),
  11: (thumbnail, message) => el("div.thumbnail", {}, media(thumbnail, message)),
  12: ({ items }, message) => el("div.gallery", {}, items.map((item) => media(item, message))),
  13: ({ file }, message) => download(attached(file, message)),
  14: ({ divider }) => el(divider === false ? "div.gap" : "hr"),
  17: ({ components, accent_color }, message) => box(accent_color, all(components, message)),
  ...Object.fromEntries(SELECTS.map((type) => [type, menu])),
};

const all = (components, message) => components.map((one) => COMPONENTS[one.type]?.(one, message));
const attached = ({ url }, message) => message.attachments.find((file) => file.url === url);
const media = (item, message) => picture(attached(item.media, message), item.description);

export function drawMessage(message) {
  if (message.isSystem) return systemLine(message);
  const isPrivate = message.flags & EPHEMERAL;
  const { author } = message;
  return el(
    `article.message.${isPrivate ? "private" : ""}.${message.pingsMe ? "ping" : ""}`,
    { id: `message-${message.id}` },
    commandLine(message),
    avatar(author.id),
    el(
      "div.byline",
      {},
      el("b", opensMember(author.id), author.username),
      author.bot && el("span.app", {}, "APP"),
      timestamp(Date.parse(message.timestamp), "t"),
    ),
    el("div.body", {}, body(message), isPrivate && privateLine(message)),
  );
}

function body(message) {
  if (message.flags & LOADING) return el("p.thinking", {}, `${message.author.username} is thinking…`);
  const loose = message.flags & COMPONENTS_V2 ? [] : message.attachments;
  return [
    message.content && markdown(message.content),
    loose.map((file) => (file.width ? picture(file, file.description) : download(file))),
    message.embeds.map(embed),
    all(message.components, message),
  ];
}

function commandLine({ interaction_metadata: cause }) {
  if (!cause?.name) return null;
  const name = /^[a-z]/.test(cause.name) ? `/${cause.name}` : cause.name; // a menu's has a capital
  const who = el("span", opensMember(cause.user.id), cause.user.username);
  return el("div.cause", {}, who, " used ", el("span.mention", {}, name));
}

function privateLine({ id, channel_id }) {
  const onclick = () => act({ do: "dismiss", channel: channel_id, target: id });
  const dismiss = el("button.plain", { onclick }, "Dismiss message");
  return el("small.only-you", {}, icon("eye"), " Only you can see this · ", dismiss);
}

function systemLine({ id, type, author, content, aboutChannel }) {
  const news = type === THREAD_CREATED ? ["started a thread: ", placeLink(aboutChannel)] : content;
  const text = el("span", {}, el("b", {}, author.username), " ", news);
  return el("article.system", { id: `message-${id}` }, icon("thread"), text);
}

function box(colour, children) {
  const node = el("div.container", {}, children);
  if (colour != null) node.style.borderLeftColor = `#${colour.toString(16).padStart(6, "0")}`;
  return node;
}

function embed({ color, title, description, fields = [], footer }) {
  const named = fields.map(({ name, value }) => `**${name}**\n${value}`);
  const texts = [title && `**${title}**`, description, ...named, footer && `-# ${footer.text}`];
  return box(color, texts.filter(Boolean).map(markdown));
}

function download(file) {
  if (!file) return null;
  const size = el("small", {}, `${Math.ceil(file.size / 1024)} KB`);
  const name = el("span", {}, file.filename, size);
  return el("a.file", { href: address(file), download: file.filename }, icon("file"), name);
}

function button(control, message) {
  const face = [emojiOf(control), control.label && el("span", {}, withEmoji(control.label))];
  if (control.url && !control.disabled) {
    const node = link(control.url, [face, icon("away")]);
    node.classList.add("button");
    return node;
  }
  const properties = {
    disabled: control.disabled,
    "data-id": control.custom_id,
    onclick: ({ currentTarget }) => press(currentTarget, control, message),
  };
  return el(`button.button.style-${control.style}`, properties, face);
}

function menu(control, message) {
  const node = select(control, (values) => press(node, control, message, values));
  node.dataset.id = control.custom_id;
  return node;
}

async function press(node, { type, custom_id }, { id, channel_id: channel }, values = []) {
  if (node.ariaBusy) return;
  node.ariaBusy = "true";
  const answer = await act({ do: "press", channel, target: id, kind: type, custom_id, values });
  node.ariaBusy = null;
  if (answer.form) openForm(answer.form, channel);
  if (answer.mistake) showFailure(id, answer.mistake);
}

function showFailure(messageId, text) {
  const line = el("p.failed", { role: "alert" }, text);
  const place = document.querySelector(`#message-${messageId} .body`);
  place?.querySelector(".failed")?.remove();
  (place ?? document.getElementById("stage")).append(line);
  line.scrollIntoView({ block: "nearest" });
  setTimeout(() => line.remove(), FAILURE_MILLISECONDS);
}

/** Whether the message is this person's own, or answers something that they did. */
export const isMine = ({ author, interaction_metadata: cause }) =>
  [author.id, cause?.user.id].includes(state.server.me);
