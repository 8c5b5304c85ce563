// The scene of a body that walks, waits and shrinks.

/**
 * @import { Reply } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Maze } from "./maze.js"
 */

/** From Okabe and Ito's palette for colour-blind readers, in the order of the server's pictures. */
const SIZE_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"];
const WAIT_COLOUR = "#f0e442";
const AHEAD_COLOUR = "#8794a270";

/** A wait may last 10^9 ticks, so it gets at most this many frames. */
const FRAMES_A_WAIT = 12;

/**
 * @param {number[][]} path
 * @returns {{time: number, step: number}[]} `step` is an index into the path
 */
function framesOf(path) {
  return path.flatMap(([, , arrival], step) => {
    const wait = step + 1 < path.length ? path[step + 1][2] - 1 - arrival : 0;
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
 * @returns {Scene}
 */
export function walkScene(reply, maze) {
  const { sizes = [], durations = [] } = reply.problem;
  const path = reply.path ?? [[...maze.starts[0], 0]];
  const frames = framesOf(path);
  const waits = path.filter(([, , time], i) => path[i + 1]?.[2] > time + 1);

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
  legend.push(["●", WAIT_COLOUR, "wait"], ["●", "", "start"], ["○", "", "goal"]);

  return {
    last: frames.length - 1,
    legend,
    draw(board, frame) {
      const { time, step } = frames[Math.floor(frame)];
      const next = frames[Math.floor(frame) + 1]?.step;
      const here = [0, 1].map((axis) => {
        const from = path[step][axis];
        return from + (path[next ?? step][axis] - from) * (frame % 1);
      });
      const { size, colour } = phases.find(({ until }) => time < until) ?? phases[0];

      board.drawMaze(maze);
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
      board.drawMarkers(maze);

      const doing = !reply.path
        ? "stuck"
        : next === undefined
          ? "arrived"
          : next === step
            ? "waits"
            : "walks";
      return `t = ${time}, size ${size}, ${doing}`;
    },
  };
}
