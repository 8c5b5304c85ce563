// Asks the server all that the page shows of a problem. It does the reading and the solving.

import { Refusal, send, withOptions } from "./api.js";
import { Maze } from "./maze.js";
import { requestOf, without } from "./problem.js";

/**
 * @import { Note, Reply } from "./api.js"
 * @import { Problem, Request } from "./problem.js"
 */

/**
 * @typedef {object} Outcome
 * @property {Problem} problem
 * @property {Reply} [reply]
 * @property {Note} [error]
 * @property {Maze} [maze] also with an error, if only the ends are at fault
 * @property {number[][]} [reachable] where there is no route: -1 for the cells that are cut off
 * @property {number | null} [lateArrival] when ink that has not reached the goal would
 */

const END_OPTIONS = ["start", "goal", "goals", "sources"];
const FOREVER = "1000000000";

/**
 * @param {Request} request
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function ask(request, options, signal) {
  return (await send(withOptions(request, { format: "json", ...options }), signal)).json();
}

/**
 * For what is only nice to know.
 * @template T
 * @param {Promise<T>} promise
 */
function unlessRefused(promise) {
  return promise.catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/**
 * Of a problem that is too large to send back, it gets only the route.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
async function fetchReply(request, signal) {
  /** @type {Record<string, string>} */
  const options =
    request.route === "solve" ? { path: "cells", closest: "true" } : { path: "cells" };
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
 * Ink from other sources shows a maze, or a part of it, whatever its own ends are.
 * @param {Problem} problem
 * @param {Record<string, string>} options
 * @param {AbortSignal} signal
 */
function probe(problem, options, signal) {
  const bare = {
    ...problem,
    route: "diffuse",
    options: without(problem.options, END_OPTIONS),
    ends: {},
  };
  return unlessRefused(ask(requestOf(bare), { path: "none", time: FOREVER, ...options }, signal));
}

/**
 * @param {Problem} problem
 * @param {Reply | undefined} reply
 */
async function mazeOf({ picture }, reply) {
  const backdrop = picture && (await createImageBitmap(new Blob([picture])).catch(() => undefined));
  return backdrop || reply?.problem.maze ? new Maze(reply?.problem ?? {}, backdrop) : undefined;
}

/**
 * Says why the goal is not reached, and keeps the walker for a drawing that is made in ink.
 * @param {Outcome & {reply: Reply, maze: Maze}} outcome
 * @param {AbortSignal} signal
 */
async function explain(outcome, signal) {
  const { problem, reply, maze } = outcome;
  const start = String(reply.problem.start);
  if (reply.closest && reply.problem.sizes?.at(-1) === 1 && reply.problem.maze)
    outcome.reachable = (
      await probe(problem, { sources: start, goal: start, distances: "true" }, signal)
    )?.distances;
  if (reply.goal_time === null)
    outcome.lateArrival = (
      await ask(requestOf(problem), { path: "none", time: FOREVER }, signal)
    ).goal_time;
  if (problem.route === "diffuse" && maze.isDrawable) {
    const walk = requestOf({
      ...problem,
      route: "solve",
      options: without(problem.options, END_OPTIONS),
      ends: {},
    });
    const walked = await unlessRefused(
      ask(walk, { path: "none", start: String(maze.starts[0] ?? "0,0") }, signal),
    );
    maze.walker = walked?.problem ?? {};
  }
}

/**
 * @param {unknown} error
 * @returns {Note}
 */
export function noteOf(error) {
  return error instanceof Refusal
    ? error.note
    : { code: "failed", detail: `The server did not answer. ${error}` };
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(problem, signal) {
  try {
    // After the first of two clicks, the server would take a corner for the goal.
    if (problem.route === "solve" && problem.ends.goal === "" && !problem.options.goals)
      throw new Refusal({ code: "missing_option", option: "goal", detail: "" });
    const reply = await fetchReply(requestOf(problem), signal);
    const maze = await mazeOf(problem, reply);
    if (!maze) return { problem, reply };
    const outcome = { problem, reply, maze };
    await explain(outcome, signal);
    return outcome;
  } catch (thrown) {
    const error = noteOf(thrown);
    if (!END_OPTIONS.includes(error.option ?? "")) return { problem, error };
    const seen = await probe(problem, { sources: "", echo: "true" }, signal).catch(() => undefined);
    const maze = await mazeOf(problem, seen);
    maze?.takeEnds({ ...problem.options, ...problem.ends }, problem.route);
    return { problem, error, maze };
  }
}
