// A teacher downloads the package for a judge.

import { ask, noteOf, send, withQuery } from "./api.js";
import { create, download, element, field } from "./page.js";
import { requestOf } from "./problem.js";

/**
 * @import { Options, Problem, Request } from "./problem.js"
 * @import { Store } from "./store.js"
 */

const form = element("teacher", HTMLFormElement);
const button = element("download", HTMLButtonElement);

/**
 * @param {Problem} problem
 * @returns {{request: Request, name: string, subject: string}}
 */
function orderOf(problem) {
  const value = (/** @type {string} */ name) => field(form, name).value;
  const task = problem.route;

  /** @type {Options} */
  const options = { task, judge: value("judge"), count: value("count"), lang: value("pack-lang") };
  if (value("pack-seed")) options.seed = value("pack-seed");
  if (value("subject") === "own") {
    const request = withQuery({ ...requestOf(problem), route: "pack" }, options);
    return { request, name: "own.zip", subject: "mazes like the one on screen, under its rules" };
  }
  const request = { route: "pack", options };
  if (task !== "solve")
    return { request, name: "ink.zip", subject: "the contest's ink on the plane" };
  for (const name of ["needs_route", "hard"]) options[name] = String(field(form, name).checked);
  return { request, name: "walker.zip", subject: "the contest's shrinking walker" };
}

/** @param {Problem} problem */
async function fetchPackage(problem) {
  const { request, name, subject } = orderOf(problem);
  const response = await send(request);
  const seed = response.headers.get("Mazed-Seed") ?? "";
  const { warnings = [] } = response.headers.has("Mazed-Warnings")
    ? await ask(request, { seed })
    : {};
  download(await response.blob(), name);
  return [
    `${name} has tests of ${subject}. Its seed is ${seed}. That gives them again, so keep it secret.`,
    ...warnings.map(({ detail }) => create("span", { className: "note" }, detail)),
  ];
}

/** @param {Store} store */
export function connectTeacher(store) {
  // The second click of two would make another package, with another seed.
  button.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    const parts = await fetchPackage(store.problem).catch((error) => [
      create("span", { className: "note error" }, noteOf(error).detail),
    ]);
    element("package", HTMLElement).replaceChildren(...parts);
    button.disabled = false;
  });
}
