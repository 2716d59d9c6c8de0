// The line to the demo's server, and what it has told of the table.

import { say } from "./words.js";

const UPLOAD_MEGABYTES = 10;

export const world = { table: null, rooms: [], messages: new Map() };

const awaited = new Map();
let socket;
let lastTicket = 0;

/** `onNews` may take its time: the next frame waits for it, so a reply never overtakes its news. */
export function connect({ onOpen, onNews, onClose }) {
  let turn = Promise.resolve();
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = onOpen;
  socket.onclose = onClose;
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    turn = turn.then(() => ("ticket" in frame ? settle(frame) : onNews(remember(frame)))).catch(reportError);
  };
}

function remember(news) {
  if ("table" in news) Object.assign(world, { table: news.table, rooms: [], messages: new Map() });
  world.rooms = news.rooms ?? world.rooms;
  for (const id of news.gone ?? []) world.messages.delete(id);
  for (const message of news.messages ?? []) world.messages.set(message.id, message);
  return news;
}

function settle({ ticket, outcome }) {
  const { resolve, reject } = awaited.get(ticket);
  awaited.delete(ticket);
  if (outcome.kind === "failed") reject(new Error(say("failed", { name: outcome.cause })));
  else resolve(outcome);
}

export function ask(request) {
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) throw new Error(say("stopped"));
    awaited.set(++lastTicket, { resolve, reject });
    socket.send(JSON.stringify({ ticket: lastTicket, ...request }));
  });
}

/** Returns the id by which a command or a form names the file. */
export async function upload(file) {
  if (file.size > UPLOAD_MEGABYTES * 2 ** 20) {
    throw new Error(say("too-large", { name: file.name, most: UPLOAD_MEGABYTES }));
  }
  const response = await fetch(`/uploads/${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  if (!response.ok) throw new Error(say("failed", { name: response.status }));
  return response.json();
}

export function nameOfUser(id) {
  return [...world.table.seats, world.table.bot].find((user) => user.id === id)?.name ?? say("unknown");
}

export const roomsOf = (seat) => world.rooms.filter((room) => room.readers.includes(seat.id));
