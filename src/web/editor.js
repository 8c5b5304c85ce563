// Turns strokes on the board, with a pointer or from the keyboard, into edits of the problem.

import { valuesNamed } from "./api.js";
import { OPTIONS_OF, edited, isOwnDrawing } from "./edits.js";
import { watchGestures } from "./gestures.js";
import { outcomeOf } from "./outcome.js";
import { element, themeColour } from "./page.js";
import { only, optionsInForce, without } from "./problem.js";
import { SIDE_REACH, Stroke } from "./stroke.js";
import { chosenBrush, chosenTool, isBrush, suggestTool } from "./toolbar.js";

/**
 * @import { Cell, Note } from "./api.js"
 * @import { Board } from "./board.js"
 * @import { Maze } from "./maze.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 * @import { Point, Tool } from "./stroke.js"
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** How far off a press may be, in CSS pixels. */
const MOUSE_REACH = 7;
const FINGER_REACH = 12;

const MISREADINGS = ["bad_json", "bad_symbol", "bad_shape", "bad_option", "ambiguous"];
const MISREAD =
  "With it, the text would be read as another maze. A header with its size can settle that.";
const NOT_DRAWN =
  "Nothing was drawn, as the board did not show this problem. Mend it first, or undo the last change.";
const NOT_WRITTEN = "Nothing was drawn, as the text has no plain symbol for that cell.";
const REDRAWN = "To hold your edit, the maze was written as a line drawing.";

/** @type {(cell: Cell) => Point} */
const middleOf = ([row, col]) => [row + 0.5, col + 0.5];

export class Editor {
  #strokes = 0;
  #cursor = /** @type {Cell} */ ([0, 0]);
  #stroke = /** @type {Stroke | undefined} */ (undefined);
  #isKeyStroke = false;

