// Select menus of every kind, in messages and in forms.

import { el, emoji, fill, icon, openDialog } from "./dom.js";
import { avatar, state } from "./state.js";

const [STRING, USER, ROLE, MENTIONABLE, CHANNEL] = [3, 5, 6, 7, 8];
export const SELECTS = [STRING, USER, ROLE, MENTIONABLE, CHANNEL];

export const emojiOf = (thing) => thing.emoji && !thing.emoji.id && emoji(thing.emoji.name);

function entries(menu) {
  const { people, bot, roles, channels } = state.server;
  const named = (things, mark) =>
    things.map(({ id, name }) => ({ value: id, label: mark + name.replace(/^@/, "") }));
  const users = named([...people, bot], "").map((user) => ({ ...user, isUser: true }));
  const kinds = menu.channel_types ?? [];
  const places = channels.filter((one) => !one.isDm && (!kinds.length || kinds.includes(one.type)));
  return (
    {
      [USER]: users,
      [ROLE]: named(roles, "@"),
      [MENTIONABLE]: [...users, ...named(roles, "@")],
      [CHANNEL]: named(places, "#"),
    }[menu.type] ?? menu.options
  );
}

export function defaults(menu) {
  const marked = menu.options?.filter((option) => option.default).map((option) => option.value);
  return marked ?? menu.default_values?.map(({ id }) => String(id)) ?? [];
}

/** `onChoice` is given the values. In a form the menu goes on showing them. */
export function select(menu, onChoice, { remembers = false, label = menu.placeholder } = {}) {
  let values = defaults(menu);
  const node = el("button.select", {
    type: "button",
    disabled: menu.disabled,
    "aria-label": label,
    "aria-haspopup": "listbox",
  });
  const show = () => {
    const chosen = entries(menu).filter((entry) => values.includes(entry.value));
    const text = chosen.length
      ? el("span", {}, chosen.length === 1 && emojiOf(chosen[0]), chosen.map((e) => e.label).join(", "))
      : el("span.muted", {}, menu.placeholder ?? "Make a selection");
    return fill(node, text, icon("down"));
  };
  node.onclick = () =>
    choose(menu, label || "Make a selection", values, (choice) => {
      if (remembers) values = choice;
      show();
      onChoice(choice);
    });
  return show();
}

function choose(menu, title, before, onChoice) {
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const chosen = new Set(before);
  const finish = (values) => {
    dialog.close();
    onChoice(values);
  };
  const done = el("button.button.style-1", { onclick: () => finish([...chosen]) }, "Done");
  const check = () => (done.disabled = chosen.size < least || chosen.size > most);
  const pick = (value, row) => {
    if (most === 1) return finish(least === 0 && chosen.has(value) ? [] : [value]);
    if (!chosen.delete(value)) chosen.add(value);
    row.setAttribute("aria-selected", chosen.has(value));
    check();
  };
  const rows = entries(menu).map((entry) => {
    const row = el(
      "button.entry",
      { role: "option", "aria-selected": chosen.has(entry.value) },
      entry.isUser ? avatar(entry.value) : emojiOf(entry),
      el("span", {}, entry.label, entry.description && el("small", {}, entry.description)),
    );
    row.onclick = () => pick(entry.value, row);
    return row;
  });
  check();
  const dialog = openDialog(
    title,
    el("div.entries", { role: "listbox", "aria-multiselectable": most > 1 }, rows),
    most > 1 && el("footer", {}, el("small", {}, `Choose ${least} to ${most}`), done),
  );
}
