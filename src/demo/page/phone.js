// One seat's phone: the rooms that it may enter, the messages that it may read there, and what it does to them.

import { Composer } from "./composer.js";
import { button, h, speak } from "./dom.js";
import { markdown } from "./markdown.js";
import { calls, drawMessage } from "./message.js";
import { ask, roomsOf, world } from "./server.js";
import { openForm } from "./sheets.js";
import { say } from "./words.js";

/** In pixels. A reader who has scrolled no further up than this follows new messages. */
const NEAR_THE_BOTTOM = 80;

export class Phone {
  /** The id of the channel or thread that shows. */
  room = world.table.room;
  /** By message id, the element that shows it. */
  #drawn = new Map();
  /** The ids of the messages that were already there, since an edit notifies nobody. */
  #known = new Set(world.messages.keys());
  #unread = new Set();
  #inHand = 0;

  /** `onCalled` is run when a new message mentions the seat. */
  constructor(seat, onCalled) {
    Object.assign(this, { seat, onCalled, composer: new Composer(this) });
    this.rooms = h("nav", { class: "rooms", "aria-label": `${say("rooms")} (${seat.name})` });
    this.notifications = h("div", { class: "notifications" });
    this.log = h("div", { class: "log" });
    // It does not speak by itself: three phones would each read every redrawn card.
    const logRole = { role: "log", "aria-live": "off", "aria-label": say("messages"), tabindex: 0 };
    this.scroller = h("div", { class: "scroller", ...logRole }, this.log);
    this.problem = h("p", { class: "problem", role: "alert" });
    this.element = h(
      "section",
      { class: "phone", "aria-label": say("phone", { name: seat.name }), "data-seat": seat.name },
      h("div", { class: "top" }, h("h2", {}, seatName(seat)), this.rooms),
      this.notifications,
      this.scroller,
      this.problem,
      this.composer.element,
    );
    this.enter(this.room);
  }

  enter(room) {
    const hadFocus = this.element.contains(document.activeElement);
    this.room = room;
    this.#unread.delete(room);
    this.#drawn.clear();
    this.log.replaceChildren();
    for (const message of world.messages.values()) if (this.#reads(message)) this.#draw(message);
    this.#drawRooms();
    this.scroller.scrollTop = 0;
    if (hadFocus) this.scroller.focus();
  }

  hear({ rooms, messages = [], gone = [] }) {
    if (this.scroller.scrollTop > -NEAR_THE_BOTTOM) this.scroller.scrollTop = 0;
    // A mention of a room reads differently once the seat may enter it.
    if (rooms) this.enter(roomsOf(this.seat).some(({ id }) => id === this.room) ? this.room : world.table.room);
    for (const id of gone) {
      if (this.#drawn.get(id)?.contains(document.activeElement)) this.scroller.focus();
      this.#drawn.get(id)?.remove();
      this.#drawn.delete(id);
      this.#known.delete(id);
    }
    for (const message of messages.filter((message) => this.#reads(message))) {
      this.#draw(message);
      if (!this.#known.has(message.id)) this.#signal(message);
    }
    for (const { id } of messages) this.#known.add(id);
  }

  send(deed) {
    return ask({ kind: "act", user: this.seat.id, deed });
  }

  /** Sends a deed, and shows what comes of it. */
  act(deed) {
    return this.attempt(async () => {
      const outcome = await this.send(deed);
      if (outcome.kind === "form") {
        openForm(outcome.form, this, (fields) => this.act({ kind: "submit", opener: outcome.opener, fields }));
      }
      const answer = this.#drawn.get(outcome.id);
      if (!answer) return;
      answer.scrollIntoView({ block: "nearest" });
      const focus = document.activeElement;
      const mayMoveFocus = focus === document.body || this.scroller.contains(focus);
      if (mayMoveFocus && !answer.contains(focus)) answer.focus({ preventScroll: true });
      else speak(answer.querySelector(".text")?.innerText ?? "");
    });
  }

  dismiss(message) {
    return this.attempt(() => ask({ kind: "dismiss", user: this.seat.id, message }));
  }

  /** The phone is busy during `work`, and says why if that fails. */
  async attempt(work) {
    this.complain("");
    this.notifications.replaceChildren();
    this.element.classList.toggle("busy", ++this.#inHand > 0);
    try {
      await work();
    } catch (error) {
      this.complain(error.message);
    }
    this.element.classList.toggle("busy", --this.#inHand > 0);
  }

  complain(text) {
    this.problem.textContent = text;
  }

  #reads({ room, only_for: reader }) {
    return (reader ?? this.seat.id) === this.seat.id && roomsOf(this.seat).some(({ id }) => id === room);
  }

  #draw(message) {
    if (message.room !== this.room) return;
    const [before, after] = [this.#drawn.get(message.id), drawMessage(message, this)];
    this.#drawn.set(message.id, after);
    if (!before) return this.log.append(after);
    // The focus stays on the control that has the same place, as a die does from one throw to the next.
    const controls = (element) => [...element.querySelectorAll(".push, .select")];
    const [hadFocus, place] = [
      before.contains(document.activeElement),
      controls(before).indexOf(document.activeElement),
    ];
    const isAlike = controls(before).length === controls(after).length && !controls(after)[place]?.disabled;
    before.replaceWith(after);
    if (hadFocus) ((isAlike && controls(after)[place]) || after).focus({ preventScroll: true });
  }

  #drawRooms() {
    const tab = ({ id, name, thread }) =>
      button(
        { "aria-current": id === this.room && "true", onclick: () => this.enter(id) },
        h("span", { class: "label" }, thread ? say("thread", { name }) : `# ${name}`),
        this.#unread.has(id) && h("span", { class: "dot", role: "img", "aria-label": say("unread") }),
      );
    this.rooms.replaceChildren(...roomsOf(this.seat).map(tab));
  }

  #signal(message) {
    if (message.room !== this.room) {
      this.#unread.add(message.room);
      this.#drawRooms();
    }
    if (!calls(message, this.seat)) return;
    // As on a phone, it shows a classic message's text and nothing of its components.
    const lines = markdown(message.content, this);
    for (const line of lines) line.querySelectorAll(".spoiler").forEach((hidden) => hidden.replaceWith("▮▮▮"));
    const [title, text] = [say("notification", { name: this.seat.name }), lines.map((it) => it.textContent).join(" ")];
    const onclick = () => {
      notification.remove();
      this.enter(message.room);
      this.#drawn.get(message.id)?.focus();
    };
    const notification = button({ class: "notification", onclick }, h("small", {}, title), h("span", {}, text));
    // It stays until the seat acts, since its phone may not be the one that shows.
    this.notifications.replaceChildren(notification);
    speak(`${title}. ${text}`);
    this.onCalled();
  }
}

export function seatName({ name, gm }) {
  return [h("span", { class: "label" }, name), " ", h("small", {}, gm ? say("gm") : say("player"))];
}
