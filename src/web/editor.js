// Turns strokes on the board, with a pointer or from the keyboard, into edits of the problem.

import { edited, withEndsOnFloor } from "./edits.js";
import { watchGestures } from "./gestures.js";
import { element, themeColour } from "./page.js";
import { Stroke } from "./stroke.js";
import { chooseTool, chosenCost, chosenTool } from "./toolbar.js";

/**
 * @import { Cell } from "./api.js"
 * @import { Board } from "./board.js"
 * @import { Maze } from "./maze.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 * @import { Tool } from "./stroke.js"
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** How far off a press may be, in CSS pixels. */
const MOUSE_REACH = 7;
const FINGER_REACH = 12;

const MISREADINGS = ["bad_json", "bad_symbol", "bad_shape", "bad_option", "ambiguous"];

export class Editor {
  #strokes = 0;
  #cursor = /** @type {Cell} */ ([0, 0]);
  #stroke = /** @type {Stroke | undefined} */ (undefined);

  /** The maze that was last on the board. */
  #shown = /** @type {Maze | undefined} */ (undefined);

  /** The last problem that the server has read for the board. */
  #lastRead = /** @type {Problem | undefined} */ (undefined);

  /** Input that has come since a change that the server has not read yet. Else it is absent. */
  #early = /** @type {(() => void)[] | undefined} */ ([]);

  /** The last problem that it made. Its maze already shows that one. */
  made = /** @type {Problem | undefined} */ (undefined);

