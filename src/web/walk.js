// The scene of a body that walks, waits and shrinks.

import { FIRE_COLOUR, HEAVY_COLOUR, pixelOf } from "./sheet.js";

/**
 * @import { Reply } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Explanation } from "./explain.js"
 * @import { Maze } from "./maze.js"
 */

/** From Okabe and Ito's palette for colour-blind readers, in the order of the server's pictures. */
const SIZE_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"];
const WAIT_COLOUR = "#f0e442";
const REACHABLE_COLOUR = "#8fc7e8";
const CLOSEST_COLOUR = "#d55e00";
const BURNING_COLOUR = "#fc9f72";
const BROKEN_COLOUR = "#f0e442";
const AHEAD_COLOUR = "#8794a270";

/** A wait may last 10^9 ticks, so it gets at most this many frames. */
const FRAMES_A_WAIT = 12;

/**
 * How long the body stays at a position. A step into a wall that it breaks takes one tick.
 * @param {number[][]} path
 * @param {Maze} maze
 * @param {number} step
 */
function waitAt(path, maze, step) {
  const next = path[step + 1];
  return next ? next[2] - Math.max(maze.cost(next), 1) - path[step][2] : 0;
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

/**
 * @param {Reply} reply
 * @param {Maze} maze
 * @param {Explanation} explanation
 * @returns {Scene}
 */
export function walkScene(reply, maze, { reachable, burning }) {
  const { sizes = [], durations = [] } = reply.problem;
  const path = reply.path ?? reply.closest?.path ?? [[...maze.starts[0], 0]];
  const frames = framesOf(path, maze);
  const waits = path.filter((_, step) => waitAt(path, maze, step) > 0);
  const broken = path.slice(1).filter((cell) => !maze.cost(cell));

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
  if (burning) legend.push(["■", FIRE_COLOUR, "fire"], ["■", BURNING_COLOUR, "burning"]);
  if (broken.length) legend.push(["✕", "", "broken wall"]);
  if (reachable) legend.push(["■", REACHABLE_COLOUR, "can be reached"]);
  if (reply.closest) legend.push(["●", CLOSEST_COLOUR, "closest to the goal"]);

  const [tint, flames] = [REACHABLE_COLOUR, BURNING_COLOUR].map(pixelOf);
  /** @type {((row: number, col: number) => number) | undefined} */
  const reached = reachable && ((row, col) => (reachable[row][col] < 0 ? 0 : tint));
  /** @type {(time: number) => typeof reached} */
  const stainAt = (time) =>
    burning
      ? (row, col) => (burning[row][col] >= 0 && burning[row][col] <= time ? flames : 0)
      : reached;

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
      for (const wall of broken) if (wall[2] <= time) board.drawCross(wall, BROKEN_COLOUR);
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
