// Where the cells of a maze stand in its text, so that an edit changes those and nothing else.
//
// The server has read the maze. This only looks for the rows that agree with that reading.

/**
 * @typedef {object} Style
 * @property {RegExp} row
 * @property {RegExp} cell
 * @property {string} [filler] for rows whose last cells an editor may have trimmed
 */

const UP_TO_BRACKET = /[^\n()[\]{}]+/g;
const LINE = /^.+|^(?=\n)/gm;

/** @type {Style[]} */
const STYLES = [
  { row: UP_TO_BRACKET, cell: /[^\s,;"']/gu },
  { row: UP_TO_BRACKET, cell: /[^\s,;"']+/g },
  { row: /"[^"\n]*"|'[^'\n]*'/g, cell: /[^"']/gu },
  { row: LINE, cell: /./gu, filler: " " },
  { row: LINE, cell: /(?<=^|[\t,;])[^\t,;]*/g }, // a spreadsheet, with empty cells
  { row: LINE, cell: /(?<=[\t,;])[^\t,;]*/g }, // and with labels for its rows
];

/** @typedef {{at: number, text: string, cells: string[]}} Row */

/** @typedef {{rows: number, cols: number, costs: Uint32Array}} Grid */

/**
 * @param {string} text
 * @param {Style} style
 * @returns {Row[]}
 */
function rowsIn(text, { row, cell, filler }) {
  return [...text.matchAll(row)]
    .map((match) => ({ at: match.index, text: match[0], cells: match[0].match(cell) ?? [] }))
    .filter((found) => filler || (found.text && found.cells.length));
}

/**
 * @param {Row[]} rows
 * @param {Style} style
 * @param {Grid} grid
 * @returns {Map<string, {cost: number, count: number}> | undefined} if each symbol has one cost
 */
function legendOf(rows, { filler }, { cols, costs }) {
  if (rows.some(({ cells }) => cells.length > cols || (cells.length < cols && !filler)))
    return undefined;
  const legend = new Map();
  for (let at = 0; at < costs.length; at++) {
    const symbol = rows[Math.floor(at / cols)].cells[at % cols] ?? filler;
    const entry =
      legend.get(symbol) ?? legend.set(symbol, { cost: costs[at], count: 0 }).get(symbol);
    if (entry.cost !== costs[at]) return undefined;
    entry.count++;
  }
  return legend;
}

export class SourceLayout {
  #text;
  #style;
  #rows;
  #cols;

  /**
   * @param {string} text
   * @param {Style} style
   * @param {Row[]} rows
   * @param {number} cols
   * @param {Map<string, {cost: number, count: number}>} legend
   */
  constructor(text, style, rows, cols, legend) {
    this.#text = text;
    this.#style = style;
    this.#rows = rows;
    this.#cols = cols;
    this.legend = legend;
    this.hasSeparators = !rows[0].text.includes(rows[0].cells.join(""));
  }

  /**
   * A header or a title may pass for a row, but then it brings symbols of its own.
   * @param {string} text
   * @param {Grid} grid
   * @returns {SourceLayout | undefined} nothing unless it is certain
   */
  static find(text, grid) {
    for (const style of STYLES) {
      const all = rowsIn(text, style);
      const found = [];
      for (let first = 0; first + grid.rows <= all.length; first++) {
        const rows = all.slice(first, first + grid.rows);
        const legend = legendOf(rows, style, grid);
        if (legend) found.push(new SourceLayout(text, style, rows, grid.cols, legend));
      }
      const [best, next] = found.sort((a, b) => a.legend.size - b.legend.size);
      if (best) return best.legend.size === next?.legend.size ? undefined : best;
    }
    return undefined;
  }

  /** @param {number} at the index of a cell, row by row */
  symbolAt(at) {
    return this.#rows[Math.floor(at / this.#cols)].cells[at % this.#cols] ?? " ";
  }

  /**
   * The text with other symbols in some cells.
   * @param {Map<number, string>} changes
   */
  rewritten(changes) {
    const { cell, filler = "" } = this.#style;
    const changed = new Set([...changes.keys()].map((at) => Math.floor(at / this.#cols)));
    let end = 0;
    const pieces = this.#rows.map(({ at, text, cells }, row) => {
      const before = this.#text.slice(end, at);
      end = at + text.length;
      if (!changed.has(row)) return before + text;
      let index = row * this.#cols;
      const whole = text + filler.repeat(this.#cols - cells.length);
      return before + whole.replace(cell, (symbol) => changes.get(index++) ?? symbol);
    });
    return pieces.join("") + this.#text.slice(end);
  }
}
