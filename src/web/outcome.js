// Asks the server all that the page shows of a problem. It does the reading and the solving.

import { Refusal, ask, noteOf, send, valuesNamed } from "./api.js";
import { explain, inkedBare } from "./explain.js";
import { END_OPTIONS } from "./fields.js";
import { Maze, sameCell } from "./maze.js";
import { optionsInForce, requestOf, without } from "./problem.js";

/**
 * @import { Note, Reply } from "./api.js"
 * @import { Explanation } from "./explain.js"
 * @import { Options, Problem, Request } from "./problem.js"
 */

/**
 * @typedef {object} Outcome
 * @property {Problem} problem
 * @property {Reply} [reply]
 * @property {Pick<Reply, "answer" | "warnings">} [cases] in place of that, for a file of several
 * @property {Note} [error]
 * @property {Maze} [maze] also with an error, if only the ends are at fault
 * @property {Explanation} [explanation]
 */

/**
 * Of a problem that is too large to send back, it gets only the route, and the colours to draw that in.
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
    if (!(error instanceof Refusal && error.note.code === "too_large")) throw error;
    const reply = await ask(request, options, signal);
    const small = await ask({ route: "solve", options: {}, body: "SE" }, { echo: "true" }, signal);
    return { ...reply, problem: { ...reply.problem, colours: small.problem.colours } };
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
 * Only a batch gives the warnings about several cases.
 * @param {Problem} problem
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function outcomeOfCases(problem, signal) {
  const body = JSON.stringify([
    { ...optionsInForce(problem), op: problem.route, text: problem.text },
  ]);
  const { results } = await (await send({ route: "batch", options: {}, body }, signal)).json();
  return { problem, cases: results[0].cases, error: results[0].error };
}

/**
 * A warning names the options that would confirm them. The walker's start is the ink's source.
 * @param {Reply} reply
 * @returns {Options}
 */
function endsGuessed({ warnings }) {
  const guesses = warnings.filter(({ code }) => code === "assumed");
  return Object.assign({}, ...guesses.map((note) => valuesNamed(note, END_OPTIONS)));
}

/**
 * Ink that has no source borrows both ends from a walker. A goal in the corner would vanish with the
 * first source that is clicked, so it is never shown.
 * @param {Problem} problem
 * @param {Reply} reply
 * @param {Maze} maze
 * @returns {Reply}
 */
function withoutBorrowedGoal({ options }, reply, maze) {
  const { sources, goal } = endsGuessed(reply);
  if (!sources || goal || options.goal || maze.marked("goal").length) return reply;
  maze.goals = [];
  return { ...reply, path: undefined, waypoints: undefined, goal_time: undefined };
}

/**
 * @param {Problem} problem
 * @param {Reply | undefined} reply
 */
async function mazeOf(problem, reply) {
  const picture = problem.options.unit === "room" ? undefined : problem.picture;
  const backdrop = picture && (await createImageBitmap(new Blob([picture])).catch(() => undefined));
  if (!backdrop && !reply?.problem.maze) return undefined;
  const maze = new Maze(reply?.problem ?? {}, problem, backdrop);
  const {
    sources,
    start = sources,
    goal,
  } = reply ? endsGuessed(reply) : /** @type {Options} */ ({});
  if (maze.isPixels || !maze.cost([0, 0]) || maze.thinWalls)
    maze.foundEnds = { ...(start && { start, sources: start }), ...(goal && { goal }) };

  // The reply lacks the ends if it was about the bare maze, or about ink in a very large one.
  if (!reply?.problem.start && !reply?.problem.sources?.length)
    maze.takeEnds(
      optionsInForce({ ...problem, options: { ...maze.foundEnds, ...problem.options } }),
    );
  return maze;
}

/**
 * Without a goal, the server takes the last corner. That is the rule of a contest's maze. But if it
 * is a wall, or the file is a map that can mark no ends, it is a goal that nobody chose.
 * @param {Problem} problem
 * @param {Reply} reply
 * @param {Maze} maze
 */
function lacksGoal(problem, reply, maze) {
  const { goal, goals, numbers } = optionsInForce(problem);
  const [corner] = maze.goals;
  const isChosen = goal || goals || numbers || !corner || maze.hasMarker(corner, "goal");
  if (problem.route !== "solve" || isChosen || !maze.legend.length) return false;
  if (!maze.legend.some(({ role }) => role === "start" || role === "goal"))
    return !maze.foundEnds.goal;
  return (
    reply.time === null && !maze.cost(corner) && sameCell(corner, [maze.rows - 1, maze.cols - 1])
  );
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(problem, signal) {
  try {
    if (problem.options.cases) return await outcomeOfCases(problem, signal);
    const whole = await fetchReply(problem, signal);
    const maze = await mazeOf(problem, whole);
    if (!maze) return { problem, reply: whole };
    const reply = withoutBorrowedGoal(problem, whole, maze);
    if (!lacksGoal(problem, reply, maze))
      return { problem, reply, maze, explanation: await explain(problem, reply, signal) };
    maze.goals = [];
    maze.foundEnds = without(maze.foundEnds, ["goal"]);
    const parts = ["The maze marks none. You can also type it into ", { option: "goal" }, "."];
    return { problem, maze, error: { code: "missing_option", option: "goal", parts } };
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
