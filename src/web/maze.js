// The maze on the board, as the server read it, and the problem that an edit of it makes.

import { readableJson, without } from "./problem.js";

/**
 * @import { Cell, Reply } from "./api.js"
 * @import { Problem } from "./problem.js"
 */

/** A drawing is written in its own symbols, with its ends, so it takes the place of these. */
const DRAWN_OPTIONS =
  "wall floor marker start_marker goal_marker numbers base weighted costs start goal goals sources".split(
    " ",
  );

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

export class Maze {
  /**
   * @param {Reply["problem"]} read
   * @param {ImageBitmap} [backdrop] the picture that it was read from
   */
  constructor(read, backdrop) {
    this.backdrop = backdrop;
    this.rows = read.rows ?? backdrop?.height ?? 0;
    this.cols = read.cols ?? backdrop?.width ?? 0;
    this.thinWalls = read.unit === "room" ? read.maze : undefined;
    this.isDrawable = Boolean(read.maze) && !read.unit;
    this.starts = read.start ? [read.start] : (read.sources ?? []);
    this.goals = read.goals ?? (read.goal ? [read.goal] : []);
    this.time = read.time;

    /** @type {{sizes?: number[], durations?: number[]}} */
    this.walker = read;

    /** The ticks of a step onto each cell, row by row, and 0 for a wall. */
    this.costs = new Uint32Array(read.maze ? this.rows * this.cols : 0).map((_, at) => {
      const [row, col] = [Math.floor(at / this.cols), at % this.cols];
      return (
        read.weights?.[row][col] ?? Number(Boolean(this.thinWalls) || read.maze?.[row][col] === ".")
      );
    });

    /** Counts the changes of the costs. */
    this.version = 0;
  }

  /**
   * For a maze whose problem has been refused.
   * @param {Record<string, string>} options
   * @param {string} route
   */
  takeEnds(options, route) {
    const cells = (text = "") =>
      text
        .split(";")
        .map((pair) => /** @type {Cell} */ (pair.split(",").map(Number)))
        .filter((cell) => this.contains(cell));
    this.starts = cells(route === "solve" ? options.start : options.sources);
    this.goals = cells(options.goals || options.goal);
    this.isDrawable = false;
  }

  /** @param {number[]} cell */
  contains([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {number[]} cell */
  cost([row, col]) {
    return this.costs[row * this.cols + col] ?? 1;
  }

  /** @param {Cell} cell */
  isMarked(cell) {
    return [...this.starts, ...this.goals].some((marked) => sameCell(marked, cell));
  }

  /**
   * @param {Cell} cell
   * @param {number} cost
   * @returns {boolean} whether that changed anything
   */
  paint(cell, cost) {
    if (this.isMarked(cell) || this.cost(cell) === cost) return false;
    this.costs[cell[0] * this.cols + cell[1]] = cost;
    this.version++;
    return true;
  }

  /**
   * The problem with just its ends changed, and its file as it was.
   * @param {Problem} problem
   * @returns {Problem}
   */
  withEnds(problem) {
    const [start, goal] = [
      problem.route === "solve" ? "start" : "sources",
      this.goals.length > 1 ? "goals" : "goal",
    ];
    const ends = {
      ...without(problem.ends, ["goal", "goals"]),
      [start]: this.starts.join(";"),
      [goal]: this.goals.join(";"),
    };
    return {
      ...problem,
      ends,
      options: without(problem.options, [start, "goal", "goals", "escape"]),
    };
  }

  /**
   * The problem with this maze written into its text. All that only the old text said goes there
   * too, so that no field changes by itself.
   * @param {Problem} problem
   * @returns {Problem}
   */
  writtenInto(problem) {
    const { k, sizes, durations, time, escape } = problem.options;
    const heaviest = this.costs.reduce((most, cost) => Math.max(most, cost), 1);
    const cells = Array.from({ length: this.rows }, (_, row) =>
      Array.from(this.costs.subarray(row * this.cols, (row + 1) * this.cols), (cost) =>
        heaviest > 1 ? String(cost) : "#."[cost],
      ),
    );

    /** @type {Record<string, unknown>} */
    const said = this.#mark(cells, problem.route, Boolean(escape) && problem.route === "solve");
    if (heaviest > 1) said.weighted = true;
    if (this.time !== undefined && !time) said.time = this.time;
    const [first, second] = this.walker.durations ?? [];
    const isContests = String(this.walker.sizes) === "5,3,1" && first === second;
    if (!sizes && !isContests && String(this.walker.sizes ?? 1) !== "1")
      said.sizes = this.walker.sizes;
    if (!k && !durations && first !== undefined)
      said[isContests ? "k" : "durations"] = isContests ? first : this.walker.durations;

    // JSON says what symbols and a header cannot.
    const isPlain = Object.keys(said).every((name) => name === "k");
    const maze = cells.map((row) => (heaviest > 9 ? row : row.join("")));
    const text = isPlain
      ? `${"k" in said ? `k=${said.k}\n` : ""}${maze.join("\n")}\n`
      : readableJson({ ...said, maze });
    return {
      route: problem.route,
      text,
      options: without(problem.options, DRAWN_OPTIONS),
      ends: {},
    };
  }

  /**
   * Puts in the markers, and returns the options for the ends that a marker cannot show: one
   * makes its cell floor that costs 1.
   * @param {string[][]} cells
   * @param {string} route
   * @param {boolean} escapes
   */
  #mark(cells, route, escapes) {
    /** @type {Record<string, unknown>} */
    const said = {};
    if (this.starts.length && this.starts.every((cell) => this.cost(cell) === 1))
      for (const [row, col] of this.starts) cells[row][col] = "S";
    else if (route === "solve") said.start = this.starts[0];
    else said.sources = this.starts;

    if (escapes) return said;
    if (this.goals.length > 1) said.goals = this.goals;
    else if (this.goals.every((cell) => this.cost(cell) === 1 && cells[cell[0]][cell[1]] !== "S"))
      for (const [row, col] of this.goals) cells[row][col] = "E";
    else said.goal = this.goals[0];
    return said;
  }
}
