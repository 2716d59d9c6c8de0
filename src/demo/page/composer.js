// The box at the foot of a phone, where slash commands are typed, and its list of suggestions.

import { h, newId } from "./dom.js";
import { upload } from "./server.js";
import { ATTACHMENT, choicesOf, commands, parse, valueOf } from "./slash.js";
import { fold, localised, say } from "./words.js";

export class Composer {
  #phone;
  /** Each has a `label`, perhaps a `detail`, and what to do when it is picked. */
  #suggestions = [];
  /** The place of the one that Enter would pick, or -1. */
  #marked = -1;
  /** By option, the `{ name, value }` that was picked among the bot's suggestions, or uploaded. */
  #picked = new Map();
  /** Rises whenever the list changes, so that the bot's late suggestions are dropped. */
  #turn = 0;

  constructor(phone) {
    this.#phone = phone;
    this.list = h("ul", { id: newId(), role: "listbox", "aria-label": say("suggestions"), tabindex: -1, hidden: true });
    this.input = h("input", {
      role: "combobox",
      placeholder: say("command"),
      "aria-label": say("command"),
      "aria-controls": this.list.id,
      "aria-autocomplete": "list",
      "aria-expanded": "false",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: () => this.#suggest(),
      onkeydown: (event) => this.#onKey(event),
      onblur: () => this.#show([]),
    });
    this.filePicker = h("input", { type: "file", hidden: true });
    const onsubmit = (event) => {
      event.preventDefault();
      phone.attempt(() => this.#send());
    };
    const send = h("button", { "aria-label": say("send") }, "↑");
    this.element = h("form", { class: "composer", onsubmit }, this.list, this.input, this.filePicker, send);
  }

  type(line) {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.#suggest();
  }

  #onKey(event) {
    const [count, marked] = [this.#suggestions.length, this.#suggestions[this.#marked]];
    if (event.key === "ArrowDown" && count) this.#mark((this.#marked + 1) % count);
    else if (event.key === "ArrowUp" && count) this.#mark((Math.max(this.#marked, 0) + count - 1) % count);
    else if ((event.key === "Enter" || event.key === "Tab") && marked) marked.pick();
    else if (event.key === "Escape" && count) this.#show([]);
    else return;
    event.preventDefault();
  }

  async #suggest() {
    const line = this.input.value;
    const parsed = parse(line);
    this.#phone.complain("");
    if (!parsed || !/\s/.test(line.slice(parsed.command.name.length))) {
      this.#show(line.startsWith("/") ? this.#commandsLike(line.slice(1)) : []);
      if (!parsed && line.length > 1 && this.#suggestions.length) this.#mark(0);
      return;
    }
    const current = parsed.given.at(-1);
    const names = current?.text === "" ? [] : this.#optionsLike(line, parsed);
    const isOver = !current || (current.text !== "" && line.endsWith(" "));
    if (isOver) return this.#show(names);

    const fill = ({ name, value }) => {
      this.#picked.set(current.option, { name, value });
      this.type(`${line.slice(0, current.start)}${name} `);
    };
    const offer = (choices) =>
      this.#show([...choices.map((it) => ({ label: it.name, pick: () => fill(it) })), ...names]);
    if (current.option.type === ATTACHMENT) {
      this.#show([{ label: say("pick-file"), pick: () => this.#pickFile(fill) }, ...names]);
      return this.#mark(0);
    }
    offer(
      choicesOf(current.option, this.#phone.seat)?.filter((it) => fold(it.name).includes(fold(current.text))) ?? [],
    );
    if (!current.option.autocomplete) return;
    const turn = this.#turn;
    // With a mistake in another option there are no suggestions, and sending will name it.
    const choices = await this.#askBot(parsed, current).catch(() => []);
    if (turn === this.#turn) offer(choices);
  }

  #commandsLike(typed) {
    const place = ({ name }) => fold(name).indexOf(fold(typed.trim()));
    return commands()
      .filter((it) => place(it) >= 0)
      .sort((one, other) => Math.sign(place(one)) - Math.sign(place(other)))
      .map(({ name, description }) => ({ label: `/${name}`, detail: description, pick: () => this.type(`/${name} `) }));
  }

  #optionsLike(line, { command, given }) {
    const [begun] = line.match(/\S*$/);
    return command.options
      .filter((option) => !given.some((it) => it.option === option) && fold(localised(option)).startsWith(fold(begun)))
      .map((option) => ({
        label: `${localised(option)}:`,
        detail: localised(option, "description") + (option.required ? ` (${say("required")})` : ""),
        pick: () => this.type(`${line.slice(0, line.length - begun.length)}${localised(option)}:`),
      }));
  }

  async #askBot({ command, given }, { option, text }) {
    const options = this.#values(given.filter((it) => it.option !== option));
    const deed = {
      kind: "complete",
      room: this.#phone.room,
      path: command.path,
      options,
      focus: option.name,
      typed: text,
    };
    return (await this.#phone.send(deed)).choices ?? [];
  }

  #pickFile(onUploaded) {
    this.filePicker.value = "";
    this.filePicker.onchange = () => {
      const [file] = this.filePicker.files;
      if (file) this.#phone.attempt(async () => onUploaded({ name: file.name, value: await upload(file) }));
    };
    this.filePicker.click();
  }

  #values(given) {
    const value = ({ option, text }) => {
      const picked = this.#picked.get(option);
      return picked?.name.trim() === text ? picked.value : valueOf(option, text, this.#phone.seat);
    };
    return Object.fromEntries(given.filter((it) => it.text).map((it) => [it.option.name, value(it)]));
  }

  async #send() {
    const line = this.input.value.trim();
    const parsed = parse(line);
    if (!parsed) throw new Error(say("not-a-command"));
    const { command, given, stray } = parsed;
    if (stray) {
      const [first] = command.options;
      throw new Error(first ? say("option-stray", { name: localised(first) }) : say("option-none"));
    }
    const options = this.#values(given);
    const missing = command.options.find((option) => option.required && !(option.name in options));
    if (missing) {
      this.type(given.some((it) => it.option === missing) ? line : `${line} ${localised(missing)}:`);
      throw new Error(say("option-missing", { name: localised(missing) }));
    }
    this.#picked.clear();
    this.type("");
    await this.#phone.act({ kind: "command", room: this.#phone.room, path: command.path, options });
  }

  #show(suggestions) {
    this.#turn++;
    this.#suggestions = suggestions;
    // Pressing one must leave the focus in the box.
    const onmousedown = (event) => event.preventDefault();
    const row = ({ label, detail, pick }) =>
      h(
        "li",
        { id: newId(), role: "option", onclick: pick },
        h("b", { class: "label" }, label),
        detail && h("small", {}, detail),
      );
    this.list.replaceChildren(...suggestions.map(row));
    this.list.onmousedown = onmousedown;
    this.list.hidden = suggestions.length === 0;
    this.input.ariaExpanded = String(!this.list.hidden);
    this.#mark(-1);
  }

  #mark(place) {
    this.#marked = place;
    [...this.list.children].forEach((row, at) => (row.ariaSelected = String(at === place)));
    const row = this.list.children[place];
    this.input.setAttribute("aria-activedescendant", row?.id ?? "");
    row?.scrollIntoView({ block: "nearest" });
  }
}
