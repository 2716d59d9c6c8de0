// Replaces the page's phones by three that are told of a private thread, and of a message with every component.
(async () => {
  const [{ Phone }, { world, upload }] = await Promise.all([import("/page/phone.js"), import("/page/server.js")]);
  const [gm, ana] = world.table.seats;
  const png = await new OffscreenCanvas(16, 9).getContext("2d").canvas.convertToBlob();
  const media = { id: await upload(new File([png], "map.png")), name: "map.png", size: png.size };
  const node = (tag, value, ...children) => ({ tag, value, children });
  const text = (...content) => ({ type: 10, content });
  const yesterday = String(Math.floor(Date.now() / 1000) - 90_000);
  const components = [
    { type: 9, components: [text(node("h2", "", "Aside"))], accessory: { type: 11, media } },
    { type: 9, components: [text("Go")], accessory: { type: 2, style: 3, label: "Go", custom_id: "go" } },
    text(node("blockquote", "", node("list", "", node("item", "•", node("time", yesterday, "R"))))),
    text(node("command", "1", "dice"), node("room", world.table.room)),
    { type: 14, spacing: 2 },
    { type: 12, items: [{ media }, { media, spoiler: true }] },
    { type: 13, file: media },
    { type: 1, components: [{ type: 2, style: 5, label: "Link", url: location.href }] },
    { type: 1, components: [{ type: 5, placeholder: "Who", max_values: 3, default_values: [{ id: gm.id }] }] },
  ];
  const message = { room: "1", only_for: null, pings: [], content: [], files: [], components: [] };
  const call = node("p", "", node("user", ana.id), " Come here ", node("spoiler", "", "alone"));
  const messages = [
    { ...message, id: "2", components: [{ type: 17, accent_color: 255, components }] },
    { ...message, id: "3", pings: [`<@${ana.id}>`], content: [call], files: [media] },
  ];

  const phones = world.table.seats.map((seat) => new Phone(seat, () => {}));
  document.querySelector("main").replaceChildren(...phones.map((phone) => phone.element));
  world.rooms.push({ id: "1", name: "apart", thread: true, readers: [gm.id, ana.id] });
  for (const each of messages) world.messages.set(each.id, each);
  for (const phone of phones) phone.hear({ rooms: world.rooms, messages });
})();
