// The text box and the fields: a view of the problem, whose changes are edits of it.

import { END_OPTIONS, controlOf, controls, labelOf } from "./fields.js";
import { withText } from "./intake.js";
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

/**
 * While JSON is typed, its options stay in the box, though they have gone to their fields. Each key
 * lays them anew over the problem that was there `before`.
 * @type {{before: Problem, text: string, made: Problem} | undefined}
 */
let typing;

/** Whether the input that is under way replaces several lines of the box, or all of it. */
let replacesMuch = false;

/**
 * @param {Store} store
 * @param {string} gesture
 * @param {boolean} isTyping
 */
function takeText(store, gesture, isTyping) {
  const before = isTyping && typing?.made === store.problem ? typing.before : store.problem;
  const typed = withText(before, box.value);
  typing = { before, text: box.value, made: typed.problem };
  store.editText(typed, gesture, isTyping ? before : undefined);
}

/**
 * Takes options away, also from under the text that is being typed.
 * @param {Store} store
 * @param {string[]} names
 * @param {string} why
 */
export function dropOptions(store, names, why) {
  const current = typing?.made === store.problem ? typing : undefined;
  store.drop(names, why);
  if (!current) return;
  const before = withOptions(current.before, Object.fromEntries(names.map((name) => [name, ""])));
  typing = { ...current, before, made: store.problem };
  showProblem(store.problem);
}

/**
 * @param {Store} store
 * @param {HTMLInputElement} control
 * @param {string} gesture
 */
function takeOption(store, { name, type, checked, value }, gesture) {
  const tick = checked ? value.replace(/^on$/, "true") : "";
  store.edit(withOptions(store.problem, { [name]: type === "checkbox" ? tick : value }), gesture);
  if (name === "unit")
    store.drop(END_OPTIONS, "As rooms and pixels are counted differently, the page dropped");
}

/**
 * @param {Store} store
 * @param {string} route
 */
function switchRoute(store, route) {
  store.edit({ ...store.problem, route });
  store.drop(
    ["print", "print_else"],
    "As this problem has other things to print, the page dropped",
  );
}

/**
 * Else it is a paste, or the deletion of a selection, which is a step of its own.
 * @param {Event} event
 */
function isKey(event) {
  if (!(event instanceof InputEvent) || /Paste|Drop/.test(event.inputType)) return false;
  return (
    (event.isComposing || [...(event.data ?? "")].length <= 1) &&
    !(event.target === box && replacesMuch)
  );
}

/** @param {Store} store */
export function connectForm(store) {
  let bursts = 0;
  let lastTyped = 0;
  form.addEventListener("submit", (event) => event.preventDefault());
  box.addEventListener("beforeinput", () => {
    const selected = box.value.slice(box.selectionStart, box.selectionEnd).trim();
    replacesMuch = selected.includes("\n") || selected === box.value.trim();
  });
  form.addEventListener("input", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);

    // Text that is inserted as a whole may still come as an event for each line.
    if (target.name === "text" && typing?.made === store.problem && typing.text === box.value)
      return;
    const isTyping = isKey(event);
    if (!isTyping || event.timeStamp - lastTyped > TYPING_PAUSE_MS) bursts++;
    lastTyped = isTyping ? event.timeStamp : 0;

    const gesture = `${target.name} ${bursts}`;
    if (target.name === "operation") switchRoute(store, target.value);
    else if (target.name === "text") takeText(store, gesture, isTyping);
    else if (controls.includes(target)) takeOption(store, target, gesture);
  });
  for (const button of element("outputs", HTMLElement).querySelectorAll("button")) {
    const { print = "", else: otherwise = "" } = button.dataset;
    const options = { print: print.replaceAll("\\n", "\n"), print_else: otherwise };
    button.addEventListener("click", () => store.edit(withOptions(store.problem, options)));
  }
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
  if (control.type === "checkbox")
    control.checked = control.value === "on" ? isOn(value) : control.value === value;
  else if (control.value !== value) control.value = value;
  if (control instanceof HTMLSelectElement && control.value !== value)
    control.add(new Option(value, value, false, true));
  if (value) control.closest("details")?.setAttribute("open", "");

  const rival = controlOf(rivalOf(problem, control.name) ?? "");
  control.disabled = Boolean(rival);
  control.title = rival ? `“${labelOf(rival)}” is in force instead` : "";
}

/** @param {Problem} problem */
export function showProblem(problem) {
  const { route, picture } = problem;
  const { text } = typing?.made === problem ? typing : problem;
  field(form, "operation").value = route;
  if (box.value !== text) box.value = text;
  box.placeholder = picture ? "Type here to replace the picture" : "";
  for (const control of controls) showOption(control, problem);

  // An option that is in force stays in sight, even if it does not fit the file.
  for (const part of document.querySelectorAll("[data-for]")) {
    const isSet = controls.some(
      (control) => part.contains(control) && problem.options[control.name],
    );
    const fits = isSet ? [route, "picture", "text"] : [route, picture ? "picture" : "text"];
    part.toggleAttribute(
      "hidden",
      !part
        .getAttribute("data-for")
        ?.split(" ")
        .every((need) => fits.includes(need)),
    );
  }
}

/**
 * Empty fields show, in grey, what the maze itself says.
 * @param {Partial<Reply["problem"]>} read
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
  box.scrollIntoView({ block: "nearest" });
}
