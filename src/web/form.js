// The text box and the fields: a view of the problem, whose changes are edits of it.

import { element, field } from "./page.js";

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
export const fieldNames = controls.map(({ name }) => name);

/** @param {string} name of an option */
export function labelOf(name) {
  return field(form, name)?.labels?.[0].querySelector("span")?.textContent ?? undefined;
}

/** @param {string} name */
export function focusField(name) {
  field(form, name).closest("details")?.setAttribute("open", "");
  field(form, name).focus();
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
    const gesture = `${target.name} ${bursts}`;
    if (target.name === "operation") store.edit({ ...problem, route: target.value });
    else if (target.name === "text")
      store.edit({ ...problem, text: box.value, picture: undefined, ends: {} }, gesture);
    else if (target.name)
      store.edit(
        withOption(
          problem,
          target.name,
          target.type === "checkbox" ? (target.checked ? "true" : "") : target.value,
        ),
        gesture,
      );
  });
}

/**
 * What is typed takes the place of an end that was clicked.
 * @param {Problem} problem
 * @param {string} name
 * @param {string} value
 * @returns {Problem}
 */
export function withOption(problem, name, value) {
  const isGoal = (/** @type {string} */ option) => ["goal", "goals", "escape"].includes(option);
  const ends = Object.entries(problem.ends).filter(
    ([end]) => end !== name && !(isGoal(end) && isGoal(name)),
  );
  return {
    ...problem,
    options: { ...problem.options, [name]: value },
    ends: Object.fromEntries(ends),
  };
}

/** @param {Problem} problem */
export function showProblem({ route, text, picture, options }) {
  field(form, "operation").value = route;
  if (box.value !== text) box.value = text;
  box.placeholder = picture ? "Type here to replace the picture" : "";
  for (const control of controls) {
    const value = options[control.name] ?? "";
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
    if (value) control.closest("details")?.setAttribute("open", "");
  }
  for (const part of document.querySelectorAll("[data-for]"))
    /** @type {HTMLElement} */ (part).hidden = !(part.getAttribute("data-for") ?? "")
      .split(" ")
      .every((need) => need === route || (need === "picture" && picture));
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
  const start = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join(
    "\n",
  ).length;
  box.focus();
  box.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
}
