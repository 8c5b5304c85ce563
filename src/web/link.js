// A problem as the part of an address after "#", which browsers never send.
//
// It is the problem's JSON, deflated, in base64url. Version 1 could also have clicked `ends` beside
// the options, and options inside its text.

import { partsOfRequest } from "./intake.js";
import { problemOf, withOptions, without } from "./problem.js";

/** @import { Problem } from "./problem.js" */

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 60000;

const GOAL_OPTIONS = ["goal", "goals", "escape"];

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/**
 * @param {BlobPart} content
 * @param {CompressionStream | DecompressionStream} stream
 */
function through(content, stream) {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

/**
 * @param {object} stored
 * @returns {Promise<string>}
 */
export async function packed(stored) {
  const bytes = await through(
    JSON.stringify(stored),
    new CompressionStream("deflate"),
  ).arrayBuffer();
  return toBase64(new Uint8Array(bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/**
 * It throws if the text is broken.
 * @param {string} text
 */
export function unpacked(text) {
  const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  return through(bytes, new DecompressionStream("deflate")).json();
}

/**
 * @param {Problem} problem
 * @returns {Promise<string>} empty if it would be too long
 */
export async function fragmentOf(problem) {
  if (problem.text.length > 100 * LONGEST_LINK || (problem.picture?.length ?? 0) > LONGEST_LINK)
    return "";
  const fragment = await packed({
    ...problem,
    picture: problem.picture && toBase64(problem.picture),
  });
  return fragment.length > LONGEST_LINK ? "" : fragment;
}

/**
 * Anyone can write a link, so nothing in it is taken on trust.
 * @param {{route?: unknown, text?: unknown, picture?: Problem["picture"], options?: object,
 *   ends?: object}} stored in a link or in the browser's history
 * @returns {Problem}
 */
export function problemFromStored({ route, text, picture, options, ends }) {
  const typed = Object.fromEntries(
    Object.entries({ ...options, ...ends })
      .map(([name, value]) => [name, String(value)])
      .filter(([, value]) => value),
  );
  const { file = String(text), options: inText = {} } = partsOfRequest(String(text)) ?? {};
  const goals = GOAL_OPTIONS.some(
    (name) => typed[name] && (route !== "diffuse" || name === "goal"),
  );
  return withOptions(
    { ...problemOf(route === "diffuse" ? route : "solve", file), picture },
    { ...without(inText, goals ? GOAL_OPTIONS : []), ...typed },
  );
}

/**
 * It throws if the link is broken.
 * @param {string} fragment
 */
export async function problemInFragment(fragment) {
  const stored = await unpacked(fragment);
  return problemFromStored({
    ...stored,
    picture: stored.picture ? fromBase64(stored.picture) : undefined,
  });
}
