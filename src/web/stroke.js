// One use of a tool, from the press to the release. It works on a copy of the maze.

import { sameCell } from "./maze.js";

/**
 * @import { Cell } from "./api.js"
 * @import { End, Maze } from "./maze.js"
 */

/**
 * @typedef {object} Tool
 * @property {string} name "wall", "cost", "start" or "goal"
 * @property {number} cost that the tool "cost" paints
 * @property {boolean} adds an end, or takes one away, in place of moving one
 * @property {number} reach how many cells off an end or the floor a press may be
 */

export class Stroke {
  /** What it does to each cell that it passes. */
  #act = /** @type {(cell: Cell) => void} */ (() => {});

  /** What it does instead if it is released without a move. */
  #click = /** @type {(() => void) | undefined} */ (undefined);

  /** Whether it has put an end where it was pressed. */
  hasPlaced = false;

  /** @type {Cell} */
  #last;
  #tool;

  /**
   * @param {Maze} maze
   * @param {Tool} tool
   * @param {Cell} cell
   */
  constructor(maze, tool, cell) {
    this.maze = maze.copy();
    this.#tool = tool;
    this.#last = cell;
    const isBrush = tool.name === "wall" || tool.name === "cost";
    const held = maze.endNear(cell, tool.reach);
    if (held) {
      this.#act = (to) => this.#carry(held.end, held.index, to);
      if (!isBrush) this.#click = () => this.#place(cell, held);
    } else if (!isBrush) {
      this.#place(cell);
    } else if (maze.layout) {
      const cost = tool.name === "wall" ? 0 : tool.cost;
      const painted = maze.cost(cell) === cost ? 1 : cost;
      this.#act = (to) => this.maze.paint(to, painted);
      this.#act(cell);
    }
  }

  /**
   * A pointer can skip cells, and a wall must have no gaps.
   * @param {Cell} target
   */
  continueTo(target) {
    while (!sameCell(this.#last, target)) {
      const gaps = [0, 1].map((axis) => target[axis] - this.#last[axis]);
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      this.#last = [this.#last[0], this.#last[1]];
      this.#last[axis] += Math.sign(gaps[axis]);
      this.#click = undefined;
      if (this.maze.contains(this.#last)) this.#act(this.#last);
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
    if (!isTaken && (maze.picture || maze.cost(cell))) maze[end][index] = cell;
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
    this.#act(maze.picture ? cell : (maze.floorNear(cell, reach) ?? cell));
    this.hasPlaced = index < maze[end].length;
  }
}
