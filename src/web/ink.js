// The scenes of ink that spreads, through a maze and on the plane.

import { themeColour } from "./page.js";
import { leapsOf } from "./route.js";
import { pixelOf } from "./sheet.js";

/**
 * @import { Reply } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Maze } from "./maze.js"
 */

const MOST_PLANE_FRAMES = 500;
const MOST_DRAWN_SOURCES = 10000;

/** With more sources than this, the plane has one colour and no dots. */
const FEW_SOURCES = 200;

/**
 * @param {string[]} ramp
 * @returns {Scene["legend"]}
 */
function legendOf(ramp) {
  return [
    ["■", ramp[0], "inked first"],
    ["■", ramp[ramp.length - 1], "inked last"],
    ["●", "", "source"],
  ];
}

/**
 * @param {Reply} reply
 * @param {Maze} maze
 * @returns {Scene}
 */
export function stainScene(
  { time, distances = [], path, waypoints, goal_time: goalTime, problem },
  maze,
) {
  const { ink: ramp, heavy, striking } = problem.colours;
  const last = time ?? 0;
  const pixels = ramp.map(pixelOf);
  const legend = legendOf(ramp);
  if (maze.goals.length) legend.push(["○", "", "goal"]);
  if (problem.weights) legend.push(["■", heavy, "costly"]);
  if (path) legend.push(["■", striking, `reached at t = ${goalTime}`]);
  return {
    last,
    legend,
    draw(board, frame) {
      let inked = 0;
      board.drawMaze(maze, (row, col) => {
        const arrival = distances[row]?.[col] ?? -1;
        if (arrival < 0 || arrival > frame) return 0;
        inked++;
        return pixels[Math.floor((arrival * ramp.length) / (last + 1))];
      });
      if (path && frame >= (goalTime ?? 0))
        board.drawRoute((maze.isPixels && waypoints) || path, striking, leapsOf(problem, maze));
      board.drawMarkers(maze);
      return `t = ${Math.floor(frame)}${distances.length ? `, ${inked} inked` : ""}`;
    },
  };
}

/**
 * @param {Reply} reply
 * @returns {Scene | undefined} nothing if there are no sources, or too many to draw
 */
export function planeScene({ time, problem: { sources = [], colours, diagonal } }) {
  const ramp = colours.ink;
  if (!sources.length || sources.length > MOST_DRAWN_SOURCES) return undefined;
  const end = time ?? 0;
  const last = Math.min(end, MOST_PLANE_FRAMES);
  const few = sources.length <= FEW_SOURCES;

  // A canvas has single precision, so the plane is scaled to a width of about 1000 first.
  const [xs, ys] = [sources.map(([x]) => x), sources.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - end - 1, Math.max(...ys) + end + 1];
  const [width, height] = [Math.max(...xs) + end + 1 - left, top - Math.min(...ys) + end + 1];
  const scale = 1000 / Math.max(width, height);
  const centres = sources.map(([x, y]) => [(top - y) * scale, (x - left) * scale]);

  return {
    last,
    legend: few ? legendOf(ramp) : [["■", ramp[0], "inked"]],
    draw(board, frame) {
      const now = last && Math.floor((end * frame) / last);
      board.begin(width * scale, height * scale);
      board.pen.fillStyle = themeColour("--floor");
      board.pen.fillRect(0, 0, width * scale, height * scale);
      const bands = few ? ramp.length : 1;
      for (let band = bands - 1; band >= 0; band--) {
        const reach = (Math.min(now, Math.floor((end * (band + 1)) / bands)) + 0.5) * scale;
        board.pen.fillStyle = ramp[band];
        for (const [y, x] of centres) {
          if (diagonal) board.pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
          board.pen.beginPath();
          board.pen.moveTo(x - reach, y);
          board.pen.lineTo(x, y - reach);
          board.pen.lineTo(x + reach, y);
          board.pen.lineTo(x, y + reach);
          board.pen.fill();
        }
      }
      if (few) board.drawEnds({ starts: centres });
      return `t = ${now}`;
    },
  };
}
