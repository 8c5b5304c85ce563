// Further questions to the server, whose answers show why a reply is what it is.

import { Refusal, ask } from "./api.js";
import { END_OPTIONS } from "./fields.js";
import { requestOf, withOptions, without } from "./problem.js";

/**
 * @import { Reply } from "./api.js"
 * @import { Options, Problem } from "./problem.js"
 */

/**
 * In a table of times, -1 stands for never.
 * @typedef {object} Explanation
 * @property {string} [reason] why the goal is not reached
 * @property {number[][]} [reachable] when the walker can be at each cell
 */

const FOREVER = "1000000000";
const WALLED_OFF = "Walls part the start from the goal.";

/**
 * For what is only nice to know.
 * @param {Promise<Reply>} reply
 */
function unlessRefused(reply) {
  return reply.catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/**
 * Ink from other sources shows a maze, or a part of it, whatever its own ends are.
 * @param {Problem} problem
 * @param {Options} options
 * @param {AbortSignal} signal
 */
export function inkedBare(problem, options, signal) {
  const bare = without(problem.options, [...END_OPTIONS, "regions", "print", "print_else"]);
  const request = requestOf({ ...problem, route: "diffuse", options: bare });
  return unlessRefused(ask(request, { path: "none", time: FOREVER, ...options }, signal));
}

/**
 * The rules are taken away one kind after the other, until there is a route.
 * @param {Reply} reply
 * @param {AbortSignal} signal
 * @returns {Promise<Explanation>}
 */
async function explainRules({ problem: read, time }, signal) {
  const {
    maze,
    start,
    goal,
    goals = [goal],
    overlays = [],
    diagonal,
    steps,
    layers,
    breaks,
  } = read;
  if (time !== null || !goals.length) return {};

  /** @param {object} rules */
  const hasRoute = async (rules) => {
    const body = JSON.stringify({ maze, start, goals, layers, ...rules });
    return (
      await unlessRefused(ask({ route: "solve", options: {}, body }, { path: "none" }, signal))
    )?.reachable;
  };
  const hindrances = new Set(
    overlays.flatMap(({ hindrance, cells }) => (cells.length && hindrance) || []),
  );
  if (hindrances.size && (await hasRoute({ diagonal, steps, breaks })))
    return {
      reason: `${hindrances.size > 1 ? "The walls leave a way, so one of these holds. " : ""}${[...hindrances].join(" ")}`,
    };
  if (breaks && (await hasRoute({ diagonal, steps, breaks: FOREVER })))
    return {
      reason: `Every way leads through more than the ${breaks === 1 ? "one wall" : `${breaks} walls`} that may be broken.`,
    };
  return { reason: steps ? "No series of these steps lands on the goal." : WALLED_OFF };
}

/**
 * @param {Problem} problem
 * @param {Reply["problem"]} read
 * @param {AbortSignal} signal
 * @returns {Promise<Explanation>}
 */
async function explainNoRoute(problem, read, signal) {
  const start = String(read.start);
  const size = read.sizes?.at(-1) ?? 1;
  if (size === 1) {
    const inked = await inkedBare(
      problem,
      { sources: start, goal: start, distances: "true" },
      signal,
    );
    return { reason: read.goal_count === 0 ? undefined : WALLED_OFF, reachable: inked?.distances };
  }
  const goal = read.goal_count ? "" : String(read.goal);
  const thin = withOptions(problem, { sizes: "1", k: "", durations: "", start, goal });
  const walked = await unlessRefused(ask(requestOf(thin), { path: "none" }, signal));
  const reason = walked?.reachable
    ? `At size ${size} the body is too wide for every way. One of size 1 would take ${walked.time}.`
    : walked && "Walls would stop a body of size 1 too.";
  return { reason };
}

/**
 * @param {Problem} problem
 * @param {Reply} reply
 * @param {AbortSignal} signal
 * @returns {Promise<Explanation>}
 */
export async function explain(problem, reply, signal) {
  if (reply.problem.overlays) return explainRules(reply, signal);
  if (reply.reachable === false) return explainNoRoute(problem, reply.problem, signal);
  if (reply.goal_time !== null) return {};
  const { goal_time: time } = await ask(
    requestOf(problem),
    { path: "none", time: FOREVER },
    signal,
  );
  return {
    reason:
      time === null
        ? "Walls keep the ink from the goal, however long it spreads."
        : `The ink has not reached the goal yet. It would at time ${time}.`,
  };
}
