// Asks the server all that the page shows of a problem. It does the reading and the solving.

import { Refusal, ask, noteOf } from "./api.js";
import { explain, inkedBare } from "./explain.js";
import { Maze, isMap, sameCell } from "./maze.js";
import { END_OPTIONS, optionsInForce, requestOf } from "./problem.js";

/**
 * @import { Note, Reply } from "./api.js"
 * @import { Explanation } from "./explain.js"
 * @import { Options, Problem, Request } from "./problem.js"
 */

/**
 * @typedef {object} Outcome
 * @property {Problem} problem
 * @property {Reply} [reply]
 * @property {Note} [error]
 * @property {Maze} [maze] also with an error, if only the ends are at fault
 * @property {Explanation} [explanation]
 */

/**
 * Of a problem that is too large to send back, it gets only the route.
 * @param {Request} request
 * @param {Options} options
 * @param {AbortSignal} signal
 */
async function fetchEcho(request, options, signal) {
  try {
    const reply = await ask(request, { ...options, echo: "true" }, signal);
    if (request.route === "solve" || !reply.problem.maze) return reply;
    return await ask(request, { ...options, echo: "true", distances: "true" }, signal);
  } catch (error) {
    if (error instanceof Refusal && error.note.code === "too_large")
      return ask(request, options, signal);
    throw error;
  }
}

/**
 * A walk comes with its closest cell, unless its rules do not go with that.
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
async function fetchReply(problem, signal) {
  const request = requestOf(problem);
  try {
    if (problem.route === "solve")
      return await fetchEcho(request, { path: "cells", closest: "true" }, signal);
  } catch (error) {
    if (!(error instanceof Refusal && error.note.code === "bad_option")) throw error;
  }
  return fetchEcho(request, { path: "cells" }, signal);
}

/**
 * The same opening is the walker's start and the ink's source.
 * @param {Reply} reply
 * @returns {Options}
 */
function endsFoundFor({ warnings }) {
  const guess = warnings.find(({ detail }) => detail.includes("taken for the ends"))?.detail ?? "";
  const [start, goal] = [/(?:start|sources)=(\d+,\d+)/, /goal=(\d+,\d+)/].map(
    (end) => end.exec(guess)?.[1],
  );
  return { ...(start && { start, sources: start }), ...(goal && { goal }) };
}

/**
 * Ink that has no source borrows both ends from a walker. That goal would vanish with the first
 * source that is clicked, so it is never shown.
 * @param {Problem} problem
 * @param {Reply} reply
 * @param {Maze} maze
 * @returns {Reply}
 */
function withoutBorrowedGoal({ options }, reply, maze) {
  const hasNoSource = reply.warnings.some(({ detail }) => detail.startsWith("No source is given"));
  if (!hasNoSource || options.goal || maze.goals.some((goal) => maze.hasMarker(goal))) return reply;
  maze.goals = [];
  return { ...reply, path: undefined, goal_time: undefined };
}

/**
 * @param {Problem} problem
 * @param {Reply | undefined} reply
 */
async function mazeOf(problem, reply) {
  const { picture } = problem;
  const backdrop = picture && (await createImageBitmap(new Blob([picture])).catch(() => undefined));
  if (!backdrop && !reply?.problem.maze) return undefined;
  const maze = new Maze(reply?.problem ?? {}, problem, backdrop);
  maze.foundEnds = reply ? endsFoundFor(reply) : {};

  // The reply lacks the ends if it was about the bare maze, or about ink in a very large one.
  if (!reply?.problem.start && !reply?.problem.sources?.length)
    maze.takeEnds(
      optionsInForce({ ...problem, options: { ...maze.foundEnds, ...problem.options } }),
    );
  return maze;
}

/**
 * Without a goal, the server takes the last corner. That is the rule of a contest's maze, but in a
 * map, or in a maze whose corners are wall, it is a goal that nobody chose.
 * @param {Problem} problem
 * @param {Reply} reply
 * @param {Maze} maze
 */
function lacksGoal(problem, reply, maze) {
  const { start, goal, goals, numbers } = optionsInForce(problem);
  const [corner] = maze.goals;
  const isChosen =
    goal || goals || numbers || !corner || maze.hasMarker(corner) || maze.foundEnds.goal;
  if (problem.route !== "solve" || isChosen) return false;
  if (isMap(problem.text)) return true;
  const isInCorner = maze.layout && sameCell(corner, [maze.rows - 1, maze.cols - 1]);
  return isInCorner && reply.time === null && (!maze.cost(corner) || (start && !maze.cost([0, 0])));
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(problem, signal) {
  try {
    const whole = await fetchReply(problem, signal);
    const maze = await mazeOf(problem, whole);
    if (!maze) return { problem, reply: whole };
    const reply = withoutBorrowedGoal(problem, whole, maze);
    if (!lacksGoal(problem, reply, maze))
      return { problem, reply, maze, explanation: await explain(problem, reply, signal) };
    maze.goals = [];
    const detail = "The maze marks none. You can also type it into goal=ROW,COL.";
    return { problem, maze, error: { code: "missing_option", option: "goal", detail } };
  } catch (thrown) {
    const error = noteOf(thrown);
    if (!END_OPTIONS.includes(error.option ?? "")) return { problem, error };
    const seen = await inkedBare(problem, { sources: "", echo: "true" }, signal).catch(
      () => undefined,
    );
    return { problem, error, maze: await mazeOf(problem, seen && { ...seen, warnings: [] }) };
  }
}

/**
 * The end that has to be clicked on the board before there is an answer, if any.
 * @param {Outcome} outcome
 */
export function missingEnd({ error, maze }) {
  if (!maze || error?.code !== "missing_option") return undefined;
  return maze.starts.length ? "goal" : "start";
}
