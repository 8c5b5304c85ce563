// Where the cells of a maze stand in its text, as the server says, so that an edit changes those
// and nothing else.

import { objectIn } from "./problem.js";

/** @import { Reply } from "./api.js" */

/**
 * The server counts characters, and JavaScript counts some of them twice.
 * @param {string} text
 * @param {number} from where the server begins to count
 * @returns {(offset: number) => number}
 */
function indexer(text, from) {
  if (!/[\u{10000}-\u{10ffff}]/u.test(text)) return (offset) => from + offset;
  const indices = [...text.slice(from).matchAll(/.|$/gsu)].map(({ index }) => from + index);
  return (offset) => indices[offset];
}

export class SourceLayout {
  #cols;
  #begins;
  #ends;

  /**
   * @param {string} text
   * @param {string} separator between two cells, if there is any
   * @param {number} cols
   * @param {Int32Array} begins of each cell in the text, row by row; -1 if it stands nowhere
   * @param {Int32Array} ends
   */
  constructor(text, separator, cols, begins, ends) {
    this.text = text;
    this.separator = separator;
    this.#cols = cols;
    this.#begins = begins;
    this.#ends = ends;
  }

  /**
   * @param {string} text
   * @param {Partial<Reply["problem"]>} read
   */
  static of(text, { spans, separator = "", rows = 0, cols = 0 }) {
    if (!spans?.some(([first]) => first >= 0)) return undefined;
    const indexOf = indexer(text, objectIn(text) ? text.indexOf("[") : 0);
    const [begins, ends] = [0, 1].map(() => new Int32Array(rows * cols).fill(-1));
    let at = 0;
    for (const [first, size, stride, count] of spans)
      for (let i = 0; i < count; i++, at++) {
        const offset = first + i * stride;
        if (offset >= 0) [begins[at], ends[at]] = [indexOf(offset), indexOf(offset + size)];
      }
    return new SourceLayout(text, separator, cols, begins, ends);
  }

  /** @param {number} at the index of a cell, row by row */
  has(at) {
    return this.#begins[at] >= 0;
  }

  /**
   * As it is written. Where cells are packed, one that is not is a blank.
   * @param {number} at
   */
  symbolAt(at) {
    return this.text.slice(this.#begins[at], this.#ends[at]) || (this.separator ? "" : " ");
  }

  /**
   * Whether its line ends before it, as an editor has trimmed that.
   * @param {number} at
   */
  #isTrimmed(at) {
    const begin = this.#begins[at];
    return (
      begin >= 0 &&
      begin === this.#ends[at] &&
      (at % this.#cols ? begin === this.#ends[at - 1] : !this.separator)
    );
  }

  /**
   * The layout of the text with other symbols in some cells.
   * @param {Map<number, string>} symbols
   */
  rewritten(symbols) {
    const changes = new Map(symbols);
    for (const at of changes.keys())
      if (at % this.#cols && this.#isTrimmed(at) && this.#isTrimmed(at - 1) && !changes.has(at - 1))
        changes.set(at - 1, this.symbolAt(at - 1));

    const [begins, ends] = [this.#begins.slice(), this.#ends.slice()];
    const pieces = [];
    let [copied, shift] = [0, 0];
    for (let at = 0; at < begins.length; at++) {
      if (!this.has(at)) continue;
      const symbol = changes.get(at);
      const lead = symbol !== undefined && this.#isTrimmed(at) ? this.separator : "";
      begins[at] += shift + lead.length;
      if (symbol !== undefined) {
        pieces.push(this.text.slice(copied, this.#begins[at]), lead, symbol);
        copied = this.#ends[at];
        shift = begins[at] + symbol.length - copied;
      }
      ends[at] += shift;
    }
    return new SourceLayout(
      pieces.join("") + this.text.slice(copied),
      this.separator,
      this.#cols,
      begins,
      ends,
    );
  }
}
