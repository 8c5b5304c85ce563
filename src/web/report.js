// The words beside the board: the answer, and warnings and errors in the page's own terms.

import { focusField, labelOf, markFault, selectPlace, showHints, withOption } from "./form.js";
import { create, element } from "./page.js";

/**
 * @import { Note } from "./api.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Store } from "./store.js"
 */

/** An option as the server writes it for a query. Punctuation at its end is the sentence's. */
const CURE = /\b([a-z_]+)=((?:[^\s"]*[^\s".,;:])?)/g;

/** @type {Record<string, string>} */
const WARNING_TITLES = { assumed: "A guess", skipped_text: "Skipped" };

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function action(label, onclick) {
  return create("button", { type: "button", className: "cure", onclick }, label);
}

/**
 * @param {string} name
 * @param {string} value
 */
function describe(name, value) {
  return `${labelOf(name)}${value === "true" ? "" : `: ${value.replaceAll(" ", "␣")}`}`;
}

/**
 * Each option in a message becomes a button that fills in its field, or goes to it.
 * @param {string} detail
 * @param {Store} store
 */
function inPageTerms(detail, store) {
  const pieces = detail.split(CURE);
  return pieces.map((piece, i) => {
    if (i % 3 !== 1) return i % 3 ? "" : piece;
    const [name, label, encoded] = [piece, labelOf(piece), pieces[i + 1]];
    if (!label || !/^([^%]|%[0-9A-F]{2})*$/.test(encoded)) return `${name}=${encoded}`;
    if (!encoded || encoded === "ROW,COL") return action(label, () => focusField(name));
    const value = new URLSearchParams(`v=${encoded}`).get("v") ?? "";
    return action(describe(name, value), () => store.edit(withOption(store.problem, name, value)));
  });
}

/**
 * The options of a suggestion work only together, so they are one button. They end the message.
 * @param {string} detail
 * @param {Record<string, string | boolean>} suggestion
 * @param {Store} store
 */
function withSuggestion(detail, suggestion, store) {
  const options = Object.entries(suggestion).map(([name, value]) => [name, String(value)]);
  const label = options.map(([name, value]) => describe(name, value)).join(", ");
  const apply = () =>
    store.edit(
      options.reduce((problem, [name, value]) => withOption(problem, name, value), store.problem),
    );
  return [...inPageTerms(detail.replace(/\S+$/, ""), store), action(label, apply)];
}

/**
 * @param {Note} error
 * @param {Outcome | undefined} outcome
 * @param {Store} store
 */
function errorParts(error, outcome, store) {
  if (/^This is a list of points.*\/diffuse/.test(error.detail))
    return [
      "This is a list of points, not a maze. ",
      action("Spread ink from them", () => store.edit({ ...store.problem, route: "diffuse" })),
    ];
  if (error.code === "empty_body") return ["Type, paste or drop a maze, or choose an example."];

  /** @type {(Node | string)[]} */
  const parts = error.suggestion
    ? withSuggestion(error.detail, error.suggestion, store)
    : inPageTerms(error.detail, store);
  if (outcome?.maze && error.code === "missing_option")
    parts.unshift(
      create(
        "strong",
        {},
        outcome.maze.starts.length ? "Now click the goal. " : "Click where to start. ",
      ),
    );
  if (error.code === "failed")
    parts.push(
      " ",
      action("Try again", () => store.dispatchEvent(new Event("change"))),
    );
  if (error.line && !/^\s*[[{]/.test(store.problem.text))
    parts.push(
      " ",
      action(`Show line ${error.line}, column ${error.column}`, () => selectPlace(error)),
    );
  return parts;
}

/**
 * For a failure that leaves the answer standing.
 * @param {Note} error
 * @param {Store} store
 * @param {Outcome} [outcome]
 */
export function showMishap(error, store, outcome) {
  element("notes", HTMLElement).prepend(
    create("p", { className: "note error", role: "alert" }, ...errorParts(error, outcome, store)),
  );
}

/** @param {Outcome} outcome */
function explanations({ reply, maze, lateArrival }) {
  const said = [];
  if (reply?.closest)
    said.push(
      `No goal can be reached. The body gets closest at [${reply.closest.cell.join(", ")}], at time ${reply.closest.time}.`,
    );
  if (lateArrival === null) said.push("Walls keep the ink from the goal, however long it spreads.");
  else if (lateArrival !== undefined)
    said.push(`The ink has not reached the goal yet. It would at time ${lateArrival}.`);
  if (reply?.problem.rows && !maze)
    said.push("This maze is too large to draw here. “Save the picture” shows it.");
  return said;
}

/** @param {Outcome} outcome */
function headlineOf({ problem, reply }) {
  if (!reply) return "No answer";
  const { answer, time } = reply;
  if (problem.route === "diffuse")
    return `${answer} inked cell${answer === "1" ? "" : "s"} at time ${time}`;
  return answer === "-1"
    ? "No route"
    : `${answer.includes(".") ? "Least cost" : "Fastest time"}: ${answer}`;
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
  element("notes", HTMLElement).replaceChildren(
    ...explanations(outcome).map((text) => create("p", { className: "note" }, text)),
    ...(reply?.warnings ?? []).map(({ code, detail }) =>
      create(
        "p",
        { className: "note" },
        create("strong", {}, `${WARNING_TITLES[code] ?? "Note"}: `),
        ...inPageTerms(detail, store),
      ),
    ),
  );
  if (error) showMishap(error, store, outcome);
  markFault(error);
  showHints(reply?.problem ?? {});
}

export function showWaiting() {
  element("answer", HTMLElement).textContent = "Waiting for the server…";
  element("timings", HTMLElement).textContent = "";
  element("notes", HTMLElement).replaceChildren();
}
