// How text that is typed, pasted or opened becomes the problem. The options of a JSON request move
// out of it, so that they have the same home as all others.

import {
  END_OPTIONS,
  OWN_OPTIONS,
  objectIn,
  readableJson,
  withOptions,
  without,
} from "./problem.js";

/** @import { Options, Problem } from "./problem.js" */

/**
 * A value of JSON as a query spells it.
 * @param {unknown} value
 * @returns {string}
 */
function spelled(value) {
  if (Array.isArray(value)) return value.map(spelled).join(Array.isArray(value[0]) ? ";" : ",");
  if (value instanceof Object)
    return Object.entries(value)
      .map(([symbol, cost]) => `${symbol}:${cost}`)
      .join(",");
  return String(value ?? "");
}

/**
 * @param {string} text
 * @returns {{file: string, options: Options, route?: string} | undefined} if it is a request
 */
export function partsOfRequest(text) {
  const members = Object.entries(objectIn(text) ?? {}).filter(([, value]) => value !== null);
  const request = Object.fromEntries(members.map(([name, value]) => [name.toLowerCase(), value]));
  const { maze, text: file = "", ...options } = request;
  if (typeof file !== "string" || (maze ? file : !file && !options.sources)) return undefined;

  const route = ["diffuse", "solve"].find((own) =>
    OWN_OPTIONS[own].some((name) => name in options),
  );
  const isBare = !Object.keys(options).length;
  return {
    file: !maze ? file.replace(/\r\n?/g, "\n") : isBare ? text : readableJson({ maze }),
    options: Object.fromEntries(
      Object.entries(without(options, ["distances"])).map(([name, value]) => [
        name,
        spelled(value),
      ]),
    ),
    route,
  };
}

/**
 * @param {Problem} problem
 * @param {string} text in the place of its file
 * @returns {Problem}
 */
export function withText(problem, text) {
  const { file = text, options = {}, route = problem.route } = partsOfRequest(text) ?? {};
  return withOptions({ route, text: file, options: problem.options }, options);
}

/**
 * Whether most of one text is still there in the other, as it is after an edit.
 * @param {string} a
 * @param {string} b
 */
function resembles(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return 2 * (head + tail) >= a.length;
}

/**
 * What stays of the options when the text changes. Another maze has other cells, and a request
 * brings all its options with it.
 * @param {Options} options
 * @param {object} change
 * @param {string} change.from the last text that was not blank
 * @param {string} change.to
 * @param {boolean} change.isPasted
 * @returns {Options}
 */
export function optionsKept(options, { from, to, isPasted }) {
  const isAnother = Boolean(to.trim()) && from.length !== to.length && !resembles(from, to);
  const request = partsOfRequest(to);
  if (request && (isAnother || (isPasted && Object.keys(request.options).length))) return {};
  return isAnother ? without(options, END_OPTIONS) : options;
}

/**
 * @param {string} text
 * @param {string} route for a file that does not tell. A saved request for ink always does.
 * @returns {Problem}
 */
export function problemInFile(text, route) {
  return withText({ route: objectIn(text) ? "solve" : route, text, options: {} }, text);
}
