// The one model of the problem. Every view, request, file, link and command is made from it.

/**
 * A problem is never changed. An edit makes a new one, which is what lets it be undone.
 * @typedef {object} Problem
 * @property {string} route "solve" or "diffuse"
 * @property {string} text what the text box holds
 * @property {Uint8Array<ArrayBuffer>} [picture] in place of the text
 * @property {Record<string, string>} options what was typed into the fields, and nothing else
 * @property {Record<string, string>} ends those that were clicked on a maze that is not rewritten
 */

/** @typedef {{route: string, options: Record<string, string>, body?: string | Uint8Array<ArrayBuffer>}} Request */

/** @type {Record<string, string[]>} */
const OWN_OPTIONS = {
  solve: "k sizes durations start start_marker goals escape closest diagonal_cost".split(" "),
  diffuse: "time sources marker distances".split(" "),
};

/**
 * @param {string} route
 * @param {string} text
 * @returns {Problem}
 */
export function problemOf(route, text) {
  return { route, text, options: {}, ends: {} };
}

/**
 * @template T
 * @param {Record<string, T>} record
 * @param {string[]} names
 */
export function without(record, names) {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/**
 * The object of options that the text is, if it is one.
 * @param {string} text
 * @returns {Record<string, unknown> | undefined}
 */
function objectIn(text) {
  try {
    return /^\s*\{/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * JSON with each row of a maze on a line of its own.
 * @param {Record<string, unknown>} object
 */
export function readableJson(object) {
  const members = Object.entries(object).map(([name, value]) =>
    name === "maze" && Array.isArray(value)
      ? `"maze": [\n${value.map((row) => JSON.stringify(row)).join(",\n")}]`
      : `${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  return `{${members.join(", ")}}\n`;
}

/**
 * Unless the maze is a picture, the body says it all, and so is also the file to save.
 * @param {Problem} problem
 * @returns {Request}
 */
export function requestOf({ route, text, picture, options, ends }) {
  const others = OWN_OPTIONS[route === "solve" ? "diffuse" : "solve"];
  const typed = Object.entries({ ...options, ...ends }).filter(([, value]) => value !== "");
  const given = without(Object.fromEntries(typed), others);
  if (picture) return { route, options: given, body: picture };

  const object = objectIn(text);
  if (!object && route === "solve" && !Object.keys(given).length)
    return { route, options: {}, body: text };

  // Only the ink has distances, so this tells whoever opens the file which problem it is.
  const mark = route === "diffuse" ? { distances: false } : {};
  const goals = given.goal || given.goals || given.escape ? ["goal", "goals", "escape"] : [];
  const maze = object ? without(object, [...others, ...goals]) : text.trim() ? { text } : {};
  return { route, options: {}, body: readableJson({ ...given, ...mark, ...maze, ...given }) };
}

/**
 * The reverse: the problem in a file.
 * @param {string} text
 * @param {string} route for a file that does not tell
 * @param {string[]} fields the options that the page has a field for
 * @returns {Problem}
 */
export function problemInFile(text, route, fields) {
  const object = objectIn(text);
  if (!object) return problemOf(route, text);

  const isInk = OWN_OPTIONS.diffuse.some((name) => name in object);
  const typed = fields.filter((name) => typeof object[name] === "string");
  const rest = without(object, [...typed, "distances"]);
  const isText = Object.keys(rest).every((name) => name === "text");
  return {
    ...problemOf(
      isInk ? "diffuse" : "solve",
      isText ? String(rest.text ?? "") : readableJson(rest),
    ),
    options: Object.fromEntries(typed.map((name) => [name, String(object[name])])),
  };
}
