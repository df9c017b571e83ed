// The scripts' own words, which the server puts on the page in its language.

export const WORDS = document.getElementById("words").dataset;

export const filled = (words, values) => words.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The browser's own variety of a language, such as "es-MX", if it has one. */
export function localeOf(language) {
  const own = [navigator.language, ...navigator.languages].find((each) => each.split("-")[0] === language);
  return own ?? `${language}-${new Intl.Locale(language).maximize().region}`;
}
