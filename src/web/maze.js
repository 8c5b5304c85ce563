// The maze on the board, as the server read it.

import { SourceLayout } from "./source_layout.js";
import { isOn, optionsInForce } from "./problem.js";

/**
 * @import { Cell, Glyph, Reply } from "./api.js"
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
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export class Maze {
  /**
   * The ends that the server found in the walls or the colours. An edit could make it find others.
   * @type {Options}
   */
  foundEnds = {};

  /** Counts the changes of its cells. */
  version = 0;

  /**
   * @param {Partial<Reply["problem"]>} read
   * @param {Problem} problem
   * @param {ImageBitmap} [backdrop] the picture whose pixels are its cells
   */
  constructor(read, problem, backdrop) {
    const goals = read.goals ?? (read.goal ? [read.goal] : []);
    const escapes = isOn(optionsInForce(problem).escape);
    const isRooms = read.unit === "room";
    this.backdrop = backdrop;
    this.picture = problem.picture;
    this.isPixels = Boolean(backdrop) || read.unit === "pixel";
    this.colours = read.colours;
    this.bodySize = read.sizes?.[0] ?? 1;
    this.rows = read.rows ?? backdrop?.height ?? 0;
    this.cols = read.cols ?? backdrop?.width ?? 0;
    this.layerRows = this.rows / (read.layers ?? 1);
    this.starts = read.start ? [read.start] : (read.sources ?? []);
    this.goals = escapes ? [] : goals;
    this.exits = escapes ? goals : [];
    this.legend = read.legend ?? [];

    /** Absent if its cells cannot be drawn on. */
    this.layout = SourceLayout.of(problem.text, read);

    /** Of rooms, with room [r, c] at [2r + 1, 2c + 1], row by row: 0 for a wall, and else 1. */
    this.thinWalls =
      isRooms && read.maze
        ? Uint8Array.from(read.maze.join(""), (cell) => Number(cell === "."))
        : undefined;

    /** The ticks of a step onto each cell, row by row, and 0 for a wall. */
    this.costs = new Uint32Array(read.maze ? this.rows * this.cols : 0).map((_, at) => {
      const [row, col] = this.cellAt(at);
      return read.weights?.[row][col] ?? Number(isRooms || read.maze?.[row][col] === ".");
    });

    /**
     * The markers, whether or not an option has put the end elsewhere, and the cells of rules.
     * @type {Map<number, Glyph>}
     */
    this.glyphs = new Map(
      this.legend.flatMap((glyph) =>
        (glyph.cells ?? []).map((cell) => [this.indexOf(cell), glyph]),
      ),
    );
  }

  /**
   * @param {string} role in the legend
   * @returns {Cell[]}
   */
  marked(role) {
    return [...this.glyphs]
      .filter(([, glyph]) => glyph.role === role)
      .map(([at]) => this.cellAt(at));
  }

  /**
   * @param {Cell} cell
   * @param {string} role
   */
  hasMarker(cell, role) {
    return this.glyphs.get(this.indexOf(cell))?.role === role;
  }

  /**
   * Its cells, or the sides of its rooms, in rows.
   * @param {boolean} byWriting as they are written, and not by what they mean
   */
  table(byWriting) {
    const cells = this.thinWalls ?? this.costs;
    const width = this.thinWalls ? 2 * this.cols + 1 : this.cols;
    return Array.from({ length: cells.length / width }, (_, row) =>
      Array.from(cells.subarray(row * width, (row + 1) * width), (cost, col) =>
        byWriting ? this.layout?.symbolAt(row * width + col) : cost,
      ),
    );
  }

  /** @param {Maze} other */
  hasCellsOf(other) {
    const [own, others] = [this, other].map((maze) => maze.thinWalls ?? maze.costs);
    return (
      other.rows === this.rows &&
      own.length === others.length &&
      own.every((cost, at) => cost === others[at])
    );
  }

  /** One that can be changed while this stays as it is. */
  copy() {
    /** @type {Maze} */
    const copy = Object.assign(Object.create(Maze.prototype), this);
    copy.costs = this.costs.slice();
    copy.thinWalls = this.thinWalls?.slice();
    copy.glyphs = new Map(this.glyphs);
    copy.starts = [...this.starts];
    copy.goals = [...this.goals];
    return copy;
  }

  /** @param {Options} options */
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
   * An end or a marker is never painted over. One of two twins takes the other with it.
   * @param {Cell} cell
   * @param {number} cost
   * @param {Glyph} [feature] of a rule
   */
  paint(cell, cost, feature) {
    const at = this.indexOf(cell);
    const old = this.glyphs.get(at);
    if (!this.layout?.has(at) || this.endNear(cell, 0) || (old && !old.option)) return;
    for (const twin of old?.has_twins ? this.cellsOf(old) : []) this.put(twin, 1);
    this.put(cell, cost, feature);
  }

  /**
   * @param {Cell} cell
   * @param {number} cost
   * @param {Glyph} [glyph]
   */
  put(cell, cost, glyph) {
    const at = this.indexOf(cell);
    this.costs[at] = cost;
    if (glyph) this.glyphs.set(at, glyph);
    else this.glyphs.delete(at);
    this.version++;
  }

  /** @param {Glyph} glyph */
  cellsOf({ symbol }) {
    return [...this.glyphs]
      .filter(([, glyph]) => glyph.symbol === symbol)
      .map(([at]) => this.cellAt(at));
  }

  /**
   * @param {number[]} place among the thin walls
   * @returns {number} its index there if it is the side of a room, and else -1
   */
  sideAt([row, col]) {
    const isSide =
      (row + col) % 2 && row >= 0 && col >= 0 && row <= 2 * this.rows && col <= 2 * this.cols;
    return isSide ? row * (2 * this.cols + 1) + col : -1;
  }
}
