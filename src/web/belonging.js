// Symbols, numbers and ends go with the file that they were for. What the server has read says
// whether a new text is that file, edited, or another.

import { GOAL_OPTIONS, START_OPTIONS } from "./fields.js";
import { outcomeOf } from "./outcome.js";
import { without } from "./problem.js";

/**
 * @import { Maze } from "./maze.js"
 * @import { Outcome } from "./outcome.js"
 */

/**
 * An edit adds at most a row and a column at a time. It changes a few cells, or a small share of
 * those in which two mazes of that size would differ.
 * @param {Maze} before
 * @param {Maze} after
 */
function isEditOf(before, after) {
  if (Math.abs(before.rows - after.rows) > 1 || Math.abs(before.cols - after.cols) > 1)
    return false;
  if (before.picture !== after.picture) return false;
  const byWriting = Boolean(before.layout && after.layout);
  const [old, now] = [before, after].map((maze) => maze.table(byWriting));
  const changed = old.flatMap((row, at) =>
    row.filter((cell, col) => cell !== (now[at]?.[col] ?? cell)),
  );
  const cells = old.flat();
  const walls = (before.thinWalls ?? before.costs).filter((cost) => cost !== 1).length;
  return (
    changed.length <= Math.max(3, cells.length / 25, Math.min(walls, cells.length - walls) / 3)
  );
}

/** @param {Outcome} outcome */
function isRead({ maze, reply }) {
  return Boolean(maze || reply);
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
   * @param {string[]} inherited options, from the text before
   * @param {AbortSignal} signal
   * @returns {Promise<string[] | undefined>} those that have to go; nothing while it cannot be read
   */
  async outdated(outcome, inherited, signal) {
    const { problem } = outcome;
    const last = this.#last;
    if (!last || !inherited.length) return isRead(outcome) ? [] : undefined;
    const bare = { ...problem, options: without(problem.options, inherited) };
    const seen = isRead(outcome) ? outcome : await outcomeOf(bare, signal);
    if (!isRead(seen)) return undefined;

    const [before, after] = [last.maze, seen.maze];
    if (!before || !after) {
      const [old, now] = [last, seen].map(
        ({ maze, reply }) => `${!maze} ${reply?.problem.rows} ${reply?.problem.cols}`,
      );
      return old === now ? [] : inherited;
    }
    if (!isEditOf(before, after)) return inherited;

    // A marker that is written anew is meant.
    const isMarkedAnew = (/** @type {string} */ role) =>
      after.marked(role).some((cell) => !before.hasMarker(cell, role));
    const ends = [
      ...(isMarkedAnew("start") ? START_OPTIONS : []),
      ...(isMarkedAnew("goal") ? GOAL_OPTIONS : []),
    ];
    return inherited.filter((name) => ends.includes(name));
  }
}
