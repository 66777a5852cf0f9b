// Elements are only ever built from text nodes, so nothing that anyone types can become markup.

export const byId = (id) => document.getElementById(id);

/** `el("button.main", {onclick}, "Start")`. Children that are null or false are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (value == null) continue;
    if (name.includes("-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function emoji(text) {
  return el("img.emoji", { src: `/emoji/${encodeURIComponent(text)}`, alt: text, draggable: false });
}

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  send: "M4 4l17 8-17 8 3-8zM7 12h7",
  inbox: "M12 3a9 9 0 1 1-4.6 16.7L3 21l1.3-4.4A9 9 0 0 1 12 3z",
  channel: "M10 4L8 20M16 4l-2 16M4 9h17M3 15h17",
  thread: "M7 3v8a4 4 0 0 0 4 4h8M15 11l4 4-4 4",
  event: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  down: "M6 9l6 6 6-6",
  away: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  file: "M6 3h8l5 5v13H6zM12 10v7M9 14l3 3 3-3",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

export const badge = (count) => count > 0 && el("span.badge", {}, String(count));

/** A sheet on a phone, and a window on a desktop. It is gone once closed. */
export function openDialog(title, ...children) {
  const close = el("button.close", { "aria-label": "Close", onclick: () => dialog.close() }, "×");
  const body = el("div", {}, el("h2", {}, title), children, close);
  const dialog = el("dialog", { "aria-label": title, onclose: () => dialog.remove() }, body);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
