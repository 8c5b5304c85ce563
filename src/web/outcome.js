// Asks the server all that the page shows of a problem. It does the reading and the solving.

import { Refusal, ask, noteOf } from "./api.js";
import { explain, inkedBare } from "./explain.js";
import { Maze, isMap, sameCell } from "./maze.js";
import { END_OPTIONS, optionsInForce, requestOf } from "./problem.js";

/**
 * @import { Note, Reply } from "./api.js"
 * @import { Explanation } from "./explain.js"
 * @import { Options, Problem } from "./problem.js"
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
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
async function fetchReply(problem, signal) {
  const request = requestOf(problem);
  const isWalk = problem.route === "solve";

  /** @type {Options} */
  const options = { path: "cells", ...(isWalk && !problem.options.breaks && { closest: "true" }) };
  try {
    const reply = await ask(request, { ...options, echo: "true" }, signal);
    if (isWalk || !reply.problem.maze) return reply;
    return await ask(request, { ...options, echo: "true", distances: "true" }, signal);
  } catch (error) {
    if (error instanceof Refusal && error.note.code === "too_large")
      return ask(request, options, signal);
    throw error;
  }
}

/**
 * Ink that has no source takes both ends of a walker.
 * @param {Reply} reply
 * @param {Maze} maze
 * @returns {Options}
 */
function endsFoundFor({ problem: { goal }, warnings }, maze) {
  const said = warnings.map(({ detail }) => detail).join("\n");
  if (goal && !maze.hasMarker(goal) && said.includes("No source is given"))
    return { goal: String(goal) };
  const guess = /taken for the ends.*/.exec(said)?.[0] ?? "";
  return Object.fromEntries([...guess.matchAll(/(\w+)=(\d+,\d+)/g)].map((end) => end.slice(1)));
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
  maze.foundEnds = reply ? endsFoundFor(reply, maze) : {};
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
  if (problem.route !== "solve" || isChosen || !maze.lettering) return false;
  if (!sameCell(corner, [maze.rows - 1, maze.cols - 1])) return false;
  const isWalled = !maze.cost(corner) || (start && !maze.cost([0, 0]));
  return isMap(problem.text) ? start || reply.time === null : isWalled && !problem.options.breaks;
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(problem, signal) {
  try {
    const reply = await fetchReply(problem, signal);
    const maze = await mazeOf(problem, reply);
    if (!maze) return { problem, reply };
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
    const maze = await mazeOf(problem, seen);
    maze?.takeEnds(optionsInForce(problem));
    return { problem, error, maze };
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
