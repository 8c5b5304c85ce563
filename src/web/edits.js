// What an edit on the board does to the problem. It changes only what was edited, where that has
// its home: a cell or a marker in the text, and any other end in its option.

import { ENDS, sameCell } from "./maze.js";
import { Palette } from "./palette.js";
import { optionsInForce, withOptions, without } from "./problem.js";

/**
 * @import { Cell, Note } from "./api.js"
 * @import { End, Maze } from "./maze.js"
 * @import { Options, Problem } from "./problem.js"
 */

/** How far a click on a picture's wall may be from the floor that it takes, in pixels. */
const THICKEST_WALL = 50;

/**
 * @param {Cell[]} cells
 * @param {Cell[]} others
 */
function except(cells, others) {
  return cells.filter((cell) => !others.some((other) => sameCell(cell, other)));
}

/**
 * A marker stands only on plain floor, and a second one would change the other problem too.
 * Where the floor is blank, one on the edge may be all that tells the size.
 * @param {Maze} maze
 * @param {Cell[]} from
 * @param {Cell[]} to
 * @param {string} floor
 * @returns {[number, string][] | undefined} the cells that change, if markers can say it
 */
function movedMarkers(maze, from, to, floor) {
  const symbolAt = (/** @type {Cell} */ cell) => maze.layout?.symbolAt(maze.indexOf(cell)) ?? "";
  const [left, entered] = [except(from, to), except(to, from)];
  const fits =
    (from.length === to.length || from.length > 1) &&
    from.every((cell) => maze.hasMarker(cell)) &&
    (floor.trim() || !left.some((cell) => isOnEdge(maze, maze.indexOf(cell)))) &&
    entered.every((cell) => symbolAt(cell) === floor);
  if (!fits) return undefined;
  const written = (/** @type {Cell[]} */ cells, /** @type {string} */ symbol) =>
    cells.map((cell) => /** @type {[number, string]} */ ([maze.indexOf(cell), symbol]));
  return [...written(left, floor), ...written(entered, symbolAt(left[0] ?? from[0]))];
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
 * @param {number} at
 */
function isOnEdge(maze, at) {
  const [row, col] = maze.cellAt(at);
  return row === 0 || col === 0 || row === maze.rows - 1 || col === maze.cols - 1;
}

/**
 * Ends that the server found in the walls stay where they are, if the edit could move them.
 * @param {Problem} problem
 * @param {Maze} before as the server reads the problem
 * @param {Maze} after
 * @returns {Problem} the same one if nothing has changed
 */
export function edited(problem, before, after) {
  const { layout } = before;
  const palette = layout && new Palette(before, layout, problem);

  /** @type {Map<number, string>} */
  const cells = new Map();
  after.costs.forEach((cost, at) => {
    if (palette && cost !== before.costs[at]) cells.set(at, palette.symbolOf(cost));
  });
  const moved = ENDS.filter((end) => String(before[end]) !== String(after[end]));
  if (!cells.size && !moved.length) return problem;

  const { start, sources, goal, goals } = optionsInForce(problem);
  const hasOpenings = !before.cost([0, 0]);
  const pins =
    moved.length || (hasOpenings && [...cells.keys()].some((at) => isOnEdge(before, at)));
  const options = pins ? without(before.foundEnds, Object.keys(problem.options)) : {};
  for (const end of moved) {
    const isOption = end === "starts" ? start || sources : goal || goals;
    const markers =
      palette && !isOption && movedMarkers(before, before[end], after[end], palette.symbolOf(1));
    for (const [at, symbol] of markers || []) cells.set(at, symbol);
    if (!markers) Object.assign(options, optionsFor(problem, end, after[end]));
  }
  if (palette) options.costs = palette.costs;
  const text = layout && cells.size ? layout.rewritten(cells) : problem.text;
  return withOptions({ ...problem, text }, options);
}

/**
 * The maze with an end that was clicked beside a picture's corridors moved into them. Only the
 * server knows what is outside, and where the openings are.
 * @param {Maze} maze
 * @param {Note | undefined} error
 */
export function withEndsOnFloor(maze, error) {
  const places = /\[(\d+), (\d+)\].*nearest opening is at \w+=(\d+),(\d+)/.exec(
    error?.detail ?? "",
  );
  const [row, col, ...opening] = places?.slice(1).map(Number) ?? [];
  const mended = maze.copy();
  for (const end of ENDS)
    mended[end] = maze[end].map((cell) => {
      if (places) return sameCell(cell, [row, col]) ? /** @type {Cell} */ (opening) : cell;
      return maze.cost(cell) ? cell : (maze.floorNear(cell, THICKEST_WALL) ?? cell);
    });
  return mended;
}
