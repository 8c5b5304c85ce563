// Drawing on the maze, with a pointer or the keyboard.

import { element, field, themeColour } from "./page.js";

/**
 * @import { Cell } from "./api.js"
 * @import { Board } from "./board.js"
 * @import { Maze } from "./maze.js"
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  #tools = element("tools", HTMLFormElement);
  #hasSources = false;
  #paintsWall = true;
  #drawing = "";

  /** @type {Maze | undefined} */
  #maze;

  /** @type {Cell} */
  #cursor = [0, 0];

  /**
   * @param {Board} board
   * @param {{changed: (maze: Maze) => void, moved: () => void}} listener
   */
  constructor(board, listener) {
    this.board = board;
    this.listener = listener;
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !this.#moveTo(board.cellAt(event))) return;
      canvas.setPointerCapture(event.pointerId);
      this.#press();
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) this.#dragTo(board.cellAt(event));
    });
    canvas.addEventListener("keydown", (event) => this.#takeKey(event));
    canvas.addEventListener("focus", listener.moved);
    canvas.addEventListener("blur", listener.moved);
    this.#tools.addEventListener("change", () => this.edit(this.#maze, this.#hasSources));
  }

  /**
   * @param {Maze | undefined} maze
   * @param {boolean} hasSources whether it may have several starts
   */
  edit(maze, hasSources = false) {
    this.#maze = maze;
    this.#drawing = String(maze);
    this.#hasSources = hasSources;
    this.board.canvas.classList.toggle("editable", this.#tool !== "none");
    if (maze && !maze.cells[this.#cursor[0]]?.[this.#cursor[1]]) this.#cursor = [0, 0];
  }

  drawCursor() {
    if (this.#tool !== "none" && this.board.canvas.matches(":focus-visible"))
      this.board.drawSquare(this.#cursor, 1, themeColour("--error"));
  }

  get #tool() {
    return this.#maze ? field(this.#tools, "tool").value : "none";
  }

  /** @param {Cell} cell */
  #moveTo(cell) {
    if (this.#tool === "none" || !this.#maze?.cells[cell[0]]?.[cell[1]]) return false;
    this.#cursor = cell;
    return true;
  }

  /** The first cell of a stroke decides whether it builds walls or clears them. */
  #press() {
    if (!this.#maze) return;
    this.#paintsWall = !this.#maze.isWall(this.#cursor);
    if (this.#tool === "start" && this.#hasSources) this.#maze.toggleSource(this.#cursor);
    else this.#apply(this.#maze);
    this.#announce(this.#maze);
  }

  /**
   * A stroke that changed nothing leaves the user's own text alone.
   * @param {Maze} maze
   */
  #announce(maze) {
    const drawing = String(maze);
    if (drawing !== this.#drawing) this.listener.changed(maze);
    this.#drawing = drawing;
  }

  /** @param {Maze} maze */
  #apply(maze) {
    if (this.#tool === "wall") maze.setWall(this.#cursor, this.#paintsWall);
    else if (this.#tool === "goal") maze.moveGoal(this.#cursor);
    else if (!this.#hasSources) maze.moveStart(this.#cursor);
  }

  /**
   * A fast pointer skips cells, so this fills the line.
   * @param {Cell} to
   */
  #dragTo([row, col]) {
    const [fromRow, fromCol] = this.#cursor;
    const steps = Math.max(Math.abs(row - fromRow), Math.abs(col - fromCol));
    if (!this.#maze || !steps) return;
    for (let step = 1; step <= steps; step++) {
      const down = Math.round(((row - fromRow) * step) / steps);
      const right = Math.round(((col - fromCol) * step) / steps);
      if (this.#moveTo([fromRow + down, fromCol + right])) this.#apply(this.#maze);
    }
    this.#announce(this.#maze);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const arrow = ARROWS[event.key];
    if (this.#tool === "none" || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!arrow) this.#press();
    else if (event.shiftKey) this.#dragTo([this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]]);
    else this.#moveTo([this.#cursor[0] + arrow[0], this.#cursor[1] + arrow[1]]);
    const ground = this.#maze?.isWall(this.#cursor) ? "wall" : "floor";
    element("cursor", HTMLElement).textContent = `At [${this.#cursor.join(", ")}]: ${ground}.`;
    this.listener.moved();
  }
}
