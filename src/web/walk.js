// The scene of a body that walks, waits and shrinks.

import { HEAVY_COLOUR, pixelOf } from "./sheet.js";

/**
 * @import { Overlay, Reply } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Explanation } from "./explain.js"
 * @import { Maze } from "./maze.js"
 */

/** From Okabe and Ito's palette for colour-blind readers, in the order of the server's pictures. */
const SIZE_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"];
const WAIT_COLOUR = "#f0e442";
const REACHABLE_COLOUR = "#8fc7e8";
const CLOSEST_COLOUR = "#d55e00";
const AHEAD_COLOUR = "#8794a270";

/** A wait may last 10^9 ticks, so it gets at most this many frames. */
const FRAMES_A_WAIT = 12;

/**
 * How long the body stays at a position. A step into a wall takes one tick, and a portal none.
 * @param {number[][]} path
 * @param {Maze} maze
 * @param {number} step
 */
function waitAt(path, maze, step) {
  const next = path[step + 1];
  return next ? Math.max(next[2] - Math.max(maze.cost(next), 1) - path[step][2], 0) : 0;
}

/**
 * @param {number[][]} path
 * @param {Maze} maze
 * @returns {{time: number, step: number}[]} `step` is an index into the path
 */
function framesOf(path, maze) {
  return path.flatMap(([, , arrival], step) => {
    const wait = waitAt(path, maze, step);
    const count = Math.min(wait, FRAMES_A_WAIT);
    return Array.from({ length: count + 1 }, (_, i) => ({
      time: arrival + (i && Math.round((wait * i) / count)),
      step,
    }));
  });
}

/** @typedef {(time: number) => ((row: number, col: number) => number) | undefined} StainAt */

/**
 * @param {Overlay[]} effects
 * @param {Maze} maze
 * @returns {StainAt}
 */
function stainOfEffects(effects, maze) {
  const since = new Float64Array(maze.rows * maze.cols).fill(Infinity);
  const pixels = new Int32Array(since.length);
  for (const { cells, colour } of effects) {
    const pixel = pixelOf(colour);
    for (const cell of cells) {
      since[maze.indexOf(cell)] = cell[2];
      pixels[maze.indexOf(cell)] = pixel;
    }
  }
  return (time) => (row, col) => {
    const at = row * maze.cols + col;
    return since[at] <= time ? pixels[at] : 0;
  };
}

/**
 * @param {Explanation["reachable"]} reachable
 * @returns {StainAt}
 */
function stainOfReach(reachable) {
  const tint = pixelOf(REACHABLE_COLOUR);
  /** @type {ReturnType<StainAt>} */
  const stain = reachable && ((row, col) => (reachable[row][col] < 0 ? 0 : tint));
  return () => stain;
}

/**
 * @param {Reply} reply
 * @param {Maze} maze
 * @param {Explanation} explanation
 * @returns {Scene}
 */
export function walkScene(reply, maze, { reachable }) {
  const { sizes = [], durations = [], overlays = [] } = reply.problem;
  const path = reply.path ?? reply.closest?.path ?? [[...maze.starts[0], 0]];
  const frames = framesOf(path, maze);
  const waits = path.filter((_, step) => waitAt(path, maze, step) > 0);
  const effects = overlays.filter(({ option }) => !option);
  const crosses = effects.flatMap(({ cells, colour }) =>
    cells.filter((cell) => !maze.cost(cell)).map((cell) => ({ cell, colour })),
  );

  let end = 0;
  const phases = sizes
    .map((size, i) => ({ size, since: end, until: (end += durations[i] ?? Infinity) }))
    .filter(({ since, until }) => since < until)
    .map((phase, i) => ({ ...phase, colour: SIZE_COLOURS[i % SIZE_COLOURS.length] }));

  // The stretch of a phase: the moves that begin in it.
  const stepAt = (/** @type {number} */ time) => path.findLastIndex((cell) => cell[2] <= time);
  const stretches = phases.map(({ since, until }) => [stepAt(since), stepAt(until)]);

  /** @type {Scene["legend"]} */
  const legend = phases.map(({ size, since, colour }) => [
    "■",
    colour,
    `size ${size} from t = ${since}`,
  ]);
  if (phases.length > 1) legend.push(["●", WAIT_COLOUR, "wait"]);
  legend.push(["●", "", "start"], ["○", "", "goal"]);
  if (reply.problem.weights) legend.push(["■", HEAVY_COLOUR, "costly"]);
  for (const { legend: text, colour, cells } of overlays)
    if (cells.length) legend.push([maze.cost(cells[0]) ? "■" : "✕", colour, text]);
  if (reachable) legend.push(["■", REACHABLE_COLOUR, "can be reached"]);
  if (reply.closest) legend.push(["●", CLOSEST_COLOUR, "closest to the goal"]);

  const stainAt = effects.length ? stainOfEffects(effects, maze) : stainOfReach(reachable);

  /** @param {number} frame */
  function positionAt(frame) {
    const [{ step }, next = { step }] = frames.slice(Math.floor(frame), Math.floor(frame) + 2);
    return [0, 1].map(
      (axis) => path[step][axis] + (path[next.step][axis] - path[step][axis]) * (frame % 1),
    );
  }

  return {
    last: frames.length - 1,
    legend,
    focus: positionAt,
    draw(board, frame) {
      const { time, step } = frames[Math.floor(frame)];
      const next = frames[Math.floor(frame) + 1]?.step;
      const here = positionAt(frame);
      const { size, colour } = phases.find(({ until }) => time < until) ?? phases[0];

      board.drawMaze(maze, stainAt(time));
      board.drawRoute(path.slice(step), AHEAD_COLOUR);
      stretches.forEach(([first, last], i) => {
        board.drawRoute(path.slice(first, Math.min(last, step) + 1), phases[i].colour);
      });
      board.drawRoute([path[step], here], colour);
      board.drawSquare(
        here.map((at) => at - Math.floor((size - 1) / 2)),
        size,
        colour,
      );
      for (const wait of waits) if (wait[2] <= time) board.drawDot(wait, WAIT_COLOUR, "#1f2933");
      for (const cross of crosses)
        if (cross.cell[2] <= time) board.drawCross(cross.cell, cross.colour);
      board.drawMarkers(maze);
      if (reply.closest) board.drawDot(reply.closest.cell, CLOSEST_COLOUR, "#ffffff");

      const ending = reply.closest ? "gets no closer" : "arrived";
      const doing = next === undefined ? ending : next === step ? "waits" : "walks";
      return `t = ${time}, size ${size}, ${doing}`;
    },
  };
}

/**
 * For a maze that has no answer yet.
 * @param {Maze} maze
 * @returns {Scene}
 */
export function bareScene(maze) {
  return {
    last: 0,
    legend: [],
    draw(board) {
      board.drawMaze(maze);
      board.drawMarkers(maze);
      return "";
    },
  };
}
