// The page's own words, which the server takes from its catalogues.

export const texts = { language: "en", words: {}, steps: [], sample: [] };

export function say(key, blanks = {}) {
  return texts.words[key].replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
}

export async function loadTexts(language) {
  const response = await fetch(`/texts/${language}`);
  Object.assign(texts, await response.json(), { language });
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.dataset.label);
}

/** The name or the description of a command, an option or a choice. */
export function localised(node, field = "name") {
  return node[`${field}_localizations`]?.[texts.language] ?? node[field];
}

/** For matching whatever the case and the accents. */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
