// Making elements. A string child is always a text node, so nobody's text can become markup.

/** `on…` properties are listeners, and the others attributes. Null, undefined and false are left out. */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isThere(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isThere));
  return element;
}

const isThere = (value) => value !== null && value !== undefined && value !== false;

export const button = (properties, ...children) => h("button", { type: "button", ...properties }, ...children);

export const byId = (id) => document.getElementById(id);

let lastId = 0;

export const newId = () => `id-${++lastId}`;

/** For screen readers only. */
export function speak(text) {
  byId("spoken").textContent = text;
}
