// Draws the trees that the server parses from Discord's markdown.

import { button, h } from "./dom.js";
import { nameOfUser, roomsOf } from "./server.js";
import { localisedPath } from "./slash.js";
import { say, texts } from "./words.js";

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** `phone` is where the text shows: mentions of rooms and of commands act on it. */
export function markdown(nodes, phone) {
  return nodes.map((node) => (typeof node === "string" ? node : element(node, phone)));
}

function element({ tag, value, children }, phone) {
  const inside = markdown(children, phone);
  switch (tag) {
    case "h1":
    case "h2":
    case "h3":
      // They all rank under the phone's own title.
      return h("h3", { class: tag }, inside);
    case "list":
      return h("ul", {}, inside);
    case "item":
    case "subitem":
      return h("li", { class: tag, "data-marker": value }, inside);
    case "link":
      return h("a", { href: value, target: "_blank", rel: "noreferrer" }, inside);
    case "spoiler":
      return spoiler(h("span", {}, inside));
    case "emoji":
      return emoji({ id: value, name: children[0] });
    case "time":
      return h("time", {}, time(Number(value), children[0]));
    case "user":
      return h("span", { class: "mention" }, `@${nameOfUser(value)}`);
    case "room": {
      const room = roomsOf(phone.seat).find((room) => room.id === value);
      if (!room) return h("span", { class: "mention" }, `#${say("unknown")}`);
      return button({ class: "mention", onclick: () => phone.enter(room.id) }, `#${room.name}`);
    }
    case "command": {
      const typed = `/${localisedPath(children[0])}`;
      return button({ class: "mention", onclick: () => phone.composer.type(`${typed} `) }, typed);
    }
    default:
      return h(tag, {}, inside);
  }
}

/** One of the application's pictures, or a character. */
export function emoji(emoji) {
  if (!emoji) return null;
  if (!emoji.id) return h("span", { "aria-hidden": "true" }, emoji.name);
  return h("img", { class: "emoji", src: `/emojis/${emoji.id}`, alt: emoji.name?.replaceAll("_", " ") ?? "" });
}

export function spoiler(hidden) {
  const reveal = (event) => {
    if (event.type === "keydown" && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    hidden.inert = false;
    hidden.tabIndex = -1;
    cover.replaceWith(hidden);
    hidden.focus();
  };
  const properties = { class: "spoiler", role: "button", tabindex: 0, "aria-label": say("spoiler") };
  const cover = h(hidden.localName, { ...properties, onclick: reveal, onkeydown: reveal }, hidden);
  hidden.inert = true;
  return cover;
}

function time(seconds, style) {
  const date = new Date(seconds * 1000);
  if (Number.isNaN(date.getTime())) return say("unknown");
  if (style !== "R") return date.toLocaleString(texts.language, TIME_STYLES[style] ?? TIME_STYLES.f);
  const gap = seconds - Date.now() / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => Math.abs(gap) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(texts.language).format(Math.trunc(gap / size), unit);
}
