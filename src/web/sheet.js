// The cells of a maze as an image, with one pixel for each.

import { themeColour } from "./page.js";

/** @import { Maze } from "./maze.js" */

/**
 * @param {string} colour as #rrggbb
 * @returns {number} a pixel of ImageData, on a little-endian machine
 */
export function pixelOf(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

/**
 * @param {number} from a pixel
 * @param {number} to another
 * @param {number} share of the second, from 0 to 1
 */
function blend(from, to, share) {
  let pixel = 0xff << 24;
  for (let shift = 0; shift < 24; shift += 8)
    pixel |= (((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return pixel;
}

export class Sheet {
  canvas = document.createElement("canvas");

  /** So that it need not be made again for each frame. */
  #shows = /** @type {unknown[]} */ ([]);

  /**
   * @param {Maze} maze
   * @param {boolean} hasFigures else the cells of all rules are filled
   * @param {(row: number, col: number) => number} [stain] a floor cell's pixel, or 0
   */
  paint(maze, hasFigures, stain) {
    const { rows, cols, costs, backdrop } = maze;
    const [wall, floor] = ["--wall", "--floor"].map(themeColour).map(pixelOf);
    const key = [maze, maze.version, wall, hasFigures, stain];
    if (key.every((part, i) => part === this.#shows[i])) return;
    this.#shows = key;

    const heaviest = costs.reduce((most, cost) => Math.max(most, cost), 2);
    const heavy = pixelOf(maze.colours?.heavy ?? "");
    const image = new ImageData(cols, rows);
    const pixels = new Int32Array(image.data.buffer);
    costs.forEach((cost, at) => {
      const stained = cost && stain?.(Math.floor(at / cols), at % cols);
      const plain = stained || (backdrop ? 0 : cost ? floor : wall);
      pixels[at] = cost > 1 ? blend(plain, heavy, 0.35 + (0.5 * cost) / heaviest) : plain;
    });
    for (const [at, { colour, figure }] of maze.glyphs)
      if (colour && (figure === "cell" || !hasFigures)) pixels[at] = pixelOf(colour);
    this.canvas.width = cols;
    this.canvas.height = rows;
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
