// Requests to the server that sent this page.

import { element } from "./page.js";

/**
 * The parts of openapi.yaml that the page uses.
 * @typedef {[number, number]} Cell
 * @typedef {{options: Record<string, string | boolean>, answer?: string}} Choice
 * @typedef {string | {option: string, value?: string}} Part
 * @typedef {{code: string, parts: Part[], line?: number, column?: number, option?: string,
 *   choices?: Choice[]}} Note
 * @typedef {{legend: string, colour: string, option?: string, hindrance?: string,
 *   cells: [number, number, number][]}} Overlay
 * @typedef {{symbol: string, role: string, cost: number, cells?: Cell[], option?: string,
 *   position?: number, colour?: string, figure?: string, has_twins?: boolean}} Glyph
 * @typedef {{sizes: string[], ink: string[], wait: string, heavy: string, striking: string,
 *   layer_end: string}} Colours
 * @typedef {object} Reply
 * @property {string} answer
 * @property {number | null} time
 * @property {boolean} [reachable]
 * @property {number | null} [cost]
 * @property {number | null} [cells]
 * @property {number} [regions]
 * @property {number | null} [goal_time]
 * @property {[number, number, number][] | null} [path]
 * @property {Cell[] | null} [waypoints]
 * @property {number[][]} [distances]
 * @property {{cell: Cell, time: number, path?: [number, number, number][],
 *   waypoints?: Cell[]}} [closest]
 * @property {{maze?: string[], weights?: number[][], rows?: number, cols?: number, unit?: string,
 *   start?: Cell, goal?: Cell, goals?: Cell[], goal_count?: number, sources?: Cell[],
 *   diagonal?: string, steps?: string | number[][], layers?: number, breaks?: number,
 *   legend?: Glyph[], spans?: number[][], separator?: string, colours: Colours,
 *   overlays?: Overlay[], sizes?: number[], durations?: number[], time?: number}} problem
 * @property {Note[]} warnings
 * @property {Record<string, number>} timings
 */

/** @import { Options, Request } from "./problem.js" */

/** The server gives up after 10 s, unless it is set otherwise. */
const PATIENCE_MS = 60000;

let token = "";

export class Refusal extends Error {
  /** @param {Note} note */
  constructor(note) {
    super(note.code);
    this.note = note;
  }
}

/**
 * Not URLSearchParams: that writes a space as "+", which in a list of symbols is a plus sign.
 * @param {Request} request
 */
export function urlOf({ route, options }) {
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
  if (!dialog.open) element("token", HTMLInputElement).value = "";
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
    headers: { Prefer: "parts", ...(token && { Authorization: `Bearer ${token}` }) },
    body: request.body,
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
  });
  if (response.ok) return response;
  if (response.status === 401) {
    if (await askForToken()) return send(request, signal);
    throw new Refusal({ code: "unauthorized", parts: ["This server needs a token."] });
  }
  const note = await response.json().catch(() => undefined);
  const parts = [`The server is not available (status ${response.status}).`];

  // What is refused before its body is read has no parts.
  throw new Refusal(note?.detail ? { parts: [note.detail], ...note } : { code: "failed", parts });
}

/**
 * @param {Request} request
 * @param {Options} options more of them, which win
 */
export function withQuery(request, options) {
  return { ...request, options: { ...request.options, ...options } };
}

/**
 * @param {Request} request
 * @param {Options} options
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function ask(request, options, signal) {
  return (await send(withQuery(request, { format: "json", ...options }), signal)).json();
}

/**
 * @param {unknown} error from a request
 * @returns {Note}
 */
export function noteOf(error) {
  if (error instanceof Refusal) return error.note;
  const isLate = error instanceof DOMException && error.name === "TimeoutError";
  const detail = isLate
    ? "The server took too long."
    : "The server cannot be reached. Check your connection.";
  return { code: "failed", parts: [detail] };
}

/**
 * The values that a note names for these options.
 * @param {Note | undefined} note
 * @param {string[]} names
 * @returns {Options}
 */
export function valuesNamed(note, names) {
  const named = (note?.parts ?? []).flatMap((part) =>
    typeof part !== "string" && part.value && names.includes(part.option)
      ? [[part.option, part.value]]
      : [],
  );
  return Object.fromEntries(named);
}

export function usesToken() {
  return Boolean(token);
}
