// Mazes that begin on the page: the examples, an empty one, and those that the server generates.

import { send } from "./api.js";
import { examples } from "./examples.js";
import { FILE_OPTIONS } from "./fields.js";
import { create, element, field } from "./page.js";
import { problemOf, without } from "./problem.js";

/**
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 */

const blank = element("blank", HTMLFormElement);
const generator = element("generator", HTMLFormElement);

/**
 * @param {string} text
 * @returns {number[] | undefined} the rows and columns, if it is such as "12 x 20"
 */
export function sizeIn(text) {
  const size = /^\s*([1-9]\d*) *[x×] *([1-9]\d*)\s*$/i.exec(text)?.slice(1).map(Number);
  const { min, max } = field(blank, "rows");
  return size?.every((side) => side >= Number(min) && side <= Number(max)) ? size : undefined;
}

/**
 * It keeps the rules, so that their cells can be painted. Its header holds its size as it fills.
 * @param {Problem} problem
 * @param {number[]} size
 */
export function emptyMaze({ route, options }, [rows, cols]) {
  const floor = `${".".repeat(cols)}\n`.repeat(rows);
  return problemOf(
    route,
    `${rows} ${cols}\nS${floor.slice(1, -2)}E\n`,
    without(options, FILE_OPTIONS),
  );
}

/** @param {string} route */
async function generated(route) {
  const [kind, n] = [field(generator, "kind").value, field(generator, "n").value];
  const seed = field(generator, "seed").value || String(Math.floor(Math.random() * 1e6));
  const options = { kind, n, seed, k: String(Math.ceil(0.6 * Number(n))), format: "text" };
  return problemOf(route, await (await send({ route: "generate", options })).text());
}

/**
 * @param {Store} store
 * @param {(id: string, work: () => void | Promise<void>) => void} onClick
 */
export function connectNewMazes(store, onClick) {
  const menus = [...document.querySelectorAll("details.menu")];
  store.addEventListener("open", () => menus.forEach((menu) => menu.removeAttribute("open")));
  for (const menu of menus)
    menu.addEventListener(
      "toggle",
      () => menu.matches("[open]") && menu.lastElementChild?.scrollIntoView({ block: "nearest" }),
    );
  for (const { name, problem } of examples) {
    const onclick = () => {
      const isUntouched = examples.some((example) => example.problem === store.problem);
      store.open(problem, isUntouched ? null : undefined);
    };
    element("examples", HTMLElement).lastElementChild?.append(
      create("button", { type: "button", onclick }, name),
    );
  }

  for (const form of [blank, generator])
    form.addEventListener("submit", (event) => event.preventDefault());
  onClick("start-empty", () => {
    const size = ["rows", "cols"].map((name) => field(blank, name).valueAsNumber);
    if (blank.reportValidity()) store.open(emptyMaze(store.problem, size));
  });
  onClick("generate", async () => {
    if (generator.reportValidity()) store.open(await generated(store.problem.route));
  });
}
