// The text box and the fields: a view of the problem, whose changes are edits of it.

import { optionsKept, withText } from "./intake.js";
import { create, element, field } from "./page.js";
import { isOn, rivalOf, withOptions } from "./problem.js";

/**
 * @import { Note, Reply } from "./api.js"
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 */

const form = element("problem", HTMLFormElement);
const box = element("text", HTMLTextAreaElement);

/** A pause of this length in typing ends one step of undoing. */
const TYPING_PAUSE_MS = 1000;

const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".fields [name]")]);

/**
 * While JSON is typed, its options stay in the box, though they have gone to their fields. Each key
 * lays them anew over the options that were there before. `filled` is its last text that was not blank.
 * @type {{typed: Problem, made: Problem, filled: string} | undefined}
 */
let typing;

/** @param {string} name of an option */
export function labelOf(name) {
  return field(form, name)?.labels?.[0].querySelector("span")?.textContent ?? undefined;
}

/** @param {string} name */
export function focusField(name) {
  field(form, name).closest("details")?.setAttribute("open", "");
  field(form, name).focus();
}

/**
 * @param {Problem} problem
 * @param {boolean} isPasted
 */
function withTypedText(problem, isPasted) {
  const last = typing?.made === problem ? typing : { typed: problem, filled: problem.text };
  const text = box.value;
  const change = { from: last.filled, to: text, isPasted };
  const options = problem.picture ? {} : optionsKept(last.typed.options, change);
  const typed = { route: problem.route, text, options };
  typing = { typed, made: withText(typed, text), filled: text.trim() ? text : last.filled };
  return typing.made;
}

/** @param {Store} store */
export function connectForm(store) {
  let bursts = 0;
  let lastTyped = 0;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const isTyping = event instanceof InputEvent && !/Paste|Drop/.test(event.inputType);
    if (!isTyping || event.timeStamp - lastTyped > TYPING_PAUSE_MS) bursts++;
    lastTyped = isTyping ? event.timeStamp : 0;

    const { problem } = store;
    const isKey = isTyping && (event.data?.length ?? 0) <= 1;
    const gesture = `${target.name} ${bursts}`;
    const value = target.type === "checkbox" ? (target.checked ? "true" : "") : target.value;
    if (target.name === "operation") store.edit({ ...problem, route: value });
    else if (target.name === "text") store.edit(withTypedText(problem, !isKey), gesture);
    else if (target.name) store.edit(withOptions(problem, { [target.name]: value }), gesture);
  });
  box.addEventListener("blur", () => {
    typing = undefined;
    showProblem(store.problem);
  });
}

/**
 * @param {HTMLInputElement} control
 * @param {Problem} problem
 */
function showOption(control, problem) {
  const value = problem.options[control.name] ?? "";
  if (control.type === "checkbox") control.checked = isOn(value);
  else if (control.value !== value) control.value = value;
  if (control instanceof HTMLSelectElement && control.value !== value)
    control.add(new Option(value, value, false, true));
  if (value) control.closest("details")?.setAttribute("open", "");

  const rival = rivalOf(problem, control.name);
  control.disabled = Boolean(rival);
  control.title = rival ? `“${labelOf(rival)}” is in force instead` : "";
}

/** @param {Problem} problem */
export function showProblem(problem) {
  const { route, picture } = problem;
  const { text } = typing?.made === problem ? typing.typed : problem;
  field(form, "operation").value = route;
  if (box.value !== text) box.value = text;
  box.placeholder = picture ? "Type here to replace the picture" : "";
  for (const control of controls) showOption(control, problem);
  for (const part of document.querySelectorAll("[data-for]"))
    /** @type {HTMLElement} */ (part).hidden = !(part.getAttribute("data-for") ?? "")
      .split(" ")
      .every((need) => need === route || need === (picture ? "picture" : "text"));
}

/**
 * Empty fields show, in grey, what the maze itself says.
 * @param {Reply["problem"]} read
 */
export function showHints({ durations = [], sizes, time, start, goal, sources = [] }) {
  const hints = {
    k: durations[0],
    sizes,
    time,
    start,
    goal,
    sources: sources.slice(0, 9).join(";"),
  };
  for (const [name, hint] of Object.entries(hints))
    field(form, name).placeholder = String(hint ?? "");
}

/** @param {Note | undefined} error */
export function markFault(error) {
  for (const control of controls)
    control.ariaInvalid = String(control.name === error?.option && control.value !== "");
}

/** @param {Note} note */
export function selectPlace({ line = 1, column = 1 }) {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = characters.slice(0, column - 1).join("");
  const start = [...lines.slice(0, line - 1), before].join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));

  // Browsers do not scroll to a selection that a script has made.
  const { fontSize, fontFamily, lineHeight } = getComputedStyle(box);
  const pen = /** @type {CanvasRenderingContext2D} */ (create("canvas", {}).getContext("2d"));
  pen.font = `${fontSize} ${fontFamily}`;
  box.scrollTo(
    pen.measureText(before).width - box.clientWidth / 2,
    (line - 0.5) * parseFloat(lineHeight) - box.clientHeight / 2,
  );
  box.scrollIntoView({ block: "center" });
}
