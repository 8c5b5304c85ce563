// The maze on the board, as the server read it.

import { SourceLayout } from "./source_layout.js";
import { isOn, optionsInForce } from "./problem.js";

/**
 * @import { Cell, Reply } from "./api.js"
 * @import { Options, Problem } from "./problem.js"
 */

/** @typedef {"starts" | "goals"} End */

/** @type {End[]} */
export const ENDS = ["starts", "goals"];

/**
 * @param {number[]} a
 * @param {number[]} b
 */
export function sameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * A Moving AI map has no markers.
 * @param {string} text
 */
export function isMap(text) {
  return /^\s*type /.test(text);
}

/**
 * Of the symbols that a maze has, those that these options list.
 * @param {SourceLayout} layout
 * @param {(string | undefined)[]} lists
 */
function symbolsListed({ legend }, lists) {
  return lists
    .flatMap((list = "") => (legend.has(list) ? [list] : [...list.split(","), ...list]))
    .filter((symbol) => symbol && legend.has(symbol));
}

export class Maze {
  /**
   * Absent if its cells cannot be drawn on.
   * @type {SourceLayout | undefined}
   */
  layout;

  /**
   * The cells that hold a marker, whether or not an option has put the end elsewhere.
   * @type {Cell[]}
   */
  markers = [];

  /**
   * The ends that the server found in the walls or the colours. An edit could make it find others.
   * @type {Options}
   */
  foundEnds = {};

  /** Counts the changes of the costs. */
  version = 0;

  /**
   * @param {Reply["problem"]} read
   * @param {Problem} problem
   * @param {ImageBitmap} [backdrop] the picture that it was read from
   */
  constructor(read, problem, backdrop) {
    const goals = read.goals ?? (read.goal ? [read.goal] : []);
    const escapes = isOn(optionsInForce(problem).escape);
    this.backdrop = backdrop;
    this.picture = problem.picture;
    this.rows = read.rows ?? backdrop?.height ?? 0;
    this.cols = read.cols ?? backdrop?.width ?? 0;
    this.thinWalls = read.unit === "room" ? read.maze : undefined;
    this.starts = read.start ? [read.start] : (read.sources ?? []);
    this.goals = escapes ? [] : goals;
    this.exits = escapes ? goals : [];

    /** The cells that mean something to a rule, with the colour of each. */
    this.features = (read.overlays ?? [])
      .filter(({ option }) => option)
      .flatMap(({ cells, colour }) =>
        cells.map(([row, col]) => ({ cell: /** @type {Cell} */ ([row, col]), colour })),
      );

    /** The ticks of a step onto each cell, row by row, and 0 for a wall. */
    this.costs = new Uint32Array(read.maze ? this.rows * this.cols : 0).map((_, at) => {
      const [row, col] = this.cellAt(at);
      return (
        read.weights?.[row][col] ?? Number(Boolean(this.thinWalls) || read.maze?.[row][col] === ".")
      );
    });
    if (read.maze && !read.unit) this.findIn(problem);
  }

  /** @param {Problem} problem whose text has these cells */
  findIn({ text, options }) {
    const layout = (this.layout = SourceLayout.find(text, this));
    this.markers = [];
    if (!layout || isMap(text)) return;
    const { start_marker: start, goal_marker: goal, marker, floor, costs } = options;
    const taken = [...symbolsListed(layout, [floor, costs]), ...this.featureSymbols()];
    const usual = [...layout.legend.keys()].filter(
      (symbol) => /^[SAEGBF]$/i.test(symbol.normalize("NFKC")) && !taken.includes(symbol),
    );
    const symbols = new Set([...usual, ...symbolsListed(layout, [start, goal, marker])]);
    for (let at = 0; symbols.size && at < this.costs.length; at++)
      if (this.costs[at] === 1 && symbols.has(layout.symbolAt(at)))
        this.markers.push(this.cellAt(at));
  }

  featureSymbols() {
    return new Set(this.features.map(({ cell }) => this.layout?.symbolAt(this.indexOf(cell))));
  }

  /** @param {Maze} other */
  hasCellsOf({ rows, costs }) {
    return (
      rows === this.rows &&
      costs.length === this.costs.length &&
      costs.every((cost, at) => cost === this.costs[at])
    );
  }

  /** One that can be changed while this stays as it is. */
  copy() {
    /** @type {Maze} */
    const copy = Object.assign(Object.create(Maze.prototype), this);
    copy.costs = this.costs.slice();
    copy.starts = [...this.starts];
    copy.goals = [...this.goals];
    return copy;
  }

  /**
   * @param {Options} options
   */
  takeEnds({ start, sources, goal, goals }) {
    const cells = (text = "") =>
      text
        .split(";")
        .map((pair) => /** @type {Cell} */ (pair.split(",").map(Number)))
        .filter((cell) => this.contains(cell));
    this.starts = cells(start ?? sources);
    this.goals = cells(goals ?? goal);
  }

  /** @param {number[]} cell */
  indexOf([row, col]) {
    return row * this.cols + col;
  }

  /**
   * @param {number} at
   * @returns {Cell}
   */
  cellAt(at) {
    return [Math.floor(at / this.cols), at % this.cols];
  }

  /** @param {number[]} cell */
  contains([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {number[]} cell */
  cost(cell) {
    return this.costs[this.indexOf(cell)] ?? 1;
  }

  /** @param {Cell} cell */
  hasMarker(cell) {
    return this.markers.some((marker) => sameCell(marker, cell));
  }

  /**
   * @param {Cell} cell
   * @param {number} reach in cells
   * @returns {{end: End, index: number} | undefined}
   */
  endNear(cell, reach) {
    return ENDS.flatMap((end) =>
      this[end].map((at, index) => ({ end, index, gap: distance(at, cell) })),
    )
      .filter(({ gap }) => gap <= reach)
      .sort((a, b) => a.gap - b.gap)[0];
  }

  /**
   * @param {Cell} cell
   * @param {number} reach in cells
   */
  floorNear(cell, reach) {
    /** @type {Cell | undefined} */
    let nearest;
    const most = Math.floor(reach);
    for (let row = cell[0] - most; row <= cell[0] + most; row++)
      for (let col = cell[1] - most; col <= cell[1] + most; col++)
        if (this.contains([row, col]) && this.cost([row, col]))
          if (!nearest || distance([row, col], cell) < distance(nearest, cell))
            nearest = [row, col];
    return nearest;
  }

  /**
   * An end or a marker is never painted over.
   * @param {Cell} cell
   * @param {number} cost
   */
  paint(cell, cost) {
    if (this.cost(cell) === cost || this.endNear(cell, 0) || this.hasMarker(cell)) return;
    this.costs[this.indexOf(cell)] = cost;
    this.version++;
  }
}
