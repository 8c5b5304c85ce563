// One use of a tool, from the press to the release. It works on a copy of the maze.

import { distance, sameCell } from "./maze.js";

/**
 * @import { Cell, Glyph } from "./api.js"
 * @import { End, Maze } from "./maze.js"
 */

/**
 * @typedef {object} Tool
 * @property {string} name "wall", "cost", "start" or "goal"
 * @property {number} cost that a brush paints
 * @property {Glyph} [feature] of a rule, which it paints
 * @property {boolean} adds an end, or takes one away, in place of moving one
 * @property {boolean} carries an end that it is dragged from
 * @property {number} reach how many cells off an end or the floor a press may be
 */

/** @typedef {[number, number]} Point a row and a column, with their fractions */

/** How far from the side of a room a press still means that side, in rooms. */
export const SIDE_REACH = 0.25;

export class Stroke {
  /** What it does to each cell that it passes. */
  #act = /** @type {(cell: Cell) => void} */ (() => {});

  /** What it does instead if it is released without a move. */
  #click = /** @type {(() => void) | undefined} */ (undefined);

  /** Among the thin walls of rooms, this finds a side or a post in place of a cell. */
  #cellAt = (/** @type {Point} */ point) => /** @type {Cell} */ (point.map(Math.floor));

  /**
   * The end that it has moved or added.
   * @type {{end: End, index: number} | undefined}
   */
  placed;

  /** @type {Cell} */
  #last;
  #tool;

  /**
   * @param {Maze} maze
   * @param {Tool} tool
   * @param {Point} point
   */
  constructor(maze, tool, point) {
    this.maze = maze.copy();
    this.#tool = tool;
    const cell = (this.#last = this.#cellAt(point));
    const isBrush = tool.name === "wall" || tool.name === "cost";
    const isAtSide =
      isBrush && maze.thinWalls && point.some((at) => Math.abs((at % 1) - 0.5) > 0.5 - SIDE_REACH);
    const held = isAtSide ? undefined : maze.endNear(cell, isBrush ? 0 : tool.reach);
    if (held && (tool.carries || !isBrush)) {
      this.#act = (to) => this.#carry(held.end, held.index, to);
      if (!isBrush) this.#click = () => this.#place(cell, held);
    } else if (!isBrush) this.#place(cell);
    else if (maze.thinWalls) this.#beginSides(point);
    else if (tool.feature?.has_twins) this.#beginTwins(cell, tool.feature);
    else this.#beginPainting(cell);
  }

  /**
   * A stroke that begins on what it paints erases.
   * @param {Cell} cell
   */
  #beginPainting(cell) {
    const { maze } = this;
    const { cost, feature } = this.#tool;
    const erases =
      maze.cost(cell) === cost && maze.glyphs.get(maze.indexOf(cell))?.symbol === feature?.symbol;
    this.#act = (to) =>
      maze.contains(to) && (erases ? maze.paint(to, 1) : maze.paint(to, cost, feature));
    this.#act(cell);
  }

  /**
   * There are always two twins or none. The nearer one comes to the stroke, and without any, a
   * stroke has one at each of its ends. A click on one erases both.
   * @param {Cell} pressed
   * @param {Glyph} feature
   */
  #beginTwins(pressed, feature) {
    const before = this.maze.copy();
    const [, stays = pressed] = before
      .cellsOf(feature)
      .sort((a, b) => distance(a, pressed) - distance(b, pressed));
    this.#act = (to) => {
      const trial = before.copy();
      for (const twin of before.cellsOf(feature)) trial.put(twin, 1);
      for (const cell of before.contains(to) && !sameCell(to, stays) ? [stays, to] : [])
        trial.paint(cell, feature.cost, feature);
      if (trial.cellsOf(feature).length === 2)
        Object.assign(this.maze, trial, { version: this.maze.version + 1 });
    };
    if (before.cellsOf(feature).some((twin) => sameCell(twin, pressed)))
      this.#click = () => this.maze.paint(pressed, 1);
    else this.#act(pressed);
  }

  /**
   * The first side that it meets says whether it draws or erases. A click takes the nearest.
   * @param {Point} point
   */
  #beginSides(point) {
    const { maze } = this;
    const { thinWalls = new Uint8Array() } = maze;
    /** @type {number | undefined} */
    let painted;
    this.#cellAt = (to) => /** @type {Cell} */ (to.map((at) => Math.round(2 * at)));
    this.#act = (place) => {
      const side = maze.sideAt(place);
      if (side >= 0) thinWalls[side] = painted ??= 1 - thinWalls[side];
    };
    this.#last = this.#cellAt(point);
    const [down, across] = point.map((at) => (at % 1) - 0.5);
    const [row, col] = point.map((at) => 2 * Math.floor(at) + 1);
    if (maze.sideAt(this.#last) >= 0) this.#act(this.#last);
    else
      this.#click = () =>
        this.#act(
          Math.abs(down) > Math.abs(across)
            ? [row + Math.sign(down), col]
            : [row, col + Math.sign(across)],
        );
  }

  /**
   * A pointer can skip cells, and a wall must have no gaps.
   * @param {Point} point
   */
  continueTo(point) {
    const target = this.#cellAt(point);
    while (!sameCell(this.#last, target)) {
      const gaps = [0, 1].map((axis) => target[axis] - this.#last[axis]);
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      this.#last = [this.#last[0], this.#last[1]];
      this.#last[axis] += Math.sign(gaps[axis]);
      this.#click = undefined;
      this.#act(this.#last);
    }
  }

  release() {
    this.#click?.();
  }

  /**
   * An end goes only where there is floor. In a picture the server finds that for it.
   * @param {End} end
   * @param {number} index
   * @param {Cell} cell
   */
  #carry(end, index, cell) {
    const { maze } = this;
    const isTaken = maze[end].some((other) => sameCell(other, cell));
    if (isTaken || !maze.contains(cell) || !(maze.isPixels || maze.cost(cell))) return;
    maze[end][index] = cell;
    this.placed = { end, index };
  }

  /**
   * @param {Cell} cell
   * @param {{end: End, index: number}} [pressed] the end that is there already
   */
  #place(cell, pressed) {
    const { maze } = this;
    const { name, adds, reach } = this.#tool;
    const end = name === "start" ? "starts" : "goals";
    const { length } = maze[end];
    const own = pressed?.end === end ? pressed.index : undefined;
    if (adds && own !== undefined) {
      if (length > 1) maze[end].splice(own, 1);
      return;
    }
    const index = own ?? (adds ? length : Math.max(length - 1, 0));
    this.#act = (to) => this.#carry(end, index, to);
    this.#act(maze.isPixels ? cell : (maze.floorNear(cell, reach) ?? cell));
    if (index < maze[end].length) this.placed = { end, index };
  }
}
