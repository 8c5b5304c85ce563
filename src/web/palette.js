// The symbol in which a cell of each cost is written into a text: the text's own, if it has one.

import { isOn } from "./problem.js";

/**
 * @import { SourceLayout } from "./source_layout.js"
 * @import { Maze } from "./maze.js"
 * @import { Problem } from "./problem.js"
 */

/** For a cost that has no symbol yet. An array in source code can hold only numbers. */
const SPARE_SYMBOLS = "~^%&$!?≈≋";
const SPARE_DIGITS = "23456789";

export class Palette {
  /** @type {Map<number, string>} */
  #symbols = new Map();
  #legend;
  #isWeighted;

  /**
   * @param {Maze} maze
   * @param {SourceLayout} layout
   * @param {Problem} problem
   */
  constructor(maze, layout, { options }) {
    this.#legend = maze.legend;
    this.#isWeighted = isOn(options.weighted);

    /** The option, with the symbols that it has had to add. */
    this.costs = options.costs ?? "";

    /** @type {Map<string, {cost: number, count: number}>} */
    const census = new Map();
    maze.costs.forEach((cost, at) => {
      if (maze.glyphs.has(at) || !layout.has(at)) return;
      const symbol = layout.symbolAt(at);
      census.set(symbol, { cost, count: (census.get(symbol)?.count ?? 0) + 1 });
    });
    for (const [symbol, { cost }] of [...census].sort((a, b) => a[1].count - b[1].count))
      this.#symbols.set(cost, symbol);
    for (const { symbol, cost, cells } of maze.legend)
      if (!cells && !this.#symbols.has(cost)) this.#symbols.set(cost, symbol);
  }

  /** @param {number} cost 0 for a wall */
  symbolOf(cost) {
    const symbol =
      this.#symbols.get(cost) ??
      (this.#isWeighted || cost <= 1 ? String(cost) : this.#addCost(cost));
    this.#symbols.set(cost, symbol);
    return symbol;
  }

  /** @param {number} cost */
  #addCost(cost) {
    const taken = [...this.#legend.map(({ symbol }) => symbol), ...this.#symbols.values()];
    const spares = taken.some((symbol) => /\d/.test(symbol))
      ? `${cost}${SPARE_DIGITS}`
      : SPARE_SYMBOLS;
    const symbol = [...spares].find((spare) => !taken.includes(spare)) ?? String(cost);
    this.costs += `${this.costs && ","}${symbol}:${cost}`;
    return symbol;
  }
}
