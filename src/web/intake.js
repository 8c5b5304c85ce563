// How text that is typed, pasted or opened becomes the problem. The options of a JSON request move
// out of it, so that they have the same home as all others.

import { OWN_OPTIONS } from "./fields.js";
import { RIVALS, objectIn, readableJson, withOptions, without } from "./problem.js";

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
 * @param {Record<string, unknown>} options
 * @returns {string | undefined} the problem that they are for, if they tell
 */
function routeOf(options) {
  if ("distances" in options) return "diffuse";
  return ["diffuse", "solve"].find((own) => OWN_OPTIONS[own].some((name) => name in options));
}

/**
 * @param {string} text
 * @returns {{file?: string, options: Options, route?: string} | undefined} if it is a request
 */
export function partsOfRequest(text) {
  const members = Object.entries(objectIn(text) ?? {}).filter(([, value]) => value !== null);
  const request = Object.fromEntries(members.map(([name, value]) => [name.toLowerCase(), value]));
  const { maze, text: file, ...options } = request;
  const rows = maze ?? file ?? (options.sources ? "" : undefined);
  if (!members.length || (maze && file) || (file && typeof file !== "string")) return undefined;

  const isBare = !Object.keys(options).length;
  return {
    file:
      typeof rows === "string"
        ? rows.replace(/\r\n?/g, "\n")
        : !rows
          ? undefined
          : isBare
            ? text
            : readableJson({ maze }),
    options: Object.fromEntries(
      Object.entries(without(options, ["distances"])).map(([name, value]) => [
        name,
        spelled(value),
      ]),
    ),
    route: routeOf(options),
  };
}

/**
 * A request changes what it names, and takes away only what would overrule that.
 * @param {Problem} problem
 * @param {string} text in the place of its file
 * @returns {{problem: Problem, named: string[]}}
 */
export function withText(problem, text) {
  const { file, options, route } = partsOfRequest(text) ?? {
    file: text.replace(/^\ufeff/, ""),
    options: {},
  };
  const named = Object.keys(options);
  const rivals = Object.entries(RIVALS).flatMap(([name, others]) => (options[name] ? others : []));
  const kept = { route: route ?? problem.route, options: without(problem.options, rivals) };
  return {
    problem: withOptions(
      file === undefined ? { ...problem, ...kept } : { ...kept, text: file },
      options,
    ),
    named,
  };
}

/**
 * A file is a whole problem, unless it has only options. A saved request for ink always says so.
 * @param {string} text
 * @param {Problem} current
 * @returns {Problem}
 */
export function problemInFile(text, current) {
  const request = partsOfRequest(text);
  const fresh = { route: request ? "solve" : current.route, text, options: {} };
  return withText(request && request.file === undefined ? current : fresh, text).problem;
}
