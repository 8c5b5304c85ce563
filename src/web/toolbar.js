// The choice of tool. Only those that work on the maze on the board are offered.

import { element, field } from "./page.js";

/**
 * @import { Glyph } from "./api.js"
 * @import { Maze } from "./maze.js"
 */

const form = element("tools", HTMLFormElement);
const paints = element("paints", HTMLSelectElement);
const COSTS = [...paints.options];

/** What the user chose, which comes back when the page no longer needs another tool. */
let own = chosenTool();
form.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) own = target.value;
});

/** @type {Glyph[]} */
let features = [];

/** @param {string} name of a tool */
export function isBrush(name) {
  return name === "wall" || name === "cost";
}

export function chosenTool() {
  return field(form, "tool").value;
}

/** @returns {{cost: number, feature?: Glyph}} */
export function chosenBrush() {
  if (chosenTool() !== "cost") return { cost: 0 };
  const feature = features.find((glyph) => nameOf(glyph) === paints.value);
  return { cost: feature?.cost ?? Number(paints.value), feature };
}

/** @param {string} name */
export function suggestTool(name) {
  field(form, "tool").value = name;
}

/** @param {Glyph} glyph */
function nameOf({ role, symbol }) {
  return `${role} ${symbol}`;
}

/** @param {Maze} maze */
function offerPaints(maze) {
  const offered = maze.legend
    .filter(({ option }) => option)
    .sort((a, b) => a.role.localeCompare(b.role) || (a.position ?? 0) - (b.position ?? 0));
  const isSame = String(offered.map(nameOf)) === String(features.map(nameOf));
  features = offered;
  if (isSame) return;
  paints.replaceChildren(...features.map((glyph) => new Option(nameOf(glyph))), ...COSTS);
  paints.value = features.length
    ? nameOf(features[0])
    : (COSTS.find((cost) => cost.defaultSelected)?.value ?? "");
}

/**
 * @param {Maze | undefined} maze
 * @param {boolean} isWalk
 * @param {string} [missing] the end that has to be clicked first
 */
export function offerTools(maze, isWalk, missing) {
  element("stage", HTMLElement).classList.toggle("no-tools", !maze);
  if (!maze) return;
  offerPaints(maze);

  /** @type {Record<string, unknown>} */
  const works = { wall: maze.layout || maze.thinWalls, cost: maze.layout, goals: isWalk };
  for (const tool of form.querySelectorAll("input"))
    tool.disabled = tool.value in works && !works[tool.value];
  const wanted = missing ?? (maze.isPixels ? chosenTool() : own);
  suggestTool(wanted in works && !works[wanted] ? (isBrush(wanted) ? "start" : "goal") : wanted);
}
