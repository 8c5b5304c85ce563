// The choice of tool. Only those that work on the maze on the board are offered.

import { element, field } from "./page.js";

/** @import { Maze } from "./maze.js" */

const form = element("tools", HTMLFormElement);
const BRUSHES = ["wall", "cost"];

export function chosenTool() {
  return field(form, "tool").value;
}

export function chosenCost() {
  return Number(field(form, "cost").value);
}

/** @param {string} name */
export function chooseTool(name) {
  field(form, "tool").value = name;
}

/**
 * @param {Maze | undefined} maze
 * @param {boolean} isWalk
 */
export function offerTools(maze, isWalk) {
  element("stage", HTMLElement).classList.toggle("no-tools", !maze);
  if (!maze) return;
  for (const name of BRUSHES)
    /** @type {HTMLInputElement} */ (form.querySelector(`[value=${name}]`)).disabled = !maze.layout;
  if (!maze.layout && BRUSHES.includes(chosenTool())) chooseTool("start");
  if (!isWalk && chosenTool() === "goals") chooseTool("goal");
}
