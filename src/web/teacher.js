// A teacher downloads the package for a judge.

import { ask, noteOf, send, withQuery } from "./api.js";
import { asPlainRows, withEndsMarked } from "./edits.js";
import { controlOf, focusControl } from "./fields.js";
import { action, wordsOf } from "./notes.js";
import { create, download, element, field } from "./page.js";
import { requestOf } from "./problem.js";

/**
 * @import { Maze } from "./maze.js"
 * @import { Options, Problem, Request } from "./problem.js"
 * @import { Store } from "./store.js"
 */

const form = element("teacher", HTMLFormElement);
const button = element("download", HTMLButtonElement);
const told = element("package", HTMLElement);

/**
 * What the fields that are in sight say. Ticks for one option make a list.
 * @returns {Options}
 */
function optionsChosen() {
  /** @type {Options} */
  const options = {};
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[data-option]")
  )) {
    const {
      value,
      type,
      checked,
      dataset: { option = "" },
    } = control;
    if (value && control.checkVisibility() && (type !== "checkbox" || checked))
      options[option] = options[option] ? `${options[option]},${value}` : value;
  }
  return options;
}

/**
 * @param {Problem} problem
 * @param {Maze | undefined} maze
 * @returns {{request: Request, name: string, subject: string}}
 */
function orderOf(problem, maze) {
  const task = problem.route;
  const options = { task, ...optionsChosen() };
  if (field(form, "subject").value === "own") {
    const sample = { ...requestOf(withEndsMarked(problem, maze)), route: "pack" };
    const request = withQuery(sample, { allow: "none", ...options });
    return { request, name: "own", subject: "mazes like the one on screen, under its rules" };
  }
  const request = { route: "pack", options };
  return task === "solve"
    ? { request, name: "walker", subject: "the contest's shrinking walker" }
    : { request, name: "ink", subject: "the contest's ink on the plane" };
}

/**
 * @param {Store} store
 * @param {Maze | undefined} maze
 */
async function fetchPackage(store, maze) {
  const { request, name, subject } = orderOf(store.problem, maze);
  const [judge] = element("judge", HTMLSelectElement).selectedOptions;
  const file = `${name}-${judge.value}.zip`;
  const response = await send(request);
  const seed = response.headers.get("Mazed-Seed") ?? "";
  const { warnings = [] } = response.headers.has("Mazed-Warnings")
    ? await ask(request, { seed })
    : {};
  download(await response.blob(), file);
  return [
    `${file} is for ${judge.text}, and has tests of ${subject}. Its seed is ${seed}. That gives them again, so keep it secret.`,
    ...warnings.map((warning) =>
      create("span", { className: "note" }, ...wordsOf(warning, store, form)),
    ),
  ];
}

/**
 * @param {unknown} error
 * @param {Store} store
 * @param {Maze | undefined} maze
 */
function refusalOf(error, store, maze) {
  const note = noteOf(error);
  const words = wordsOf(note, store, form);
  if (field(form, "subject").value !== "own" || note.code === "failed") return words;
  const contest = action(
    "Choose the contest's problem",
    () => (field(form, "subject").value = "contest"),
  );
  if (!maze) return [...words, " ", contest];
  if (maze.bodySize > 1)
    return [
      "Only the contest's problem has tests for a body that is larger than one cell. ",
      contest,
    ];

  const plain = asPlainRows(store.problem, maze);
  const isAboutLayout = !note.option || note.option === "maze";
  const rewrite = () =>
    plain && store.edit(plain, "", { text: "The maze was written as plain rows." });
  return plain && isAboutLayout && plain.text !== store.problem.text
    ? [...words, " ", action("Write it as plain rows", rewrite)]
    : words;
}

/**
 * @param {Store} store
 * @param {() => Maze | undefined} mazeShown
 */
export function connectTeacher(store, mazeShown) {
  // The second click of two would make another package, with another seed.
  button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  element("set-output", HTMLElement).addEventListener("click", () =>
    focusControl(controlOf("print") ?? button),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    told.replaceChildren("Making the package…");
    const parts = await fetchPackage(store, mazeShown()).catch((error) => [
      create("span", { className: "note error" }, ...refusalOf(error, store, mazeShown())),
    ]);
    told.replaceChildren(...parts);
    button.disabled = false;
  });
}
