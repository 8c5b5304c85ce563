// The canvas. Scenes draw on it in units of one cell.

import { themeColour } from "./page.js";

/**
 * @import { Cell } from "./api.js"
 * @import { Maze } from "./maze.js"
 */

/**
 * What the player shows: a reply, over time.
 * @typedef {object} Scene
 * @property {number} last the number of its last frame
 * @property {[glyph: string, colour: string, label: string][]} legend
 * @property {(board: Board, frame: number) => string} draw draws a frame, which may be a
 *   fraction, and describes it
 */

/** From this many pixels a cell, lines are drawn between the cells. */
const RULED_FROM = 9;

/**
 * @param {string} colour as #rrggbb
 * @returns {number} a pixel of ImageData, on a little-endian machine
 */
export function pixelOf(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

export class Board {
  #sheet = document.createElement("canvas");
  #left = 0;
  #top = 0;

  /** CSS pixels to a cell. */
  unit = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Clears the canvas, and centres an area of this many cells on it.
   * @param {number} cols
   * @param {number} rows
   */
  begin(cols, rows) {
    const side = Math.max(this.canvas.clientWidth, 1);
    this.canvas.width = this.canvas.height = Math.round(side * devicePixelRatio);
    this.unit = side / Math.max(cols, rows);
    this.#left = (side - cols * this.unit) / 2;
    this.#top = (side - rows * this.unit) / 2;
    const scale = this.canvas.width / side;
    this.pen.scale(scale, scale);
    this.pen.translate(this.#left, this.#top);
    this.pen.scale(this.unit, this.unit);
    this.pen.lineJoin = this.pen.lineCap = "round";
  }

  /**
   * The cell under a pointer, which may be outside the maze.
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  cellAt({ offsetX, offsetY }) {
    return [
      Math.floor((offsetY - this.#top) / this.unit),
      Math.floor((offsetX - this.#left) / this.unit),
    ];
  }

  /**
   * Begins a frame with the walls and the floor, as an image of one pixel a cell.
   * @param {Maze} maze
   * @param {(row: number, col: number) => number} [stain] a floor cell's pixel, or 0
   */
  drawMaze({ rows, cols, cells }, stain = () => 0) {
    const [wall, floor] = ["--wall", "--floor"].map(themeColour).map(pixelOf);
    const image = new ImageData(cols, rows);
    const pixels = new Int32Array(image.data.buffer);
    for (let row = 0, at = 0; row < rows; row++)
      for (let col = 0; col < cols; col++)
        pixels[at++] = cells[row][col] === "#" ? wall : stain(row, col) || floor;
    this.#sheet.width = cols;
    this.#sheet.height = rows;
    this.#sheet.getContext("2d")?.putImageData(image, 0, 0);

    this.begin(cols, rows);
    this.pen.imageSmoothingEnabled = this.unit * devicePixelRatio < 3;
    this.pen.drawImage(this.#sheet, 0, 0);
    const lines = new Path2D();
    lines.rect(0, 0, cols, rows);
    for (let row = 1; row < rows && this.unit >= RULED_FROM; row++) lines.rect(0, row, cols, 0);
    for (let col = 1; col < cols && this.unit >= RULED_FROM; col++) lines.rect(col, 0, 0, rows);
    this.stroke(lines, "#8794a240", 1);
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} pixels its width
   */
  stroke(path, colour, pixels) {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = pixels / this.unit;
    this.pen.stroke(path);
  }

  /**
   * @param {number[][]} cells whose centres it joins
   * @param {string} colour
   */
  drawRoute(cells, colour) {
    const path = new Path2D();
    cells.forEach(([row, col], i) => {
      const [before, after] = [cells[i - 1], cells[i + 1]];
      const straight = before && after && (before[0] === after[0] || before[1] === after[1]);
      if (!straight) path.lineTo(col + 0.5, row + 0.5);
    });
    this.stroke(path, colour, Math.min(Math.max(this.unit / 3, 2.5), 8));
  }

  /**
   * @param {number[]} cell
   * @param {string} fill
   * @param {string} outline
   */
  drawDot([row, col], fill, outline) {
    const radius = Math.min(Math.max(this.unit / 3, 4), 10);
    const dot = new Path2D();
    dot.arc(col + 0.5, row + 0.5, radius / this.unit, 0, 2 * Math.PI);
    this.pen.fillStyle = fill;
    this.pen.fill(dot);
    this.stroke(dot, outline, radius / 2.5);
  }

  /**
   * @param {number[]} corner its top left cell
   * @param {number} side
   * @param {string} colour as #rrggbb
   */
  drawSquare([row, col], side, colour) {
    const square = new Path2D();
    square.rect(col, row, side, side);
    this.pen.fillStyle = `${colour}50`;
    this.pen.fill(square);
    this.stroke(square, colour, 2.5);
  }

  /** @param {{starts: number[][], goal?: Cell}} markers */
  drawMarkers({ starts, goal }) {
    const [text, floor] = ["--text", "--floor"].map(themeColour);
    for (const start of starts) this.drawDot(start, text, floor);
    if (goal) this.drawDot(goal, floor, text);
  }
}
