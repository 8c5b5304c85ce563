// Symbols, numbers and ends go with the file that they were for. What the server has read says
// whether a new text is that file, edited, or another.

import { GOAL_OPTIONS, START_OPTIONS } from "./fields.js";
import { outcomeOf } from "./outcome.js";
import { without } from "./problem.js";

/**
 * @import { Maze } from "./maze.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Store } from "./store.js"
 */

/** An edit may change this many cells, or one in so many of all cells, or of the walls. */
const FEW_CELLS = 3;
const CELLS_A_CHANGE = 25;
const WALLS_A_CHANGE = 3;

/**
 * An edit adds at most a row and a column at a time. It changes a few cells, or a small share of
 * those in which two mazes of that size would differ.
 * @param {Maze} before
 * @param {Maze} after
 */
function isEditOf(before, after) {
  if (
    Math.abs(before.rows - after.rows) > 1 ||
    Math.abs(before.cols - after.cols) > 1 ||
    before.picture !== after.picture
  )
    return false;
  const byWriting = Boolean(before.layout && after.layout);
  const [old, now] = [before, after].map((maze) => maze.table(byWriting));
  const changesIn = (/** @type {number} */ row, /** @type {number} */ shift) =>
    old[row].filter((cell, col) => cell !== (now[row + shift]?.[col] ?? cell)).length;
  const changed = old.reduce(
    (sum, _, row) => sum + Math.min(changesIn(row, 0), changesIn(row, now.length - old.length)),
    0,
  );
  const cells = before.thinWalls ?? before.costs;
  const walls = cells.filter((cost) => cost !== 1).length;
  return (
    changed <=
    Math.max(
      FEW_CELLS,
      cells.length / CELLS_A_CHANGE,
      Math.min(walls, cells.length - walls) / WALLS_A_CHANGE,
    )
  );
}

/**
 * Of a file that the board cannot show, only the kind and the size are known.
 * @param {Outcome} last
 * @param {Outcome} next
 */
function isSameFile(last, next) {
  if (last.maze && next.maze) return isEditOf(last.maze, next.maze);
  const [old, now] = [last, next].map(
    ({ maze, reply }) => `${!maze} ${!reply} ${reply?.problem.rows} ${reply?.problem.cols}`,
  );
  return old === now;
}

/** @param {Outcome} outcome */
function isRead({ maze, reply, cases }) {
  return Boolean(maze || reply || cases);
}

export class Belonging {
  /** @type {Outcome | undefined} */
  #last;

  /** For a file that has nothing to do with the last one. */
  forget() {
    this.#last = undefined;
  }

  /** @param {Outcome} outcome that is shown */
  remember(outcome) {
    if (isRead(outcome)) this.#last = outcome;
  }

  /**
   * @param {Outcome} outcome of a new text
   * @param {Pick<Store, "inherited" | "isKeyed">} change
   * @param {AbortSignal} signal
   * @returns {Promise<string[] | undefined>} the options that have to go; nothing while it cannot tell
   */
  async outdated(outcome, { inherited = [], isKeyed }, signal) {
    const { problem } = outcome;
    const last = this.#last;
    const bare = { ...problem, options: without(problem.options, inherited) };
    const seen =
      isRead(outcome) || isKeyed || !inherited.length ? outcome : await outcomeOf(bare, signal);

    // Readings of another file must not be tried with the old one's options.
    if (!isRead(seen)) return !isKeyed && seen.error?.choices ? inherited : undefined;
    if (!isKeyed && !(last && isSameFile(last, seen))) return inherited;

    // A marker that is written anew is meant.
    const isMarkedAnew = (/** @type {string} */ role) =>
      (seen.maze?.marked(role).length ?? 0) > (last?.maze?.marked(role).length ?? Infinity) ||
      (!isKeyed && seen.maze?.marked(role).some((cell) => !last?.maze?.hasMarker(cell, role)));
    const ends = [
      ...(isMarkedAnew("start") ? START_OPTIONS : []),
      ...(isMarkedAnew("goal") ? GOAL_OPTIONS : []),
    ];
    return inherited.filter((name) => ends.includes(name));
  }
}
