// The frame around the phones: which of them show, the language, Reset, and the things to try.

import { button, byId, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { Phone, seatName } from "./phone.js";
import { ask, connect, world } from "./server.js";
import { loadTexts, say, texts } from "./words.js";

const wideScreen = matchMedia("(min-width: 1200px)");
/** It outlasts a reload. The first seat shown is a player's. */
const view = { seat: 1, together: true, step: 0, ...JSON.parse(sessionStorage.getItem("view")) };
/** Each seat's phone, and the button that shows it. */
let places = [];

function change(changes) {
  sessionStorage.setItem("view", JSON.stringify(Object.assign(view, changes)));
  const together = view.together && wideScreen.matches;
  document.body.classList.toggle("together", together);
  byId("together").ariaPressed = String(together);
  places.forEach(({ phone, tab }, at) => {
    phone.element.hidden = !together && at !== view.seat;
    tab.ariaPressed = String(!together && at === view.seat);
    if (!phone.element.hidden) tab.querySelector(".dot")?.remove();
  });
}

function drawTable() {
  places = (world.table?.seats ?? []).map((seat, at) => {
    const onclick = () => change({ seat: at, together: view.together && !wideScreen.matches });
    const tab = button({ "data-seat": seat.name, onclick }, seatName(seat));
    const phone = new Phone(seat, () => {
      if (!phone.element.hidden || tab.querySelector(".dot")) return;
      tab.append(h("span", { class: "dot", role: "img", "aria-label": say("unread") }));
    });
    return { phone, tab };
  });
  byId("seats").replaceChildren(...places.map(({ tab }) => tab));
  byId("phones").replaceChildren(...places.map(({ phone }) => phone.element));
  byId("status").textContent = world.table ? "" : say("setting");
  byId("language").value = texts.language;
  drawStep(0);
}

function drawStep(forward) {
  const { steps, sample } = texts;
  change({ step: (view.step + forward + steps.length) % steps.length });
  const links = sample.map(({ name, address }) => [" ", h("a", { href: address, download: name }, name)]);
  const files = view.step === steps.length - 1 ? [h("p", {}, say("sample"), links)] : [];
  byId("progress").textContent = `${view.step + 1}/${steps.length}`;
  byId("step").replaceChildren(...markdown(steps[view.step]), ...files);
}

async function onNews(news) {
  if (!("table" in news)) return places.forEach(({ phone }) => phone.hear(news));
  if (news.table && news.table.language !== texts.language) await loadTexts(news.table.language);
  drawTable();
}

function request(kind, language = texts.language) {
  ask({ kind, language }).catch((error) => (byId("status").textContent = error.message));
}

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "fr" || code === "en");
await loadTexts(preferred ?? "en");
drawTable();

wideScreen.onchange = () => change({});
byId("together").onclick = () => change({ together: !view.together });
byId("previous").onclick = () => drawStep(-1);
byId("next").onclick = () => drawStep(1);
byId("language").onchange = ({ target }) => request("translate", target.value);
byId("reset").onclick = () => {
  if (confirm(say("reset-ask"))) request("reset");
};
connect({ onOpen: () => request("open"), onNews, onClose: () => (byId("status").textContent = say("stopped")) });
