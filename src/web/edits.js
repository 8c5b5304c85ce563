// What an edit on the board does to the problem. It changes only what was edited, where that has
// its home: a cell or a marker in the text, and any other end in its option.

import { drawingOf } from "./drawing.js";
import { END_OPTIONS, FILE_OPTIONS, GOAL_OPTIONS, START_OPTIONS } from "./fields.js";
import { ENDS, sameCell } from "./maze.js";
import { Palette } from "./palette.js";
import { only, optionsInForce, withOptions, without } from "./problem.js";

/**
 * @import { Cell } from "./api.js"
 * @import { End, Maze } from "./maze.js"
 * @import { Options, Problem } from "./problem.js"
 */

const ROLES = { starts: "start", goals: "goal" };
export const OPTIONS_OF = { starts: START_OPTIONS, goals: GOAL_OPTIONS };

/**
 * @param {Problem} problem
 * @param {End} end
 */
function isGiven(problem, end) {
  return OPTIONS_OF[end].some((name) => optionsInForce(problem)[name]);
}

/**
 * @param {Problem} problem
 * @param {End} end
 * @param {Cell[]} cells
 * @returns {Options}
 */
function optionsFor({ route, options }, end, cells) {
  const list = cells.join(";");
  if (route !== "solve") return { [end === "starts" ? "sources" : "goal"]: list };
  if (end === "starts") return { start: list };
  const name = cells.length > 1 || options.goals ? "goals" : "goal";
  return { [name]: list, escape: "", start_is_exit: "" };
}

/**
 * @param {Maze} maze
 * @param {Cell} cell
 */
function isOnEdge(maze, [row, col]) {
  return row === 0 || col === 0 || row === maze.rows - 1 || col === maze.cols - 1;
}

/**
 * Puts the markers of an end where that end is, unless one of those cells is no plain floor.
 * @param {Maze} maze
 * @param {End} end
 * @returns {boolean} whether it did
 */
function mark(maze, end) {
  const role = ROLES[end];
  const old = maze.marked(role);
  const glyph = old.length
    ? maze.glyphs.get(maze.indexOf(old[0]))
    : maze.legend.find((usual) => usual.role === role);
  const entered = maze[end].filter((cell) => !maze.hasMarker(cell, role));
  const isPlain = (/** @type {number} */ at) =>
    maze.costs[at] === 1 && !maze.glyphs.has(at) && maze.layout?.has(at);
  if (!glyph || !entered.every((cell) => isPlain(maze.indexOf(cell)))) return false;
  for (const cell of old) if (!maze[end].some((other) => sameCell(cell, other))) maze.put(cell, 1);
  for (const cell of entered) maze.put(cell, 1, glyph);
  return true;
}

/**
 * A second marker would change the other problem too. Where the floor is blank, one on the edge may
 * be all that tells the size.
 * @param {Maze} before
 * @param {Maze} after
 * @param {End} end
 */
function mayMoveMarkers(before, after, end) {
  const from = before[end];
  const isBlank = before.legend.some(({ symbol }) => symbol === " ");
  return (
    from.length > 0 &&
    (from.length === after[end].length || from.length > 1) &&
    from.every((cell) => before.hasMarker(cell, ROLES[end]) && !(isBlank && isOnEdge(before, cell)))
  );
}

/**
 * @param {Maze} before
 * @param {Maze} after
 * @returns {number[]} the indices of the cells that differ
 */
function changedCells(before, after) {
  return [...after.costs.keys()].filter(
    (at) =>
      after.costs[at] !== before.costs[at] ||
      after.glyphs.get(at)?.symbol !== before.glyphs.get(at)?.symbol,
  );
}

/**
 * Writes the cells that differ into the text, and gives `after` the layout of that.
 * @param {Problem} problem
 * @param {Maze} before
 * @param {Maze} after
 * @returns {Problem}
 */
function withCells(problem, before, after) {
  const changed = changedCells(before, after);
  if (!before.layout || !changed.length) return problem;
  const palette = new Palette(before, before.layout, problem);
  after.layout = before.layout.rewritten(
    new Map(
      changed.map((at) => [at, after.glyphs.get(at)?.symbol ?? palette.symbolOf(after.costs[at])]),
    ),
  );
  return withOptions({ ...problem, text: after.layout.text }, { costs: palette.costs });
}

