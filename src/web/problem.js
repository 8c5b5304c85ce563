// The one model of the problem. Every view, request, file, link and command is made from it.
//
// Each fact has one home. The maze, its markers and its header are in the file. An option is in
// `options`, however it came, and there it wins over the file, as it does on the server.

import { OWN_OPTIONS } from "./fields.js";

/**
 * A problem is never changed. An edit makes a new one, which is what lets it be undone.
 * @typedef {object} Problem
 * @property {string} route "solve" or "diffuse"
 * @property {string} text the file, which holds no options
 * @property {Uint8Array<ArrayBuffer>} [picture] in place of the text
 * @property {Options} options
 */

/** @typedef {Record<string, string>} Options as a query has them; none is empty */

/** @typedef {{route: string, options: Options, body?: string | Uint8Array<ArrayBuffer>}} Request */

/**
 * Of options that say the same of a walk, these take the place of the first.
 * @type {Record<string, string[]>}
 */
export const RIVALS = { k: ["durations"], goal: ["escape", "goals"], goals: ["escape"] };

/**
 * @param {string} route
 * @param {string} text
 * @param {Options} [options]
 * @returns {Problem}
 */
export function problemOf(route, text, options = {}) {
  return { route, text, options };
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
 * @param {Options} options
 * @param {string[]} names
 */
export function only(options, names) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

/**
 * @param {Problem} problem
 * @param {Options} changes an empty one removes the option
 * @returns {Problem}
 */
export function withOptions(problem, changes) {
  const options = Object.entries({ ...problem.options, ...changes }).filter(([, value]) => value);
  return { ...problem, options: Object.fromEntries(options) };
}

/** @param {string | undefined} value */
export function isOn(value) {
  return Boolean(value) && !/^(false|0|off)$/i.test(value ?? "");
}

/**
 * The option that is in force in the place of this one, if there is any.
 * @param {Problem} problem
 * @param {string} name
 */
export function rivalOf({ route, options }, name) {
  if (route !== "solve" || !Object.hasOwn(RIVALS, name)) return undefined;
  return RIVALS[name].find((rival) => (rival === "escape" ? isOn(options[rival]) : options[rival]));
}

/**
 * @param {Problem} problem
 * @returns {string[]} those that it has for the other problem
 */
export function restingOptions({ route, options }) {
  return OWN_OPTIONS[route === "solve" ? "diffuse" : "solve"].filter((name) => options[name]);
}

/** @param {Problem} problem */
export function optionsInForce(problem) {
  const beaten = Object.keys(RIVALS).filter((name) => rivalOf(problem, name));
  return without(problem.options, [...restingOptions(problem), ...beaten]);
}

/**
 * The object that the text is, if it is one.
 * @param {string} text
 * @returns {Record<string, unknown> | undefined}
 */
export function objectIn(text) {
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
export function requestOf(problem) {
  const { route, text, picture } = problem;
  const options = optionsInForce(problem);
  const object = objectIn(text);
  const isBrokenJson = !object && /^\s*\{\s*"[^"]*"\s*:/.test(text);
  if (picture || isBrokenJson) return { route, options, body: picture ?? text };
  if (!object && route === "solve" && !Object.keys(options).length)
    return { route, options: {}, body: text };

  // Only the ink has distances, so this tells whoever opens the file which problem it is.
  const mark = route === "diffuse" ? { distances: false } : {};
  const members = { ...mark, ...options };
  if (!object)
    return { route, options: {}, body: readableJson({ ...members, ...(text.trim() && { text }) }) };

  // The rows stay as they are typed, so that the reply can say where each cell stands.
  const names = Object.keys(members).length && Object.keys(object).length ? ", " : "";
  const own = text.slice(text.indexOf("{") + 1);
  return { route, options: {}, body: `${readableJson(members).slice(0, -2)}${names}${own}` };
}
