// The maze on the board: as the server read it, and as it is drawn on.

/** @import { Cell, Reply } from "./api.js" */

/**
 * @param {Cell | undefined} a
 * @param {Cell} b
 */
function sameCell(a, b) {
  return a !== undefined && a[0] === b[0] && a[1] === b[1];
}

export class Maze {
  /**
   * @param {string[]} rows
   * @param {Reply["problem"]} problem
   */
  constructor(rows, { start, sources, goal }) {
    this.cells = rows.map((row) => [...row]);
    this.rows = rows.length;
    this.cols = rows[0].length;
    this.starts = start ? [start] : (sources ?? []);
    this.goal = goal;
  }

  /** @param {Cell} cell */
  isWall([row, col]) {
    return this.cells[row][col] === "#";
  }

  /** @param {Cell} cell */
  isMarked(cell) {
    return sameCell(this.goal, cell) || this.starts.some((start) => sameCell(start, cell));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} wall
   */
  setWall(cell, wall) {
    if (!this.isMarked(cell)) this.cells[cell[0]][cell[1]] = wall ? "#" : ".";
  }

  /** @param {Cell} cell */
  moveStart(cell) {
    if (this.#clear(cell)) this.starts = [cell];
  }

  /** @param {Cell} cell */
  moveGoal(cell) {
    if (this.#clear(cell)) this.goal = cell;
  }

  /** @param {Cell} cell */
  toggleSource(cell) {
    if (this.#clear(cell)) this.starts.push(cell);
    else if (this.starts.length > 1) this.starts = this.starts.filter((s) => !sameCell(s, cell));
  }

  /**
   * Makes room for a marker, unless there is one.
   * @param {Cell} cell
   */
  #clear(cell) {
    this.setWall(cell, false);
    return !this.isMarked(cell);
  }

  /** What no marker can say: a start or goal on a wall, or both on one cell. */
  get options() {
    const { starts, goal } = this;
    const hidden = goal && (this.isWall(goal) || starts.some((start) => sameCell(start, goal)));
    return {
      start: String(starts.find((start) => this.isWall(start)) ?? ""),
      goal: hidden ? String(goal) : "",
    };
  }

  /** As a file, with markers. */
  toString() {
    const cells = this.cells.map((row) => [...row]);
    if (this.goal && !this.isWall(this.goal)) cells[this.goal[0]][this.goal[1]] = "E";
    for (const start of this.starts) if (!this.isWall(start)) cells[start[0]][start[1]] = "S";
    return cells.map((row) => `${row.join("")}\n`).join("");
  }
}