/**
 * @param {Problem} problem
 * @param {Maze} maze of rooms
 * @returns {Problem} with a line drawing of it as its file
 */
function redrawn(problem, maze) {
  /** @type {Partial<Record<End, Cell>>} */
  const marked = {};
  const options = {
    ...without(problem.options, FILE_OPTIONS),
    ...only(problem.options, END_OPTIONS),
  };
  for (const end of ENDS) {
    const [cell, ...others] = maze[end];
    const isTaken = marked.starts && cell && sameCell(marked.starts, cell);
    if (cell && !others.length && !isTaken && !isGiven(problem, end)) marked[end] = cell;
    else if (cell) Object.assign(options, optionsFor(problem, end, maze[end]));
  }
  return withOptions({ route: problem.route, text: drawingOf(maze, marked), options: {} }, options);
}

/**
 * Whether an edit can leave all else in its text as it is.
 * @param {Problem} problem
 * @param {Maze} maze of rooms
 */
export function isOwnDrawing(problem, maze) {
  const unmarked = (/** @type {string} */ text) => text.replace(/[SE]/g, " ");
  return unmarked(problem.text) === drawingOf(maze, {});
}

/**
 * Ends that the server found in the walls stay where they are, if the edit could move them. In a
 * picture it looks anew, as a click may be meant for another maze.
 * @param {Problem} problem
 * @param {Maze} before as the server reads the problem
 * @param {Maze} after which is brought in line with the result
 * @returns {Problem} the same one if nothing has changed
 */
export function edited(problem, before, after) {
  const moved = ENDS.filter((end) => String(before[end]) !== String(after[end]));
  const hasOwnText = after.thinWalls && moved.length && isOwnDrawing(problem, before);
  if (after.thinWalls && (hasOwnText || !after.hasCellsOf(before))) return redrawn(problem, after);
  const changed = changedCells(before, after);
  if (!changed.length && !moved.length) return problem;

  const mayMoveOpenings =
    !before.cost([0, 0]) && changed.some((at) => isOnEdge(before, before.cellAt(at)));
  const pins = !before.isPixels && (moved.length || mayMoveOpenings);
  const options = pins ? without(before.foundEnds, Object.keys(problem.options)) : {};
  for (const end of moved)
    if (isGiven(problem, end) || !mayMoveMarkers(before, after, end) || !mark(after, end))
      Object.assign(options, optionsFor(problem, end, after[end]));
  return withOptions(withCells(problem, before, after), options);
}

/**
 * The problem with its ends as markers, as the sample of a package needs them. The default corners
 * are a rule of their own, and so are ends among the file's numbers.
 * @param {Problem} problem
 * @param {Maze | undefined} maze
 */
export function withEndsMarked(problem, maze) {
  const isChosen =
    ENDS.some((end) => isGiven(problem, end)) || Object.keys(maze?.foundEnds ?? {}).length;
  if (!maze?.layout || !isChosen || problem.options.numbers?.includes("_row")) return problem;
  const after = maze.copy();
  const written = ENDS.filter((end) => after[end].length && mark(after, end));
  const options = without(
    problem.options,
    written.flatMap((end) => OPTIONS_OF[end]),
  );
  return withCells({ ...problem, options }, maze, after);
}

/**
 * The maze as rows of symbols under its size, which is what tests can be written like. The walls of
 * rooms become cells.
 * @param {Problem} problem
 * @param {Maze} maze
 * @returns {Problem | undefined} nothing if that would lose a part of it
 */
export function asPlainRows(problem, maze) {
  if (maze.isPixels || maze.costs.some((cost) => cost > 1) || maze.layerRows < maze.rows)
    return undefined;
  const rows = maze.table(false).map((row) => row.map((cost) => (cost ? "." : "#")));
  const write = (/** @type {Cell} */ cell, /** @type {string} */ symbol) => {
    const [row, col] = cell.map((at) => (maze.thinWalls ? 2 * at + 1 : at));
    Object.assign(rows[row], { [col]: symbol });
  };
  for (const [at, { option, symbol }] of maze.glyphs) if (option) write(maze.cellAt(at), symbol);
  for (const cell of maze.goals) write(cell, "E");
  for (const cell of maze.starts) write(cell, "S");
  const text = `${rows.length} ${rows[0].length}\n${rows.map((row) => `${row.join("")}\n`).join("")}`;
  return { route: problem.route, text, options: without(problem.options, FILE_OPTIONS) };
}
