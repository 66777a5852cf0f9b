// A picture is fetched and decoded before the message that shows it is drawn, so none blinks.

import { el } from "./dom.js";

const PATIENCE_MILLISECONDS = 2000;

let loaded = new Map();

export const address = (file) => `/files/${file.id}/${encodeURIComponent(file.filename)}`;

/** Gets these messages' pictures ready, and lets go of all others. */
export async function preload(messages) {
  const files = messages.flatMap((message) => message.attachments).filter((file) => file.width);
  loaded = new Map(files.map((file) => [file.id, loaded.get(file.id) ?? load(file)]));
  // A hidden tab may put off decoding for as long as it is hidden.
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([Promise.allSettled([...loaded.values()].map((one) => one.ready)), patience]);
}

function load(file) {
  const { width, height } = file;
  const image = el("img.picture", { src: address(file), width, height, decoding: "sync" });
  image.style.setProperty("--shape", width / height);
  return { image, ready: image.decode() };
}

export function picture(file, description) {
  const image = loaded.get(file?.id)?.image;
  if (!image) return el("small", {}, description ?? "A picture that the demo cannot fetch");
  image.alt = description ?? "";
  return el("a.frame", { href: address(file), target: "_blank" }, image);
}
