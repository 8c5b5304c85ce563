// Requests to the server that sent this page, and the same as curl commands.

import { element } from "./page.js";

/**
 * The parts of openapi.yaml that the page uses.
 * @typedef {[number, number]} Cell
 * @typedef {{code: string, detail: string, line?: number, column?: number, option?: string}} Problem
 * @typedef {object} Reply
 * @property {string} answer
 * @property {number | null} time
 * @property {number | null} [goal_time]
 * @property {[number, number, number][] | null} [path]
 * @property {number[][]} [distances]
 * @property {{maze?: string[], start?: Cell, goal?: Cell, sources?: Cell[], sizes?: number[],
 *   durations?: number[], time?: number}} problem
 * @property {Problem[]} warnings
 * @property {Record<string, number>} timings
 */

/** @typedef {{route: string, options: Record<string, string>, body?: string}} Request */

const LONGEST_INLINE_BODY = 2000;

let token = "";

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * Not URLSearchParams: that writes a space as "+", which the server takes for a plus sign.
 * @param {Request} request
 */
function urlOf({ route, options }) {
  const query = Object.entries(options)
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`)
    .join("&");
  return new URL(query ? `${route}?${query}` : route, document.baseURI).href;
}

/** @returns {Promise<boolean>} whether one was given */
function askForToken() {
  const dialog = element("token-dialog", HTMLDialogElement);
  element("token-reason", HTMLElement).textContent = token
    ? "The server refused that token."
    : "This server needs a token. It is kept until you leave the page.";
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    const take = () => {
      if (dialog.returnValue) token = element("token", HTMLInputElement).value.trim();
      resolve(Boolean(dialog.returnValue));
    };
    dialog.addEventListener("close", take, { once: true });
  });
}

/**
 * Throws a Refusal unless the status is 200.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function send(request, signal) {
  const response = await fetch(urlOf(request), {
    method: request.body === undefined ? "GET" : "POST",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: request.body,
    signal,
  });
  if (response.ok) return response;
  if (response.status === 401 && (await askForToken())) return send(request, signal);
  const fallback = { code: "http", detail: `The reply had status ${response.status}.` };
  throw new Refusal(await response.json().catch(() => fallback));
}

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {Request} request */
export function curlCommand(request) {
  const body = request.body ?? "";
  const curl = `curl ${token ? '-H "Authorization: Bearer $MAZED_TOKEN" ' : ""}${shellQuoted(urlOf(request))}`;

  // curl would take a leading "@" for the name of a file, and a terminal acts on control characters.
  return body.length > LONGEST_INLINE_BODY || /^@|[^\P{Cc}\n]/u.test(body)
    ? `${curl} --data-binary @maze.txt`
    : `${curl} --data-binary ${shellQuoted(body)}`;
}
