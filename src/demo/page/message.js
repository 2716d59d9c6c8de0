// Draws a message, and each of Discord's components.

import { button, h } from "./dom.js";
import { emoji, markdown, spoiler } from "./markdown.js";
import { nameOfUser, world } from "./server.js";
import { optionsOf, pickIn } from "./sheets.js";
import { localisedPath } from "./slash.js";
import { say, texts } from "./words.js";

const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary" };
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

export const calls = (message, seat) => message.pings.includes(`<@${seat.id}>`);

export function drawMessage(message, phone) {
  const { command, only_for: isPrivate } = message;
  const press = (control, values) => phone.act({ kind: "press", message: message.id, control, values });
  const classes = ["message", isPrivate && "private", calls(message, phone.seat) && "calling"];
  return h(
    "article",
    { class: classes.filter(Boolean).join(" "), tabindex: -1, "data-id": message.id },
    command && h("p", { class: "cause" }, say("used", { name: nameOfUser(command.user) }), " ", path(command)),
    h("img", { class: "avatar", src: "/page/die.svg", alt: "" }),
    h("p", { class: "author" }, world.table.bot.name, " ", h("span", { class: "tag" }, say("bot"))),
    h(
      "div",
      { class: "body stack" },
      message.loading && h("p", { class: "thinking" }, say("thinking")),
      message.content.length > 0 && h("div", { class: "text" }, markdown(message.content, phone)),
      message.files.map((file) => (PICTURE.test(file.name) ? picture({ media: file }) : download({ file }))),
      message.components.map((part) => component(part, { phone, press })),
    ),
    isPrivate &&
      h(
        "p",
        { class: "privacy" },
        `${say("private", { name: phone.seat.name })} · `,
        button({ onclick: () => phone.dismiss(message.id) }, say("dismiss")),
      ),
  );
}

const path = (command) => h("b", {}, `/${localisedPath(command.path)}`);

function component(part, context) {
  const inside = () => part.components.map((child) => component(child, context));
  switch (part.type) {
    case 1:
      return h("div", { class: "row" }, inside());
    case 2:
      return pushButton(part, context);
    case 9:
      return h("div", { class: "section" }, h("div", { class: "stack" }, inside()), component(part.accessory, context));
    case 10:
      return h("div", { class: "text" }, markdown(part.content, context.phone));
    case 11:
      return h("div", { class: "thumbnail" }, picture(part));
    case 12:
      return h("div", { class: "gallery" }, part.items.map(picture));
    case 13:
      return download(part);
    case 14:
      return h("hr", { class: `${part.divider === false ? "blank" : "line"} ${part.spacing === 2 ? "wide" : ""}` });
    case 17:
      return container(part, inside());
    default:
      return select(part, context);
  }
}

const veiled = (part, element) => (part.spoiler ? spoiler(h("div", {}, element)) : element);

function container(part, inside) {
  const box = h("div", { class: "container stack" }, inside);
  if (Number.isInteger(part.accent_color)) {
    box.style.borderLeft = `4px solid #${part.accent_color.toString(16).padStart(6, "0")}`;
  }
  return veiled(part, box);
}

/** Only uploads show: the page fetches nothing from elsewhere. */
function picture(item) {
  const { id, name, url } = item.media ?? {};
  if (!id) return h("p", { class: "file" }, item.description ?? url);
  const image = h("img", { src: `/files/${id}`, alt: item.description ?? name });
  return veiled(item, h("a", { class: "picture", href: `/files/${id}`, target: "_blank" }, image));
}

function download(part) {
  const { id, name, size } = part.file;
  const kilobytes = (size / 1024).toLocaleString(texts.language, { maximumFractionDigits: 1 });
  const link = h("a", { href: `/files/${id}`, download: name }, name);
  return veiled(part, h("p", { class: "file" }, link, h("small", {}, say("size", { name: kilobytes }))));
}

function pushButton(part, { press }) {
  const face = [emoji(part.emoji), part.label && h("span", { class: "label" }, part.label)];
  const properties = { class: `push ${BUTTON_STYLES[part.style]}`, "aria-label": part.label ? null : part.emoji.name };
  if (/^https?:/.test(part.url ?? "")) {
    return h("a", { ...properties, href: part.url, target: "_blank", rel: "noreferrer" }, face, "↗");
  }
  return button({ ...properties, disabled: part.disabled, onclick: () => press(part.custom_id) }, face);
}

function select(part, { phone, press }) {
  const hint = part.placeholder || say("choose");
  const chosen = optionsOf(part, phone).filter((option) => option.default);
  const labels = chosen.map((option) => option.label).join(", ");
  return button(
    {
      class: "select",
      disabled: part.disabled,
      "aria-haspopup": "dialog",
      "aria-label": labels ? `${hint} ${labels}` : hint,
      onclick: () => pickIn(part, phone, (values) => press(part.custom_id, values)),
    },
    chosen.length === 1 && emoji(chosen[0].emoji),
    h("span", { class: labels ? "label" : "label hint" }, labels || hint),
  );
}
