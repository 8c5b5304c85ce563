// The tools that change the maze on the board, with a pointer or from the keyboard.

import { watchGestures } from "./gestures.js";
import { sameCell } from "./maze.js";
import { element, field, themeColour } from "./page.js";

/**
 * @import { Cell } from "./api.js"
 * @import { Board } from "./board.js"
 * @import { Maze } from "./maze.js"
 * @import { Store } from "./store.js"
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** On a larger maze, moving an end leaves the text alone. */
const MOST_REWRITTEN_CELLS = 2500;

export class Editor {
  #tools = element("tools", HTMLFormElement);
  #strokes = 0;

  /** @type {Cell} */
  #cursor = [0, 0];

  /**
   * What the stroke under way does to each cell that it passes.
   * @type {((cell: Cell) => void) | undefined}
   */
  #stroke;

  /**
   * Absent while the board does not show the problem.
   * @type {Maze | undefined}
   */
  maze;

  /**
   * @param {Board} board
   * @param {Store} store
   * @param {() => void} redraw
   */
  constructor(board, store, redraw) {
    this.board = board;
    this.store = store;
    this.redraw = redraw;
    watchGestures(board, {
      draws: () => this.#tool !== "move",
      press: (cell, event) => this.#begin(cell, event.shiftKey),
      drag: (cell) => this.#continueTo(cell),
      release: () => this.#end(),
      viewChanged: redraw,
    });
    board.canvas.addEventListener("keydown", (event) => this.#takeKey(event));
    for (const type of ["focus", "blur"]) board.canvas.addEventListener(type, redraw);
  }

  /** The last problem that it made. The maze on the board already shows that one. */
  made = /** @type {unknown} */ (undefined);

  get isDrawing() {
    return Boolean(this.#stroke);
  }

  get #tool() {
    return field(this.#tools, "tool").value;
  }

  /**
   * Walls cannot be drawn on every maze, and one without ends needs those first.
   * @param {Maze | undefined} maze
   * @param {boolean} lacksEnds
   */
  show(maze, lacksEnds) {
    this.maze = maze;
    if (!maze) return;
    if (!maze.contains(this.#cursor)) this.#cursor = [0, 0];
    for (const tool of this.#tools.querySelectorAll("[value=wall], [value=cost]"))
      /** @type {HTMLInputElement} */ (tool).disabled = !maze.isDrawable;
    if (lacksEnds || (!maze.isDrawable && ["wall", "cost"].includes(this.#tool)))
      field(this.#tools, "tool").value =
        lacksEnds && maze.starts.length && !maze.goals.length ? "goal" : "start";
  }

  /** For a change that it did not make. */
  forget() {
    this.maze = this.made = undefined;
    this.#end();
  }

  drawCursor() {
    if (this.maze && this.board.canvas.matches(":focus-visible"))
      this.board.drawSquare(this.#cursor, 1, themeColour("--accent"));
  }

  /** @param {boolean} changesCells */
  #commit(changesCells) {
    const { maze, store } = this;
    if (!maze) return;
    const rewrites =
      changesCells ||
      (maze.isDrawable &&
        maze.costs.length <= MOST_REWRITTEN_CELLS &&
        !store.problem.options.escape);
    const problem = rewrites ? maze.writtenInto(store.problem) : maze.withEnds(store.problem);
    this.made = problem;
    store.edit(problem, `stroke ${this.#strokes}`);
    this.redraw();
  }

  /**
   * @param {Maze} maze
   * @param {number} cost
   * @returns {(cell: Cell) => void}
   */
  #brush(maze, cost) {
    return (cell) => void (maze.isDrawable && maze.paint(cell, cost) && this.#commit(true));
  }

  /**
   * A marker goes only where there is floor, and changes no cell.
   * @param {Maze} maze
   * @param {Cell[]} markers
   * @param {Cell} pressed
   * @param {boolean} adds or takes one away, in place of moving one
   * @returns {(cell: Cell) => void}
   */
  #carrier(maze, markers, pressed, adds) {
    let index = markers.findIndex((marker) => sameCell(marker, pressed));
    if (adds && index >= 0 && markers.length > 1) {
      markers.splice(index, 1);
      this.#commit(false);
      return () => {};
    }
    if (index < 0) index = adds ? markers.length : Math.max(markers.length - 1, 0);
    return (cell) => {
      if (!maze.cost(cell) || maze.isMarked(cell)) return;
      markers[index] = cell;
      this.#commit(false);
    };
  }

  /**
   * @param {Cell} cell
   * @param {boolean} withShift
   */
  #begin(cell, withShift) {
    const { maze } = this;
    if (!maze?.contains(cell)) return;
    const holds = (/** @type {Cell[]} */ markers) =>
      markers.some((marker) => sameCell(marker, cell));
    const isWalk = this.store.problem.route === "solve";
    const cost = Number(field(this.#tools, "cost").value);
    const tool = this.#tool;
    const grabs = ["wall", "cost"].includes(tool) && maze.isMarked(cell);
    this.#strokes++;
    this.#cursor = cell;
    if (grabs)
      this.#stroke = this.#carrier(
        maze,
        holds(maze.starts) ? maze.starts : maze.goals,
        cell,
        false,
      );
    else if (tool === "wall") this.#stroke = this.#brush(maze, maze.cost(cell) ? 0 : 1);
    else if (tool === "cost") this.#stroke = this.#brush(maze, maze.cost(cell) === cost ? 1 : cost);
    else if (tool === "start") this.#stroke = this.#carrier(maze, maze.starts, cell, !isWalk);
    else
      this.#stroke = this.#carrier(
        maze,
        maze.goals,
        cell,
        isWalk && (withShift || tool === "goals"),
      );
    this.#stroke(cell);
  }

  /**
   * A pointer can skip cells, and a wall must have no gaps.
   * @param {Cell} target
   */
  #continueTo(target) {
    while (this.#stroke && !sameCell(this.#cursor, target)) {
      const gaps = [0, 1].map((axis) => target[axis] - this.#cursor[axis]);
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      this.#cursor = [...this.#cursor];
      this.#cursor[axis] += Math.sign(gaps[axis]);
      if (this.maze?.contains(this.#cursor)) this.#stroke(this.#cursor);
    }
  }

  #end() {
    this.#stroke = undefined;
    this.board.canvas.dispatchEvent(new Event("strokeend"));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const { maze } = this;
    const arrow = ARROWS[event.key];
    if (!maze || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();

    /** @type {Cell} */
    const next = [this.#cursor[0] + (arrow?.[0] ?? 0), this.#cursor[1] + (arrow?.[1] ?? 0)];
    if (!maze.contains(next)) return;
    this.#cursor = next;
    this.#strokes++;
    if (arrow && event.shiftKey)
      this.#brush(maze, this.#tool === "cost" ? Number(field(this.#tools, "cost").value) : 0)(next);
    if (!arrow && this.#tool !== "move") this.#begin(next, event.shiftKey);
    this.#stroke = undefined;

    const cost = maze.cost(next);
    element("cursor", HTMLElement).textContent =
      `At [${next.join(", ")}]: ${cost > 1 ? `costs ${cost}` : cost ? "floor" : "wall"}.`;
    this.board.reveal(next);
    this.redraw();
  }
}
