// A member's context menu, which Discord opens on a long press or a right click.

import { byId, el, fill, openDialog } from "./dom.js";
import { act, avatar, person, state } from "./state.js";

const closeDialog = () => document.querySelector("dialog")?.close();

export function showMembers() {
  const row = ({ id, name }) =>
    el("button.place", { onclick: () => showMember(id) }, avatar(id), el("span", {}, name));
  openDialog("Members", el("div.entries", {}, state.server.people.map(row)));
}

export async function showMember(id) {
  const { entries = [] } = await act({ do: "menus" });
  const row = ({ name, label }) =>
    el("button.place", { onclick: () => use(name, id) }, avatar(state.server.bot.id), el("span", {}, label));
  closeDialog();
  openDialog(person(id).name, el("small", {}, "Apps"), el("div.entries", {}, entries.map(row)));
}

async function use(name, id) {
  closeDialog();
  const { mistake } = await act({ do: "menu", text: name, target: id });
  fill(byId("mistake"), mistake).hidden = !mistake;
}

/** The properties of an element that stands for someone, and opens their menu. */
export function opensMember(id) {
  const onclick = (event) => {
    event.preventDefault();
    showMember(id);
  };
  return person(id) ? { onclick, oncontextmenu: onclick, "data-member": id } : {};
}
