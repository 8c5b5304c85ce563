// Keeps the problem: its edits for undoing, and its place in the browser's history and the address.

/** @import { Problem } from "./problem.js" */

const MOST_UNDOS = 200;

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 60000;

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
 * The part of the address after "#", which browsers never send. Empty if it would be too long.
 * @param {Problem} problem
 */
async function fragmentOf(problem) {
  if (problem.text.length > 100 * LONGEST_LINK || (problem.picture?.length ?? 0) > LONGEST_LINK)
    return "";
  const json = JSON.stringify({
    ...problem,
    picture: problem.picture && toBase64(problem.picture),
  });
  const packed = await through(json, new CompressionStream("deflate")).arrayBuffer();
  const fragment = toBase64(new Uint8Array(packed))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return fragment.length > LONGEST_LINK ? "" : fragment;
}

/** @param {unknown} record */
function stringsOf(record) {
  return Object.fromEntries(
    Object.entries(record ?? {}).map(([name, value]) => [name, String(value)]),
  );
}

/**
 * Anyone can write a link, so nothing in it is taken on trust.
 * @param {string} fragment
 * @returns {Promise<Problem>}
 */
async function problemIn(fragment) {
  const packed = fromBase64(fragment.replaceAll("-", "+").replaceAll("_", "/"));
  const { route, text, picture, options, ends } = await through(
    packed,
    new DecompressionStream("deflate"),
  ).json();
  return {
    route: route === "diffuse" ? route : "solve",
    text: String(text),
    picture: picture ? fromBase64(picture) : undefined,
    options: stringsOf(options),
    ends: stringsOf(ends),
  };
}

export class Store extends EventTarget {
  /** @type {Problem[]} */
  #past = [];
  /** @type {Problem[]} */
  #future = [];
  #gesture = "";
  #needsEntry = false;

  /** @param {Problem} problem to begin with, unless the address has one */
  constructor(problem) {
    super();
    this.problem = this.initial = problem;
  }

  /** Takes the problem from the history or the address. It throws if the link is broken. */
  async restore() {
    const fragment = location.hash.slice(1);
    const problem = history.state ?? (fragment ? await problemIn(fragment) : this.initial);
    if (fragment !== location.hash.slice(1)) return;
    if (problem !== this.problem && this.problem !== this.initial) this.#past.push(this.problem);
    this.#needsEntry = false;
    this.#show(problem);
  }

  /**
   * @param {Problem} problem
   * @param {string} [gesture] edits in a row with one name, as of a stroke or of typing, are one
   */
  edit(problem, gesture = "") {
    if (!gesture || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.problem];
      this.#needsEntry = true;
    }
    this.#future = [];
    this.#show(problem, gesture);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** @returns {Promise<boolean>} whether the address now holds the problem */
  async publish() {
    const { problem } = this;
    const fragment = await fragmentOf(problem);
    if (problem !== this.problem) return false;
    const address = location.pathname + (fragment && `#${fragment}`);
    if (this.#needsEntry) history.pushState(problem, "", address);
    else history.replaceState(problem, "", address);
    this.#needsEntry = false;
    return Boolean(fragment);
  }

  /**
   * @param {Problem[]} from
   * @param {Problem[]} to
   */
  #move(from, to) {
    const problem = from.pop();
    if (!problem) return;
    to.push(this.problem);
    this.#show(problem);
  }

  /** @param {Problem} problem */
  #show(problem, gesture = "") {
    this.problem = problem;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }
}
