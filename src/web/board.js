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
 * @property {(frame: number) => number[]} [focus] the place that a zoomed view follows
 */

/** From this many pixels a cell, lines are drawn between the cells. */
const RULED_FROM = 9;
const LARGEST_UNIT = 64;
export const HEAVY_COLOUR = "#a8752a";
export const FIRE_COLOUR = "#d7301f";

/** Both dark and light walls show on it, where a picture is transparent. */
const BEHIND_PICTURES = "#c5ced8";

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

export class Board {
  #sheet = document.createElement("canvas");
  #left = 0;
  #top = 0;

  #span = 1;

  /** What the sheet shows, so that it need not be made again for each frame. */
  #sheetOf = /** @type {unknown[]} */ ([]);

  /** CSS pixels to a cell. */
  unit = 1;

  /** 1 shows the whole maze. The view's middle is a share of its width and its height. */
  zoom = 1;
  #middle = [0.5, 0.5];
  #size = [1, 1];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * Clears the canvas, and lays the view on an area of this many cells.
   * @param {number} cols
   * @param {number} rows
   */
  begin(cols, rows) {
    const side = Math.max(this.canvas.clientWidth, 1);
    this.canvas.width = this.canvas.height = Math.round(side * devicePixelRatio);
    if (String(this.#size) !== String([cols, rows])) this.zoom = 1;
    this.#size = [cols, rows];
    this.#span = side;
    this.unit = (side * this.zoom) / Math.max(cols, rows);
    this.#middle = this.#middle.map((share, axis) => {
      const margin = Math.min(side / 2 / (this.#size[axis] * this.unit), 0.5);
      return Math.min(Math.max(share, margin), 1 - margin);
    });
    [this.#left, this.#top] = this.#middle.map(
      (share, axis) => side / 2 - share * this.#size[axis] * this.unit,
    );
    this.canvas.classList.toggle("zoomed", this.zoom > 1);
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
   * Both take effect with the next frame.
   * @param {number[]} pixels to the right and down
   */
  pan(pixels) {
    this.#middle = this.#middle.map(
      (share, axis) => share - pixels[axis] / this.unit / this.#size[axis],
    );
  }

  /**
   * @param {number} factor
   * @param {number[]} [around] a point of the canvas that stays where it is
   */
  zoomBy(factor, around = [this.#span / 2, this.#span / 2]) {
    const most = Math.max((LARGEST_UNIT * Math.max(...this.#size)) / this.#span, 2);
    const zoom = Math.min(Math.max(this.zoom * factor, 1), most);
    this.pan(around.map((at) => (at - this.#span / 2) * (this.zoom / zoom - 1)));
    this.zoom = zoom;
  }

  /** @param {number[]} cell */
  centreOn([row, col]) {
    this.#middle = [(col + 0.5) / this.#size[0], (row + 0.5) / this.#size[1]];
  }

  /**
   * Pans until the cell can be seen.
   * @param {Cell} cell
   */
  reveal([row, col]) {
    const places = [this.#left + col * this.unit, this.#top + row * this.unit];
    this.pan(places.map((at) => Math.min(Math.max(at, 0), this.#span - this.unit) - at));
  }

  /**
   * Makes an image of one pixel a cell.
   * @param {Maze} maze
   * @param {(row: number, col: number) => number} [stain] a floor cell's pixel, or 0
   */
  #paintSheet(maze, stain) {
    const { rows, cols, costs, backdrop } = maze;
    const [wall, floor] = ["--wall", "--floor"].map(themeColour).map(pixelOf);
    const key = [maze, maze.version, wall, stain];
    if (key.every((part, i) => part === this.#sheetOf[i])) return;
    this.#sheetOf = key;

    const heaviest = costs.reduce((most, cost) => Math.max(most, cost), 2);
    const heavy = pixelOf(HEAVY_COLOUR);
    const image = new ImageData(cols, rows);
    const pixels = new Int32Array(image.data.buffer);
    costs.forEach((cost, at) => {
      const stained = cost && stain?.(Math.floor(at / cols), at % cols);
      const plain = stained || (backdrop ? 0 : cost ? floor : wall);
      pixels[at] = cost > 1 ? blend(plain, heavy, 0.25 + (0.4 * cost) / heaviest) : plain;
    });
    for (const fire of maze.fires)
      if (maze.cost(fire)) pixels[maze.indexOf(fire)] = pixelOf(FIRE_COLOUR);
    this.#sheet.width = cols;
    this.#sheet.height = rows;
    this.#sheet.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** @param {string[]} walls with room [r, c] at [2r + 1, 2c + 1] */
  #drawThinWalls(walls) {
    const path = new Path2D();
    walls.forEach((line, y) => {
      for (let x = 1 - (y % 2); x < line.length; x += 2)
        if (line[x] === "#") path.rect(x >> 1, y >> 1, x % 2, y % 2);
    });
    this.stroke(path, themeColour("--wall"), Math.max(this.unit / 8, 1));
  }

  /**
   * Begins a frame with the walls and the floor.
   * @param {Maze} maze
   * @param {(row: number, col: number) => number} [stain] a floor cell's pixel, or 0
   */
  drawMaze(maze, stain) {
    const { rows, cols, backdrop, thinWalls } = maze;
    this.begin(cols, rows);
    this.pen.imageSmoothingEnabled = this.unit * devicePixelRatio < 3;
    this.pen.fillStyle = backdrop ? BEHIND_PICTURES : themeColour("--floor");
    this.pen.fillRect(0, 0, cols, rows);
    if (backdrop) this.pen.drawImage(backdrop, 0, 0);
    if (maze.costs.length) {
      this.#paintSheet(maze, stain);
      this.pen.drawImage(this.#sheet, 0, 0);
    }
    if (thinWalls) this.#drawThinWalls(thinWalls);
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
      const straight =
        before && after && before[0] + after[0] === 2 * row && before[1] + after[1] === 2 * col;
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

  /**
   * A marker that an option has overruled is faint.
   * @param {{starts: number[][], goals?: Cell[], exits?: Cell[], markers?: Cell[]}} ends
   */
  drawMarkers({ starts, goals = [], exits = [], markers = [] }) {
    const [text, floor] = ["--text", "--floor"].map(themeColour);
    for (const marker of markers) this.drawDot(marker, "#8794a240", "#8794a200");
    for (const start of starts) this.drawDot(start, text, floor);
    for (const goal of [...goals, ...exits]) this.drawDot(goal, floor, text);
  }

  /**
   * @param {number[]} cell
   * @param {string} colour
   */
  drawCross([row, col], colour) {
    const cross = new Path2D(`M${col + 0.2} ${row + 0.2}l.6 .6m0 -.6l-.6 .6`);
    this.stroke(cross, colour, Math.max(this.unit / 8, 1.5));
  }
}
