// The canvas. Scenes draw on it in units of one cell.

import { themeColour } from "./page.js";
import { Sheet } from "./sheet.js";

/**
 * @import { Cell, Glyph } from "./api.js"
 * @import { Maze } from "./maze.js"
 * @import { Point } from "./stroke.js"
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

/** From this many, the cell of a rule shows its symbol. */
const LETTERED_FROM = 14;

/**
 * In a cell round 0, 0. An arrow points up, and is turned by its position in the option.
 * @type {Record<string, string>}
 */
const FIGURES = {
  diamond: "M0-.46L.46 0L0 .46L-.46 0Z",
  ring: "M-.44 0a.44.44 0 0 0 .88 0a.44.44 0 0 0-.88 0",
  arrow: "M0-.36L.32 .3L0 .12L-.32 .3Z",
};
const ARROW_TURNS = [0, 0.5, 0.75, 0.25];

/** Both dark and light walls show on it, where a picture is transparent. */
const BEHIND_PICTURES = "#c5ced8";

export class Board {
  #sheet = new Sheet();
  #left = 0;
  #top = 0;

  #span = 1;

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
   * The place under a pointer, which may be outside the maze.
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointAt({ offsetX, offsetY }) {
    return [(offsetY - this.#top) / this.unit, (offsetX - this.#left) / this.unit];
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

  /** @param {Maze} maze */
  #drawThinWalls(maze) {
    const path = new Path2D();
    maze.table(false).forEach((line, y) => {
      for (let x = 1 - (y % 2); x < line.length; x += 2)
        if (!line[x]) path.rect(x >> 1, y >> 1, x % 2, y % 2);
    });
    this.stroke(path, themeColour("--wall"), Math.max(this.unit / 8, 1));
  }

  /**
   * @param {Cell} cell
   * @param {Glyph} feature
   */
  #drawFeature([row, col], { symbol, figure = "", colour = "", position = 0 }) {
    const { pen } = this;
    pen.save();
    pen.translate(col + 0.5, row + 0.5);
    if (figure === "arrow") pen.rotate(2 * Math.PI * ARROW_TURNS[position]);
    pen.fillStyle = colour;
    pen.fill(new Path2D(FIGURES[figure]));
    pen.scale(0.05, 0.05);
    Object.assign(pen, {
      fillStyle: "#1f2933",
      font: "bold 11px system-ui",
      textAlign: "center",
      textBaseline: "middle",
    });
    if (figure !== "arrow" && this.unit >= LETTERED_FROM) pen.fillText(symbol, 0, 0.5);
    pen.restore();
  }

  /**
   * Begins a frame with the walls and the floor.
   * @param {Maze} maze
   * @param {(row: number, col: number) => number} [stain] a floor cell's pixel, or 0
   */
  drawMaze(maze, stain) {
    const { rows, cols, backdrop, thinWalls } = maze;
    this.begin(cols, rows);
    const isRuled = this.unit >= RULED_FROM;
    this.pen.imageSmoothingEnabled = this.unit * devicePixelRatio < 3;
    this.pen.fillStyle = backdrop ? BEHIND_PICTURES : themeColour("--floor");
    this.pen.fillRect(0, 0, cols, rows);
    if (backdrop) this.pen.drawImage(backdrop, 0, 0);
    if (maze.costs.length) {
      this.#sheet.paint(maze, isRuled, stain);
      this.pen.drawImage(this.#sheet.canvas, 0, 0);
    }
    const lines = new Path2D();
    lines.rect(0, 0, cols, rows);
    for (let row = 1; row < rows && isRuled; row++) lines.rect(0, row, cols, 0);
    for (let col = 1; col < cols && isRuled; col++) lines.rect(col, 0, 0, rows);
    this.stroke(lines, "#8794a240", 1);
    if (thinWalls) this.#drawThinWalls(maze);
    for (let row = maze.layerRows; row < rows; row += maze.layerRows)
      this.stroke(new Path2D(`M0 ${row}h${cols}`), maze.colours?.layer_end ?? "", 3);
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
   * @param {(from: number[], to: number[]) => boolean} [leaps] such a step is a dotted line
   */
  drawRoute(cells, colour, leaps) {
    const [path, dotted] = [new Path2D(), new Path2D()];
    cells.forEach((cell, i) => {
      const [[row, col], before, after] = [cell, cells[i - 1], cells[i + 1]];
      const straight =
        !leaps &&
        before &&
        after &&
        before[0] + after[0] === 2 * row &&
        before[1] + after[1] === 2 * col;
      if (before && leaps?.(before, cell)) {
        dotted.moveTo(before[1] + 0.5, before[0] + 0.5);
        dotted.lineTo(col + 0.5, row + 0.5);
        path.moveTo(col + 0.5, row + 0.5);
      } else if (!straight) path.lineTo(col + 0.5, row + 0.5);
    });
    this.stroke(path, colour, Math.min(Math.max(this.unit / 5, 2.5), 7));
    this.pen.setLineDash([1 / this.unit, 6 / this.unit]);
    this.stroke(dotted, colour, 2.5);
    this.pen.setLineDash([]);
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
   * @param {{starts: number[][]} & Partial<Pick<Maze, "goals" | "exits">>} ends
   * @param {Cell[]} [markers]
   */
  drawEnds({ starts, goals = [], exits = [] }, markers = []) {
    const [text, floor] = ["--text", "--floor"].map(themeColour);
    for (const marker of markers) this.drawDot(marker, "#8794a240", "#8794a200");
    for (const start of starts) this.drawDot(start, text, floor);
    for (const goal of [...goals, ...exits]) this.drawDot(goal, floor, text);
  }

  /**
   * Ends a frame with what a route must not hide.
   * @param {Maze} maze
   */
  drawMarkers(maze) {
    for (const [at, glyph] of this.unit >= RULED_FROM ? maze.glyphs : [])
      if (glyph.option) this.#drawFeature(maze.cellAt(at), glyph);
    this.drawEnds(maze, [...maze.marked("start"), ...maze.marked("goal")]);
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
