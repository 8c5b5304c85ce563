// The scene of a body that walks, waits and shrinks.

import { themeColour } from "./page.js";
import { leapsOf, pathAlong } from "./route.js";
import { pixelOf } from "./sheet.js";

/**
 * @import { Overlay, Reply } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Explanation } from "./explain.js"
 * @import { Maze } from "./maze.js"
 */

const AHEAD_COLOUR = "#8794a270";

/** @type {Record<string, string>} */
const SWATCHES = { cell: "■", diamond: "◆", ring: "●", arrow: "▲" };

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
 * @param {number[]} waits at each of its positions
 * @returns {{time: number, step: number}[]} `step` is an index into the path
 */
function framesOf(path, waits) {
  return path.flatMap(([, , arrival], step) => {
    const wait = waits[step];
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
  /** @type {Map<number, ReturnType<StainAt>>} one for each theme */
  const stains = new Map();
  return () => {
    const tint = pixelOf(themeColour("--reached"));
    if (reachable && !stains.has(tint))
      stains.set(tint, (row, col) => (reachable[row][col] < 0 ? 0 : tint));
    return stains.get(tint);
  };
}

/**
 * @param {Reply} reply
 * @param {Maze} maze
 * @param {Explanation} explanation
 * @returns {Scene}
 */
export function walkScene(reply, maze, { reachable }) {
  const { sizes = [], durations = [], overlays = [], colours } = reply.problem;
  const { path: steps, waypoints, time: arrival } = reply.closest ?? reply;
  const isSmoothed = maze.isPixels && waypoints && sizes[0] === 1;
  const path = isSmoothed
    ? pathAlong(waypoints, arrival ?? 0)
    : (steps ?? [[...maze.starts[0], 0]]);
  const waiting = path.map((_, step) => (isSmoothed ? 0 : waitAt(path, maze, step)));
  const frames = framesOf(path, waiting);
  const waits = path.filter((_, step) => waiting[step]);
  const leaps = leapsOf(reply.problem, maze);
  const effects = overlays.filter(({ option }) => !option);
  const crosses = effects.flatMap(({ cells, colour }) =>
    cells.filter((cell) => !maze.cost(cell)).map((cell) => ({ cell, colour })),
  );

  let end = 0;
  const phases = sizes
    .map((size, i) => ({ size, since: end, until: (end += durations[i] ?? Infinity) }))
    .filter(({ since, until }) => since < until)
    .map((phase, i) => ({ ...phase, colour: colours.sizes[i % colours.sizes.length] }));

  // The stretch of a phase: the moves that begin in it.
  const stepAt = (/** @type {number} */ time) => path.findLastIndex((cell) => cell[2] <= time);
  const stretches = phases.map(({ since, until }) => [stepAt(since), stepAt(until)]);

  /** @type {Scene["legend"]} */
  const legend = phases.map(({ size, since, colour }) => [
    "■",
    colour,
    `size ${size} from t = ${since}`,
  ]);
  if (phases.length > 1) legend.push(["●", colours.wait, "wait"]);
  legend.push(["●", "", "start"], ["○", "", "goal"]);
  if (reply.problem.weights) legend.push(["■", colours.heavy, "costly"]);
  if (maze.layerRows < maze.rows) legend.push(["━", colours.layer_end, "between layers"]);
  for (const {
    legend: text,
    colour,
    cells: [cell],
  } of overlays)
    if (cell)
      legend.push([
        maze.cost(cell) ? SWATCHES[maze.glyphs.get(maze.indexOf(cell))?.figure ?? "cell"] : "✕",
        colour,
        text,
      ]);
  if (reachable) legend.push(["■", "var(--reached)", "can be reached"]);
  if (reply.closest) legend.push(["●", colours.striking, "closest to the goal"]);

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
      board.drawRoute(path.slice(step), AHEAD_COLOUR, leaps);
      stretches.forEach(([first, last], i) => {
        board.drawRoute(path.slice(first, Math.min(last, step) + 1), phases[i].colour, leaps);
      });
      if (next !== undefined && !leaps?.(path[step], path[next]))
        board.drawRoute([path[step], here], colour);
      board.drawSquare(
        here.map((at) => at - Math.floor((size - 1) / 2)),
        size,
        colour,
      );
      for (const wait of waits) if (wait[2] <= time) board.drawDot(wait, colours.wait, "#1f2933");
      for (const cross of crosses)
        if (cross.cell[2] <= time) board.drawCross(cross.cell, cross.colour);
      board.drawMarkers(maze);
      if (reply.closest) board.drawDot(reply.closest.cell, colours.striking, "#ffffff");

      const ending = reply.closest
        ? "gets no closer"
        : reply.reachable
          ? "arrived"
          : "has no route";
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
