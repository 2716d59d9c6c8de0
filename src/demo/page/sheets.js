// What slides up over a phone: a select's options, and forms.

import { button, h, newId } from "./dom.js";
import { emoji } from "./markdown.js";
import { roomsOf, upload, world } from "./server.js";
import { say } from "./words.js";

const [STRING_SELECT, TEXT_INPUT, CHANNEL_SELECT, FILE_UPLOAD, CHECKBOX] = [3, 4, 8, 19, 23];
const PARAGRAPH = 2;

/** A select of users or of channels comes with none of its own. */
export function optionsOf(select, phone) {
  if (select.type === STRING_SELECT) return select.options;
  const offered = select.type === CHANNEL_SELECT ? roomsOf(phone.seat) : world.table.seats;
  const isDefault = (id) => select.default_values?.some((value) => value.id === id);
  return offered.map(({ id, name }) => ({ label: name, value: id, default: isDefault(id) }));
}

/** One tap picks in a simple select. Any other is confirmed, and gives its values in the order picked. */
export function pickIn(select, phone, onPicked) {
  const title = select.placeholder || say("choose");
  const options = optionsOf(select, phone);
  const [least, most] = [select.min_values ?? 1, select.max_values ?? 1];
  if (least === 1 && most === 1) {
    const choice = (option) => {
      const onclick = () => {
        sheet.close();
        onPicked([option.value]);
      };
      const state = { autofocus: option.default, "aria-current": option.default && "true" };
      return button({ class: "option", onclick, ...state }, optionFace(option));
    };
    const sheet = openSheet(phone, title, options.map(choice));
  } else {
    const { element, picked } = checklist(options, least, most);
    const onSubmit = () => void onPicked(picked().map((at) => options[at].value));
    openSheet(phone, title, element, { label: say("confirm"), onSubmit });
  }
}

export function openForm(form, phone, onFilled) {
  const fields = form.components.map((label) => ({ id: label.component.custom_id, ...field(label, phone) }));
  const onSubmit = async () => {
    const answers = await Promise.all(fields.map(async ({ id, read }) => [id, await read()]));
    onFilled(Object.fromEntries(answers));
  };
  const elements = fields.map(({ element }) => element);
  openSheet(phone, form.title, elements, { label: say("submit"), onSubmit });
}

/** A field's element, and how to read its answer. */
function field({ label, description, component: input }, phone) {
  const required = input.type !== CHECKBOX && input.required !== false;
  const caption = [
    h("span", { class: "caption" }, label),
    !required && input.type !== CHECKBOX && h("span", { class: "hint" }, ` (${say("optional")})`),
    description && h("small", {}, description),
  ];
  const labelled = (control, read) => ({
    element: h("label", { class: "field" }, h("span", {}, caption), control),
    read,
  });
  switch (input.type) {
    case TEXT_INPUT: {
      const { placeholder, min_length: minlength, max_length: maxlength } = input;
      const tag = input.style === PARAGRAPH ? "textarea" : "input";
      const box = h(tag, { required, placeholder, minlength, maxlength, autocomplete: "off" });
      box.value = input.value ?? "";
      return labelled(box, () => box.value);
    }
    case CHECKBOX: {
      const box = h("input", { type: "checkbox", checked: input.default });
      return { element: h("label", { class: "option" }, box, h("span", {}, caption)), read: () => box.checked };
    }
    case FILE_UPLOAD: {
      const box = h("input", { type: "file", required, multiple: input.max_values > 1 });
      return labelled(box, () => Promise.all([...box.files].map(upload)));
    }
  }
  // The stand-in takes a string select's options by their place, since two may have the same label.
  const options = optionsOf(input, phone);
  const answer = (at) => (input.type === STRING_SELECT ? at : options[at].value);
  if (input.max_values > 1) {
    const { element, picked } = checklist(options, required ? (input.min_values ?? 1) : 0, input.max_values);
    const group = h("fieldset", { class: "field" }, h("legend", {}, caption), element);
    return { element: group, read: () => picked().map(answer) };
  }
  const entries = options.map((option, at) => h("option", { value: at, selected: option.default }, option.label));
  const menu = h("select", { required }, h("option", { value: "" }, input.placeholder || say("choose")), entries);
  return labelled(menu, () => (menu.value === "" ? [] : [answer(Number(menu.value))]));
}

/** Its form cannot be submitted with too few or too many ticks. `picked` gives the options' places. */
function checklist(options, least, most) {
  const picked = new Set(options.flatMap((option, at) => (option.default ? [at] : [])));
  const rule = say("pick-between", { least, most: Math.min(most, options.length) });
  const check = () => boxes[0]?.setCustomValidity(picked.size < least || picked.size > most ? rule : "");
  const boxes = options.map((option, at) => {
    const onchange = ({ target }) => {
      if (target.checked) picked.add(at);
      else picked.delete(at);
      check();
    };
    return h("input", { type: "checkbox", checked: option.default, onchange });
  });
  check();
  const rows = options.map((option, at) => h("label", { class: "option" }, boxes[at], optionFace(option)));
  return { element: h("div", { class: "options" }, rows), picked: () => [...picked] };
}

function optionFace({ label, description, emoji: icon }) {
  return [emoji(icon), h("span", {}, h("span", { class: "label" }, label), description && h("small", {}, description))];
}

/** A modal dialog, laid over the foot of the phone. It stays open, and says why, if `onSubmit` throws. */
function openSheet(phone, title, content, { label, onSubmit } = {}) {
  const [titleId, problem] = [newId(), h("p", { class: "problem", role: "alert" })];
  const submit = label && h("button", { class: "push primary" }, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await onSubmit();
      sheet.close();
    } catch (error) {
      problem.textContent = error.message;
      submit.disabled = false;
    }
  };
  // A stray click beside a form must not lose what was typed.
  const closedby = submit ? "closerequest" : "any";
  const sheet = h(
    "dialog",
    { class: "sheet", closedby, "aria-labelledby": titleId, onclose: () => sheet.remove() },
    h(
      "form",
      { onsubmit },
      h("h3", { id: titleId }, title),
      h("div", { class: "options" }, content),
      problem,
      h("footer", {}, button({ class: "push secondary", onclick: () => sheet.close() }, say("cancel")), submit),
    ),
  );
  phone.element.append(sheet);
  const { left, width, bottom, height } = phone.element.getBoundingClientRect();
  const place = { left, width, bottom: Math.max(0, innerHeight - bottom), maxHeight: height - 40 };
  for (const [side, pixels] of Object.entries(place)) sheet.style[side] = `${pixels}px`;
  sheet.showModal();
  return sheet;
}
