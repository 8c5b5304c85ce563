// The symbol in which a cell of each cost is written into a text: the text's own, if it has one.

import { isMap } from "./maze.js";
import { isOn } from "./problem.js";

/**
 * @import { SourceLayout } from "./source_layout.js"
 * @import { Maze } from "./maze.js"
 * @import { Problem } from "./problem.js"
 */

/** The usual wall and floor, for a text that has only one of the two. */
const PAIRS = [
  ["#", "."],
  ["*", "+"],
  ["1", "0"],
  ["true", "false"],
  ["True", "False"],
];

/** None of them means anything to the server, until `costs` lists it. */
const SPARE_SYMBOLS = "~^%&$!?≈≋";
const SPARE_DIGITS = "23456789";

export class Palette {
  /** @type {Map<number, string>} */
  #symbols = new Map();
  #layout;
  #options;

  /**
   * @param {Maze} maze
   * @param {SourceLayout} layout
   * @param {Problem} problem
   */
  constructor(maze, layout, { text, options }) {
    this.#layout = layout;
    this.#options = options;

    /** The option, with the symbols that it has had to add. */
    this.costs = options.costs ?? "";

    if (isMap(text)) this.#symbols.set(0, "@").set(1, ".");
    const special = [
      ...maze.markers.map((cell) => layout.symbolAt(maze.indexOf(cell))),
      ...maze.featureSymbols(),
    ];
    for (const [symbol, { cost }] of [...layout.legend].sort((a, b) => b[1].count - a[1].count))
      if (!special.includes(symbol) && !this.#symbols.has(cost)) this.#symbols.set(cost, symbol);
  }

  /** @param {number} cost 0 for a wall */
  symbolOf(cost) {
    const symbol = this.#symbols.get(cost) ?? this.#newSymbol(cost);
    this.#symbols.set(cost, symbol);
    return symbol;
  }

  /** @param {number} cost */
  #newSymbol(cost) {
    const { wall, floor, weighted } = this.#options;
    const { hasSeparators } = this.#layout;
    if (isOn(weighted)) return cost ? String(cost) : hasSeparators ? "-1" : "#";
    if (cost > 1) return this.#costlySymbol(cost);
    const listed = cost ? floor : wall;
    const value = hasSeparators ? listed?.match(/^-?\d+/)?.[0] : undefined;
    if (listed) return value ?? [...listed][0];
    const other = this.#symbols.get(1 - cost) ?? "";
    const pair = PAIRS.find((usual) => usual.includes(other)) ?? PAIRS[this.#hasNumbers ? 2 : 0];
    return pair[cost] === other ? pair[1 - cost] : pair[cost];
  }

  /** Then it may be an array in source code, which can hold nothing else. */
  get #hasNumbers() {
    return [...this.#layout.legend.keys()].some((symbol) => /\d/.test(symbol));
  }

  /** @param {number} cost */
  #costlySymbol(cost) {
    const listed = [...this.costs.matchAll(/(.):(\d+)/gu)].find((pair) => Number(pair[2]) === cost);
    if (listed) return listed[1];
    const isSpare = (/** @type {string} */ symbol) =>
      !this.#layout.legend.has(symbol) && !this.costs.includes(`${symbol}:`);
    const symbol =
      [...(this.#hasNumbers ? `${cost}${SPARE_DIGITS}` : SPARE_SYMBOLS)].find(isSpare) ??
      String(cost);
    this.costs += `${this.costs && ","}${symbol}:${cost}`;
    return symbol;
  }
}