  /** The end that the last stroke has placed. */
  #placed = /** @type {Stroke["placed"]} */ (undefined);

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
   * @param {(text: string) => void} view.refuse says why a stroke does nothing
   */
  constructor(board, store, view) {
    this.board = board;
    this.store = store;
    this.view = view;
    watchGestures(board, {
      draws: () => chosenTool() !== "move",
      drags: (pointerType) => pointerType !== "touch" || isBrush(chosenTool()),
      press: (point, { shiftKey, pointerType }) => {
        const isFinger = pointerType === "touch";
        const tool = this.#toolFor(shiftKey, (isFinger ? FINGER_REACH : MOUSE_REACH) / board.unit);
        this.#inTurn(() => this.#begin({ ...tool, carries: !isFinger }, point));
      },
      drag: (point) => this.#inTurn(() => this.#continueTo(point)),
      release: () => this.#inTurn(() => this.#finish()),
      cancel: () => this.#inTurn(() => this.#drop()),
      viewChanged: view.redraw,
    });
    board.canvas.addEventListener("keydown", (event) => this.#takeKey(event));
    board.canvas.addEventListener("keyup", ({ shiftKey }) => shiftKey || this.#endKeyStroke());
    board.canvas.addEventListener("blur", () => this.#endKeyStroke());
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
    const [last, early = []] = [this.#shown, this.#early];
    const fits =
      maze && maze.rows === last?.rows && maze.cols === last.cols && maze.picture === last.picture;
    if (!fits) this.#cursor = [0, 0];
    if (!fits && maze?.isPixels) suggestTool("start");
    [this.#shown, this.#lastRead, this.#early] = [maze, problem, undefined];
    if (fits) for (const action of early) action();
    else if (early.length) this.view.refuse(NOT_DRAWN);
  }

  /**
   * Completes a click on a picture, in the same edit. An end on a wall, or outside, goes where the
   * server advises. One that was given in another maze is dropped.
   * @param {Outcome} outcome
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} whether the problem has changed since the outcome
   */
  async mend({ problem, error, reply, maze }, signal) {
    const [shown, placed] = [this.#shown, this.#placed];
    if (problem !== this.made || !maze?.isPixels || !shown || !placed) return false;
    const others = Object.keys(
      only(optionsInForce(problem), OPTIONS_OF[placed.end === "starts" ? "goals" : "starts"]),
    );
    if (error && others.length) {
      const alone = await outcomeOf(
        { ...problem, options: without(problem.options, others) },
        signal,
      );
      if (signal.aborted) return true;
      if (alone.error?.code !== error.code) {
        this.store.drop(others, "As it lies in another maze, the page dropped");
        this.made = this.store.problem;
        return true;
      }
    }

    const notes = error
      ? [error]
      : (reply?.warnings ?? []).filter(({ code }) => code.endsWith("_blocked"));
    const [advised] = notes.flatMap((note) =>
      Object.values(valuesNamed(note, OPTIONS_OF[placed.end])),
    );
    if (!advised) return false;
    const mended = shown.copy();
    mended[placed.end][placed.index] = /** @type {Cell} */ (advised.split(",").map(Number));
    return this.#commit(shown, mended);
  }

  /**
   * Undoes its edits if the text that they made is not read as what was drawn.
   * @param {Outcome} outcome
   * @returns {Note["parts"] | undefined} why, if it did
   */
  undoMisread({ problem, error, maze }) {
    const { store } = this;
    if (problem !== this.made || problem.text === this.#lastRead?.text) return undefined;
    const isRefused = error && !maze && MISREADINGS.includes(error.code);
    if (!isRefused && (error || (maze && this.#shown?.hasCellsOf(maze)))) return undefined;
    while (store.problem !== this.#lastRead && store.canUndo) store.undo();
    return error?.parts ?? [MISREAD];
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
    return { name: name === "goals" ? "goal" : name, ...chosenBrush(), adds, carries: true, reach };
  }

  /**
   * An opening, or the outer wall of rooms, may be clicked from beyond the edge.
   * @param {Tool} tool
   * @param {Point} point
   */
  #begin(tool, point) {
    const maze = this.#shown;
    if (!maze) return this.view.refuse(NOT_DRAWN);
    const within = /** @type {Point} */ (
      [maze.rows, maze.cols].map((size, axis) => Math.min(Math.max(point[axis], 0), size - 0.01))
    );
    const isNear =
      maze.thinWalls && within.every((at, axis) => Math.abs(at - point[axis]) < SIDE_REACH);
    if (!(maze.contains(point) || maze.isPixels || isNear)) return;
    this.#cursor = /** @type {Cell} */ (within.map(Math.floor));
    if (isBrush(tool.name) && maze.layout?.has(maze.indexOf(this.#cursor)) === false)
      this.view.refuse(NOT_WRITTEN);
    this.#stroke = new Stroke(maze, tool, within);
    this.view.preview(this.#stroke.maze);
  }

  /** @param {Point} point */
  #continueTo(point) {
    this.#stroke?.continueTo(point);
    this.view.redraw();
  }

  /** The ends of a picture are clicked one after the other. */
  #finish() {
    const stroke = this.#stroke;
    if (!stroke || !this.#shown) return;
    const { maze } = stroke;
    stroke.release();
    this.#placed = stroke.placed;
    if (stroke.placed && this.store.problem.route === "solve" && !maze.exits.length) {
      if (chosenTool() === "start" && (maze.isPixels || !maze.goals.length)) suggestTool("goal");
      else if (chosenTool() === "goal" && maze.isPixels) suggestTool("start");
    }
    this.#strokes++;
    this.#commit(this.#shown, maze);
    this.#drop();
  }

  #drop() {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#isKeyStroke = false;
    this.view.preview(undefined);
    this.board.canvas.dispatchEvent(new Event("strokeend"));
  }

  /**
   * @param {Maze} before
   * @param {Maze} after
   * @returns {boolean} whether they differ
   */
  #commit(before, after) {
    const old = this.store.problem;
    const problem = edited(old, before, after);
    if (problem === old) return false;
    const isRedrawn = after.thinWalls && problem.text !== old.text && !isOwnDrawing(old, before);
    if (after.goals.length) after.exits = [];
    after.picture = problem.picture;
    [this.#shown, this.made] = [after, problem];
    this.store.edit(problem, `stroke ${this.#strokes}`, isRedrawn ? { text: REDRAWN } : undefined);
    return true;
  }

  /**
   * Enter is a click. While Shift is held, the arrows drag.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const drags = Boolean(arrow) && event.shiftKey;
    const tool = this.#toolFor(event.shiftKey && !drags, 0);
    this.#inTurn(() => {
      if (!drags) this.#finish();
      if ((drags || !arrow) && !this.#stroke && tool.name !== "move")
        this.#begin({ ...tool, carries: !this.#shown?.thinWalls }, middleOf(this.#cursor));
      this.#isKeyStroke = drags;
      if (arrow) this.#step(arrow);
      else this.#finish();
      this.#tellCursor();
    });
  }

  #endKeyStroke() {
    if (this.#isKeyStroke || this.#early?.length)
      this.#inTurn(() => this.#isKeyStroke && this.#finish());
  }

  /** @param {Cell} arrow */
  #step([down, across]) {
    /** @type {Cell} */
    const next = [this.#cursor[0] + down, this.#cursor[1] + across];
    this.#stroke?.continueTo(middleOf(next));
    if (this.#shown?.contains(next)) this.#cursor = next;
  }

  #tellCursor() {
    const maze = this.#stroke?.maze ?? this.#shown;
    if (!maze) return;
    const cost = maze.cost(this.#cursor);
    const kind =
      maze.glyphs.get(maze.indexOf(this.#cursor))?.role ??
      (cost > 1 ? `costs ${cost}` : cost ? "floor" : "wall");
    element("cursor", HTMLElement).textContent = `At [${this.#cursor.join(", ")}]: ${kind}.`;
    this.board.reveal(this.#cursor);
    this.view.redraw();
  }
}
