// A route as the board draws it.

import { distance } from "./maze.js";

/**
 * @import { Reply } from "./api.js"
 * @import { Maze } from "./maze.js"
 */

/** Enough positions for a smooth walk along a picture's waypoints. */
const POSITIONS = 300;

/**
 * The shortest route in pixels scrapes along the walls, so its time is spread over the waypoints.
 * @param {number[][]} waypoints
 * @param {number} time
 * @returns {number[][]} a row, a column and an arrival for each position
 */
export function pathAlong(waypoints, time) {
  const lengths = waypoints.slice(1).map((corner, i) => distance(waypoints[i], corner));
  const whole = lengths.reduce((sum, length) => sum + length, 0);
  let gone = 0;
  const legs = lengths.flatMap((length, i) => {
    const count = Math.ceil((POSITIONS * length) / whole);
    return Array.from({ length: count }, (_, step) => [
      ...waypoints[i].map((at, axis) => at + ((waypoints[i + 1][axis] - at) * (step + 1)) / count),
      Math.round((time * (gone += length / count)) / whole),
    ]);
  });
  return [[...waypoints[0], 0], ...legs];
}

/**
 * @param {Reply["problem"]} read
 * @param {Maze} maze
 * @returns {((from: number[], to: number[]) => boolean) | undefined} whether a step goes through a
 *   portal, or to another layer
 */
export function leapsOf({ layers = 1 }, { layerRows, legend }) {
  if (layers === 1 && !legend.some((glyph) => glyph.has_twins)) return undefined;
  return (from, to) =>
    from[2] === to[2] || Math.floor(from[0] / layerRows) !== Math.floor(to[0] / layerRows);
}