  /**
   * @param {Board} board
   * @param {Store} store
   * @param {object} view
   * @param {(maze: Maze | undefined) => void} view.preview a stroke, or without one the outcome
   * @param {() => void} view.redraw
   */
  constructor(board, store, view) {
    this.board = board;
    this.store = store;
    this.view = view;
    watchGestures(board, {
      draws: () => chosenTool() !== "move" && Boolean(this.#shown),
      press: (cell, { shiftKey, pointerType }) => {
        const reach = (pointerType === "touch" ? FINGER_REACH : MOUSE_REACH) / board.unit;
        const tool = this.#toolFor(shiftKey, reach);
        this.#inTurn(() => this.#begin(tool, cell));
      },
      drag: (cell) => this.#inTurn(() => this.#continueTo(cell)),
      release: () => this.#inTurn(() => this.#finish()),
      cancel: () => this.#inTurn(() => this.#drop()),
      viewChanged: view.redraw,
    });
    board.canvas.addEventListener("keydown", (event) => this.#takeKey(event));
    for (const type of ["focus", "blur"]) board.canvas.addEventListener(type, view.redraw);
  }

  /** Absent while the board does not show the problem. */
  get maze() {
    return this.#early ? undefined : this.#shown;
  }

  get isDrawing() {
    return Boolean(this.#stroke);
  }

  /** For a change that it did not make. */
  awaitReading() {
    this.made = undefined;
    this.#early ??= [];
    this.#drop();
  }

  /**
   * Early input is taken now, unless it was aimed at another maze.
   * @param {Outcome} outcome
   */
  show({ problem, maze }) {
    const last = this.#shown;
    const fits =
      maze && maze.rows === last?.rows && maze.cols === last.cols && maze.picture === last.picture;
    this.#lastRead = problem;
    const early = fits ? (this.#early ?? []) : [];
    if (!fits) this.#cursor = [0, 0];
    if (!fits && maze?.picture) chooseTool("start");
    [this.#shown, this.#early] = [maze, undefined];
    for (const action of early) action();
  }

  /**
   * Moves an end that it has just put beside a picture's corridors into them, in the same edit.
   * @param {Outcome} outcome
   * @returns {boolean} whether it did
   */
  mend({ problem, error, maze }) {
    if (problem !== this.made || !maze?.picture || !this.#shown) return false;
    const clicked = Object.assign(maze.copy(), {
      starts: this.#shown.starts,
      goals: this.#shown.goals,
    });
    return this.#commit(clicked, withEndsOnFloor(clicked, error));
  }

  /**
   * Undoes its edits if the text that they made is not read as what was drawn.
   * @param {Outcome} outcome
   * @returns {string | undefined} why, if it did
   */
  undoMisread({ problem, error, maze }) {
    const { store } = this;
    if (problem !== this.made || problem.text === this.#lastRead?.text) return undefined;
    const isRefused = error && !maze && MISREADINGS.includes(error.code);
    if (!isRefused && (error || (maze && this.#shown?.hasCellsOf(maze)))) return undefined;
    while (store.problem !== this.#lastRead && store.canUndo) store.undo();
    return (
      error?.detail ??
      "With it, the text would be read as another maze. A header with its size can settle that."
    );
  }

  /** Input that is still waiting is the last thing that was done. */
  undo() {
    if (this.#early?.length) this.#early = [];
    else this.store.undo();
  }

  drawCursor() {
    if (this.maze && this.board.canvas.matches(":focus-visible"))
      this.board.drawSquare(this.#cursor, 1, themeColour("--accent"));
  }

  /** @param {() => void} action */
  #inTurn(action) {
    if (this.#early) this.#early.push(action);
    else action();
  }

  /**
   * @param {boolean} withShift
   * @param {number} reach
   * @returns {Tool}
   */
  #toolFor(withShift, reach) {
    const name = chosenTool();
    const isWalk = this.store.problem.route === "solve";
    const adds = isWalk ? name === "goals" || (name === "goal" && withShift) : name === "start";
    return { name: name === "goals" ? "goal" : name, cost: chosenCost(), adds, reach };
  }

  /**
   * A picture's opening may be clicked from beyond its edge.
   * @param {Tool} tool
   * @param {Cell} cell
   */
  #begin(tool, cell) {
    const maze = this.#shown;
    if (!maze || !(maze.contains(cell) || maze.picture)) return;
    const within = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.min(Math.max(at, 0), size - 1);
    this.#cursor = [within(cell[0], maze.rows), within(cell[1], maze.cols)];
    this.#stroke = new Stroke(maze, tool, this.#cursor);
    this.view.preview(this.#stroke.maze);
  }

  /** @param {Cell} cell */
  #continueTo(cell) {
    this.#stroke?.continueTo(cell);
    this.view.redraw();
  }

  /** The ends of a picture, and those that a maze lacks, are clicked one after the other. */
  #finish() {
    const stroke = this.#stroke;
    if (!stroke || !this.#shown) return;
    const { maze } = stroke;
    stroke.release();
    if (stroke.hasPlaced && this.store.problem.route === "solve" && !maze.exits.length) {
      if (chosenTool() === "start" && (maze.picture || !maze.goals.length)) chooseTool("goal");
      else if (chosenTool() === "goal" && maze.picture) chooseTool("start");
    }
    this.#strokes++;
    this.#commit(this.#shown, maze);
    this.#drop();
  }

  #drop() {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.view.preview(undefined);
    this.board.canvas.dispatchEvent(new Event("strokeend"));
  }

  /**
   * @param {Maze} before
   * @param {Maze} after
   * @returns {boolean} whether they differ
   */
  #commit(before, after) {
    const problem = edited(this.store.problem, before, after);
    if (problem === this.store.problem) return false;
    if (problem.text !== this.store.problem.text) after.findIn(problem);
    if (after.goals.length) after.exits = [];
    [this.#shown, this.made] = [after, problem];
    this.store.edit(problem, `stroke ${this.#strokes}`);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const arrow = ARROWS[event.key];
    if (!this.#shown || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    const tool = this.#toolFor(event.shiftKey, 0);
    this.#inTurn(() => {
      if (arrow) this.#step(arrow, event.shiftKey, tool);
      else if (tool.name !== "move") this.#begin(tool, this.#cursor);
      this.#finish();
      this.#tellCursor();
    });
  }

  /**
   * @param {Cell} arrow
   * @param {boolean} draws
   * @param {Tool} tool
   */
  #step([down, across], draws, tool) {
    /** @type {Cell} */
    const next = [this.#cursor[0] + down, this.#cursor[1] + across];
    const before = this.#shown;
    if (!before?.contains(next)) return;
    this.#cursor = next;
    if (!draws) return;
    const after = before.copy();
    after.paint(next, tool.name === "cost" ? tool.cost : 0);
    this.#strokes++;
    this.#commit(before, after);
  }

  #tellCursor() {
    const cost = this.#shown?.cost(this.#cursor) ?? 0;
    element("cursor", HTMLElement).textContent =
      `At [${this.#cursor.join(", ")}]: ${cost > 1 ? `costs ${cost}` : cost ? "floor" : "wall"}.`;
    this.board.reveal(this.#cursor);
    this.view.redraw();
  }
}
