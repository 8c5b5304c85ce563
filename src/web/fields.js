// What the page knows of an option. Its field in index.html is the one place that says so.

import { element } from "./page.js";

/** @typedef {HTMLInputElement} Control */

const form = element("problem", HTMLFormElement);

export const controls = /** @type {Control[]} */ ([...form.querySelectorAll(".fields [name]")]);

/** @param {string} selector of labels */
function optionsLabelled(selector) {
  return controls.filter((control) => control.closest(selector)).map(({ name }) => name);
}

/**
 * They rest while the page shows the other problem.
 * @type {Record<string, string[]>}
 */
export const OWN_OPTIONS = {
  solve: optionsLabelled("[data-for~=solve]"),
  diffuse: optionsLabelled("[data-for~=diffuse]"),
};

/** Those that say how one file is read, or name its cells. All others are rules. */
export const FILE_OPTIONS = optionsLabelled("[data-of]");
export const START_OPTIONS = optionsLabelled("[data-of=start]");
export const GOAL_OPTIONS = optionsLabelled("[data-of=goal]");
export const END_OPTIONS = [...START_OPTIONS, ...GOAL_OPTIONS];

/** @param {Element} control */
export function labelOf(control) {
  return control.closest("label")?.querySelector("span")?.textContent?.trim() ?? "";
}

/** @param {string} name of an option */
export function controlOf(name) {
  return controls.find((control) => control.name === name);
}

/** @param {HTMLElement} control */
export function focusControl(control) {
  control.closest("details")?.setAttribute("open", "");
  control.closest("label")?.removeAttribute("hidden");
  control.focus();
}

/** @param {string} value of an option */
export function visibly(value) {
  return value.replaceAll(" ", "␣").replaceAll("\n", "⏎");
}

/**
 * @param {string} name of an option
 * @param {string} value
 */
export function describe(name, value, control = controlOf(name)) {
  return `${control ? labelOf(control) : name}${value === "true" || control?.type === "checkbox" ? "" : `: ${visibly(value)}`}`;
}
