// The words beside the board: the answer, its reasons, and warnings and errors.

import { describe } from "./fields.js";
import { markFault, selectPlace, showHints } from "./form.js";
import { emptyMaze, sizeIn } from "./new_maze.js";
import { action, wordsOf } from "./notes.js";
import { missingEnd } from "./outcome.js";
import { create, element } from "./page.js";
import { objectIn, restingOptions, withOptions } from "./problem.js";

/**
 * @import { Note } from "./api.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Store } from "./store.js"
 */

const LONGEST_PRINT = 5000;

const notes = element("notes", HTMLElement);

/**
 * The errors that may pass, and the way on from each.
 * @type {Record<string, string>}
 */
const RETRIES = {
  failed: "Try again",
  overloaded: "Try again",
  deadline_exceeded: "Try again",
  internal: "Try again",
  unauthorized: "Enter the token",
};

/** @type {Record<string, string>} */
const WARNING_TITLES = { assumed: "A guess", skipped_text: "Skipped" };

/**
 * @param {Note} error
 * @param {Outcome} outcome
 * @param {Store} store
 */
function errorParts(error, outcome, store) {
  if (error.code === "empty_body") return ["Type, paste or drop a maze, or choose an example."];

  const parts = wordsOf({ ...error, choices: [] }, store);
  const end = missingEnd(outcome);
  if (end)
    parts.unshift(
      create("strong", {}, end === "goal" ? "Now click the goal. " : "Click where to start. "),
    );
  const resting = restingOptions(outcome.problem).map((name) =>
    describe(name, outcome.problem.options[name]),
  );
  if (resting.length && error.line)
    parts.push(
      ` These options are for the other problem, and do not apply here: “${resting.join("”, “")}”.`,
    );
  if (RETRIES[error.code])
    parts.push(
      " ",
      action(RETRIES[error.code], () => store.retry()),
    );
  if (error.line && (error.code === "bad_json" || !objectIn(store.problem.text)))
    parts.push(
      " ",
      action(`Show line ${error.line}, column ${error.column}`, () => selectPlace(error)),
    );
  return [...parts, ...wordsOf({ ...error, parts: [] }, store)];
}

/**
 * For a failure that leaves the answer standing.
 * @param {Note["parts"]} parts
 * @param {Store} store
 * @param {...Node} ways on
 */
export function showMishap(parts, store, ...ways) {
  notes.querySelector(".mishap")?.remove();
  const words = wordsOf({ code: "", parts }, store);
  notes.prepend(create("p", { className: "note error mishap", role: "alert" }, ...words, ...ways));
}

/** @param {Outcome["problem"]} problem */
function hasTemplate({ options }) {
  return options.print || options.print_else;
}

/**
 * @param {Store} store
 * @returns {(Node | string)[] | undefined}
 */
function remarkParts(store) {
  if (!store.remark) return undefined;
  const { text, dropped } = store.remark;
  const undo = action("Undo", () => store.undo());
  if (!dropped) return [`${text} `, undo];
  const names = Object.entries(dropped).map(([name, value]) => describe(name, value));
  const keep = () => store.edit(withOptions(store.problem, dropped));
  return [
    `${text} “${names.join("”, “")}”. `,
    action(names.length > 1 ? "Put them back" : "Put it back", keep),
    " ",
    undo,
  ];
}

/**
 * @param {Outcome} outcome
 * @returns {((Node | string)[] | undefined | false | "" | 0)[]}
 */
function explanations({ problem, reply, cases, maze, explanation }) {
  const closest = reply?.closest
    ? ` The body gets closest at [${reply.closest.cell.join(", ")}], at time ${reply.closest.time}.`
    : "";
  const printed = cases ?? (hasTemplate(problem) ? reply : undefined);
  const isTooLarge =
    reply?.problem.rows && (!maze || (problem.route === "diffuse" && !reply.distances));
  return [
    (explanation?.reason || closest) && [
      `${explanation?.reason ?? "No goal can be reached."}${closest}`,
    ],
    printed && [
      "It prints:",
      create(
        "pre",
        { id: "printed", tabIndex: 0 },
        printed.answer.slice(0, LONGEST_PRINT),
        printed.answer.length > LONGEST_PRINT ? "…" : "",
      ),
    ],
    isTooLarge && ["This maze is too large to draw here. “Save the picture” shows it."],
  ];
}

/** @param {Outcome} outcome */
function headlineOf(outcome) {
  const { problem, reply, cases } = outcome;
  if (cases) return "Each case is answered";
  if (!reply) return missingEnd(outcome) ? `Choose the ${missingEnd(outcome)}` : "No answer";
  const { time, cost, regions } = reply;
  const cells = hasTemplate(problem) ? String(reply.cells) : reply.answer;
  if (regions !== undefined) return `Regions: ${regions}`;
  if (problem.route === "diffuse")
    return `${cells} inked cell${cells === "1" ? "" : "s"} at time ${time}`;
  if (time === null) return "No route";
  return typeof cost === "number" ? `Least cost: ${cost.toFixed(8)}` : `Fastest time: ${time}`;
}

/** On a phone the notes stay at the top of the screen, and must not hide the field that is typed in. */
function uncoverFocus() {
  const typedIn = document.querySelector("#problem :is(.fields input, textarea):focus");
  if (!typedIn || getComputedStyle(notes).position !== "sticky") return;
  const { top, bottom } = typedIn.getBoundingClientRect();
  if (bottom > 0) scrollBy(0, Math.min(top - 24 - notes.getBoundingClientRect().bottom, 0));
}

/**
 * @param {Outcome} outcome
 * @param {Store} store
 */
export function showOutcome(outcome, store) {
  const { reply, error } = outcome;
  const timings = Object.entries(reply?.timings ?? {}).map(
    ([name, ms]) => `${name.replace("_ms", "")} ${ms}`,
  );
  element("answer", HTMLElement).textContent = headlineOf(outcome);
  element("timings", HTMLElement).textContent = reply ? `${timings.join(" · ")} ms` : "";
  const size = sizeIn(outcome.problem.text);
  const start = () => size && store.open(emptyMaze(store.problem, size));
  const said = [
    size && [
      "This looks like a size. ",
      action(`Start an empty maze of ${size.join(" × ")}`, start),
    ],
    remarkParts(store),
    ...explanations(outcome),
    ...((reply ?? outcome.cases)?.warnings ?? []).map((warning) => [
      create("strong", {}, `${WARNING_TITLES[warning.code] ?? "Note"}: `),
      ...wordsOf(warning, store),
    ]),
  ];
  notes.replaceChildren(
    ...said.flatMap((parts) => (parts ? create("div", { className: "note" }, ...parts) : [])),
  );
  if (error && !size)
    notes.prepend(
      create("p", { className: "note error", role: "alert" }, ...errorParts(error, outcome, store)),
    );
  markFault(error);
  uncoverFocus();
  showHints(reply?.problem ?? {});
}

export function showWaiting() {
  element("answer", HTMLElement).textContent = "Waiting for the server…";
  element("timings", HTMLElement).textContent = "";
  notes.replaceChildren();
}
