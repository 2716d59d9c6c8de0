// Reading a typed line, such as `/dice 2d6 visibility:Private`, against the commands that the bot has registered.

import { roomsOf, world } from "./server.js";
import { fold, localised, say } from "./words.js";

const [SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, MENTIONABLE, NUMBER] = [1, 2, 3, 4, 5, 6, 7, 9, 10];
export const ATTACHMENT = 11;

/** Every command that can be run: its English `path`, its `name` in the page's language, and its options. */
export function commands(nodes = world.table.commands, above = []) {
  return nodes.flatMap((node) => {
    const [chain, options] = [[...above, node], node.options ?? []];
    if (options.some(({ type }) => type === SUBCOMMAND || type === GROUP)) return commands(options, chain);
    const [path, name] = [chain.map((it) => it.name).join(" "), chain.map((it) => localised(it)).join(" ")];
    return [{ path, name, description: localised(node, "description"), options }];
  });
}

export const localisedPath = (path) => commands().find((command) => command.path === path)?.name ?? path;

/**
 * The line's command, in either language, and the text given for each option, in order. Text before any name is the
 * first option's, if that one is required. Null until the line names a whole command.
 */
export function parse(line) {
  const words = line.slice(1).trim().split(/\s+/);
  const isTyped = (name) => name.split(" ").every((word, at) => fold(word) === fold(words[at] ?? ""));
  const command =
    line.startsWith("/") && (commands().find((it) => isTyped(it.name)) ?? commands().find((it) => isTyped(it.path)));
  if (!command) return null;

  const [head] = line.match(new RegExp(`^/\\s*(\\S+\\s*){${command.path.split(" ").length}}`));
  const given = [{ option: null, start: head.length }];
  for (const { 0: label, index } of line.matchAll(/(?<=\s)[^\s:]+:/g)) {
    const isNamed = (option) => [option.name, localised(option)].some((name) => fold(`${name}:`) === fold(label));
    const option = command.options.find(isNamed);
    if (!option || given.some((it) => it.option === option)) continue;
    given.at(-1).end = index;
    given.push({ option, start: index + label.length });
  }
  for (const it of given) it.text = line.slice(it.start, it.end).trim();
  const [first] = command.options;
  const bare = given.shift();
  if (bare.text && first?.required && !given.some((it) => it.option === first)) {
    return { command, given: [{ ...bare, option: first }, ...given], stray: "" };
  }
  return { command, given, stray: bare.text };
}

/** The only values that an option takes, as `{ name, value }`, or null if it takes typed ones. */
export function choicesOf(option, seat) {
  const named = (mark) => (it) => ({ name: mark + it.name, value: it.id });
  // The stand-in takes a choice by its name.
  if (option.choices?.length) return option.choices.map((choice) => ({ name: localised(choice), value: choice.name }));
  if (option.type === USER || option.type === MENTIONABLE) return world.table.seats.map(named("@"));
  if (option.type === CHANNEL) return roomsOf(seat).map(named("#"));
  if (option.type !== BOOLEAN) return null;
  return [
    { name: say("yes"), value: true },
    { name: say("no"), value: false },
  ];
}

/** What an option's text stands for. It throws, in the user's words, where Discord would not send it. */
export function valueOf(option, text, seat) {
  const [name, choices] = [localised(option), choicesOf(option, seat)];
  if (choices || option.type === ATTACHMENT) {
    const spellings = (it) => [it.name, it.name.replace(/^[@#]/, ""), String(it.value)].map(fold);
    const exact = choices?.find((it) => spellings(it).includes(fold(text)));
    const begun = choices?.filter((it) => spellings(it).some((spelling) => spelling.startsWith(fold(text))));
    const choice = exact ?? (begun?.length === 1 ? begun[0] : null);
    if (!choice) throw new Error(say("option-invalid", { name }));
    return choice.value;
  }
  if (option.type === INTEGER || option.type === NUMBER) {
    const [least, most] = [option.min_value ?? Number.MIN_SAFE_INTEGER, option.max_value ?? Number.MAX_SAFE_INTEGER];
    const number = Number(text.replace(",", "."));
    const fits = number >= least && number <= most && (option.type === NUMBER || Number.isInteger(number));
    if (!fits) throw new Error(say("option-range", { name, least, most }));
    return number;
  }
  const [least, most, length] = [option.min_length ?? 1, option.max_length ?? 6000, [...text].length];
  if (option.type === STRING && (length < least || length > most)) {
    throw new Error(say("option-length", { name, least, most }));
  }
  return text;
}
