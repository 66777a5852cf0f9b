// The forms that the bot opens, which Discord calls modals.

import { el, openDialog } from "./dom.js";
import { markdown } from "./markdown.js";
import { defaults, select } from "./selects.js";
import { act } from "./state.js";

const [ROW, TEXT_INPUT, TEXT, LABEL, UPLOAD, RADIOS, CHECKBOXES, CHECKBOX] = [1, 4, 10, 18, 19, 21, 22, 23];
const PARAGRAPH = 2;

export function openForm(modal, channel) {
  const sheet = { answers: {}, required: new Map() };
  const mistake = el("p.failed", { role: "alert" });
  const submit = el("button.button.style-1", {}, "Submit");
  const cancel = el("button.button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const fields = el("div.fields", {}, modal.components.map((one) => part(one, sheet)));

  async function onsubmit(event) {
    event.preventDefault();
    const missing = [...sheet.required].find(([id]) => !sheet.answers[id]?.length);
    if (missing) return void (mistake.textContent = `Choose something for “${missing[1]}”.`);
    submit.disabled = true;
    const answer = await act({ do: "submit", channel, target: modal.id, answers: sheet.answers });
    submit.disabled = false;
    if (answer.mistake) mistake.textContent = answer.mistake;
    else dialog.close();
  }

  const form = el("form", { onsubmit }, fields, mistake, el("footer", {}, cancel, submit));
  const dialog = openDialog(modal.title, form);
}

function part(component, sheet) {
  if (component.type === ROW) return component.components.map((one) => part(one, sheet));
  if (component.type === TEXT) return markdown(component.content);
  const { label, description } = component;
  const input = field(component.type === LABEL ? component.component : component, label, sheet);
  return el("div.field", {}, el("b", {}, label), description && el("small", {}, description), input);
}

function field(input, label, { answers, required }) {
  const answer = (value) => void (answers[input.custom_id] = value);
  if (input.type === TEXT_INPUT) {
    answer(input.value ?? "");
    return el(input.style === PARAGRAPH ? "textarea" : "input", {
      "aria-label": label,
      value: input.value,
      placeholder: input.placeholder,
      required: input.required ?? true,
      minLength: input.min_length,
      maxLength: input.max_length,
      oninput: ({ target }) => answer(target.value),
    });
  }
  if (input.type === CHECKBOX) {
    answer(Boolean(input.default));
    const onchange = ({ target }) => answer(target.checked);
    return el("input", { type: "checkbox", "aria-label": label, checked: input.default, onchange });
  }
  const onChoice = (values) => answer(input.type === RADIOS ? (values[0] ?? null) : values);
  onChoice(defaults(input));
  if (input.type === UPLOAD) return el("small", {}, "The demo cannot send files.");
  if (input.required ?? true) required.set(input.custom_id, label);
  const menu = input.type === CHECKBOXES ? { max_values: input.options.length, ...input } : input;
  return select(menu, onChoice, { remembers: true, label });
}
