// A maze of rooms as a line drawing, in which its walls can be edited whatever it was read from.

import { sameCell } from "./maze.js";

/**
 * @import { Cell } from "./api.js"
 * @import { Maze } from "./maze.js"
 */

/**
 * @param {Maze} maze
 * @param {{starts?: Cell, goals?: Cell}} marked the rooms that get a marker
 */
export function drawingOf(maze, { starts: start, goals: goal }) {
  /** @type {(isOpen: unknown, row: number, col: number) => string} */
  const piece = (isOpen, row, col) => {
    const room = [row >> 1, col >> 1];
    if (col % 2 === 0) return row % 2 === 0 ? "+" : isOpen ? " " : "|";
    if (row % 2 === 0) return isOpen ? "  " : "--";
    return start && sameCell(room, start) ? "S " : goal && sameCell(room, goal) ? " E" : "  ";
  };
  return maze
    .table(false)
    .map((line, row) => `${line.map((isOpen, col) => piece(isOpen, row, col)).join("")}\n`)
    .join("");
}
