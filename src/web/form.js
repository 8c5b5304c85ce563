// The problem as the form states it: an operation, a text and options.

import { element, field } from "./page.js";

/**
 * @import { Problem, Reply, Request } from "./api.js"
 * @import { Maze } from "./maze.js"
 */

export const form = element("problem", HTMLFormElement);
const text = element("text", HTMLTextAreaElement);
const options = [...form.querySelectorAll(".fields input")].filter(
  (input) => input instanceof HTMLInputElement,
);

/** @returns {Request} */
export function currentRequest() {
  const route = field(form, "operation").value;
  for (const part of document.querySelectorAll("[data-for]"))
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== route);
  const given = options.filter((input) => input.value && !input.parentElement?.hidden);
  return {
    route,
    options: Object.fromEntries(given.map(({ name, value }) => [name, value])),
    body: text.value,
  };
}

/**
 * Replaces the text, and every option but those in `kept`.
 * @param {string} body
 * @param {string[]} kept
 */
export function setText(body, kept = []) {
  text.value = body;
  for (const input of options) if (!kept.includes(input.name)) input.value = "";
}

/**
 * Shows, in the empty fields, the numbers that the server took from the text.
 * @param {Reply["problem"]} problem
 */
export function suggestNumbers({ sizes = [], durations = [], time }) {
  field(form, "time").placeholder = String(time ?? "");
  const even = new Set(durations).size === 1;
  field(form, "sizes").placeholder = sizes.join(",");
  field(form, "k").placeholder = even ? String(durations[0]) : "";
  field(form, "durations").placeholder = even ? "" : durations.join(",");
}

/**
 * Replaces the text by a drawing. That has no header, so its numbers move into the fields.
 * @param {Maze} maze
 */
export function setDrawing(maze) {
  const numbers = ["k", "sizes", "durations", "time"];
  for (const input of numbers.map((name) => field(form, name)))
    if (input.placeholder !== "1" || input.name !== "sizes") input.value ||= input.placeholder;
  setText(String(maze), numbers);
  for (const [name, value] of Object.entries(maze.options)) field(form, name).value = value;
}

/** @param {Partial<Problem>} problem whose field is marked; the others are cleared */
export function markFault({ option, line }) {
  text.ariaInvalid = String(line !== undefined);
  for (const input of options) {
    input.ariaInvalid = String(input.name === option);
    if (input.name === option) input.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Whether the place is one in the text. In a JSON array it is a row and a cell instead.
 * @param {Problem} problem
 */
export function isInText({ line, code }) {
  return line !== undefined && (code === "bad_json" || !/^\s*(```.*\s*)?[[{]/.test(text.value));
}

/** @param {Problem} problem */
export function selectPlace({ line = 1, column = 1 }) {
  const lines = text.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const above = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const start = above + characters.slice(0, column - 1).join("").length;
  text.focus();
  text.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  text.scrollTop = (text.scrollHeight * line) / lines.length - text.clientHeight / 2;
  text.scrollLeft = (text.scrollWidth * column) / widest - text.clientWidth / 2;
}
