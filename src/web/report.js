// The words beside the board: the answer, and warnings and errors in the page's own terms.

import { focusField, labelOf, markFault, selectPlace, showHints } from "./form.js";
import { missingEnd } from "./outcome.js";
import { create, element } from "./page.js";
import { objectIn, withOptions } from "./problem.js";

/**
 * @import { Note } from "./api.js"
 * @import { Outcome } from "./outcome.js"
 * @import { Store } from "./store.js"
 */

/** An option as the server writes it for a query. Punctuation at its end is the sentence's. */
const CURE = /\b([a-z_]+)=((?:[^\s"]*[^\s".,;:])?)/g;

const SPELLED_CHOICES = /( These [a-z ]+:) [a-z_]+=.*$/;

const LONGEST_PRINT = 200;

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
  return `${labelOf(name) ?? name}${value === "true" ? "" : `: ${value.replaceAll(" ", "␣")}`}`;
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
    return action(describe(name, value), () =>
      store.edit(withOptions(store.problem, { [name]: value })),
    );
  });
}

/**
 * The options of a choice work only together, so each is one button. They end the message.
 * @param {Note} note
 * @param {Store} store
 */
function withChoices({ detail, choices = [] }, store) {
  const buttons = choices.flatMap((choice) => {
    const options = Object.entries(choice.options).map(([name, value]) => [name, String(value)]);
    const label = options.map(([name, value]) => describe(name, value)).join(", ");
    const apply = () => store.edit(withOptions(store.problem, Object.fromEntries(options)));
    return [" ", action(choice.answer ? `${label} → ${choice.answer}` : label, apply)];
  });
  return [...inPageTerms(detail.replace(SPELLED_CHOICES, "$1"), store), ...buttons];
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
  const parts = withChoices(error, store);
  const end = outcome && missingEnd(outcome);
  if (end)
    parts.unshift(
      create("strong", {}, end === "goal" ? "Now click the goal. " : "Click where to start. "),
    );
  if (outcome && RETRIES[error.code])
    parts.push(
      " ",
      action(RETRIES[error.code], () => store.retry()),
    );
  if (error.line && (error.code === "bad_json" || !objectIn(store.problem.text)))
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
  const notes = element("notes", HTMLElement);
  notes.querySelector(".mishap")?.remove();
  const className = outcome ? "note error" : "note error mishap";
  notes.prepend(create("p", { className, role: "alert" }, ...errorParts(error, outcome, store)));
}

/** @param {Outcome["problem"]} problem */
function hasTemplate({ options }) {
  return options.print || options.print_else;
}

/** @param {Outcome} outcome */
function explanations({ problem, reply, maze, explanation }) {
  const said = [];
  const closest =
    reply?.closest &&
    `The body gets closest at [${reply.closest.cell.join(", ")}], at time ${reply.closest.time}.`;
  if (closest) said.push(`${explanation?.reason ?? "No goal can be reached."} ${closest}`);
  else if (explanation?.reason) said.push(explanation.reason);
  if (reply && hasTemplate(problem))
    said.push(`It prints: ${reply.answer.slice(0, LONGEST_PRINT)}`);
  if (reply?.problem.rows && (!maze || (problem.route === "diffuse" && !reply.distances)))
    said.push("This maze is too large to draw here. “Save the picture” shows it.");
  return said;
}

/** @param {Outcome} outcome */
function headlineOf(outcome) {
  const { problem, reply } = outcome;
  if (!reply) return missingEnd(outcome) ? `Choose the ${missingEnd(outcome)}` : "No answer";
  const { time, cost, regions } = reply;
  const cells = hasTemplate(problem) ? String(reply.cells) : reply.answer;
  if (regions !== undefined) return `Regions: ${regions}`;
  if (problem.route === "diffuse")
    return `${cells} inked cell${cells === "1" ? "" : "s"} at time ${time}`;
  if (time === null) return "No route";
  return typeof cost === "number" ? `Least cost: ${cost.toFixed(8)}` : `Fastest time: ${time}`;
}

/** On a phone the messages lie over the page, and must not hide the field that is typed in. */
function uncoverFocus() {
  const notes = element("notes", HTMLElement);
  const typedIn = document.querySelector("#problem :is(.fields input, textarea):focus");
  if (!typedIn || getComputedStyle(notes).position !== "fixed") return;
  const { top, bottom } = typedIn.getBoundingClientRect();
  if (top < innerHeight) scrollBy(0, Math.max(bottom + 8 - notes.getBoundingClientRect().top, 0));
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
    ...(reply?.warnings ?? []).map((warning) =>
      create(
        "p",
        { className: "note" },
        create("strong", {}, `${WARNING_TITLES[warning.code] ?? "Note"}: `),
        ...withChoices(warning, store),
      ),
    ),
  );
  if (error) showMishap(error, store, outcome);
  markFault(error);
  uncoverFocus();
  showHints(reply?.problem ?? {});
}

export function showWaiting() {
  element("answer", HTMLElement).textContent = "Waiting for the server…";
  element("timings", HTMLElement).textContent = "";
  element("notes", HTMLElement).replaceChildren();
}
