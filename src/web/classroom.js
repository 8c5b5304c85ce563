// A student checks the output of a program, and a teacher downloads the package for a judge.

import { send, withOptions } from "./api.js";
import { noteOf } from "./outcome.js";
import { create, download, element, field } from "./page.js";
import { requestOf } from "./problem.js";
import { pictureFormat } from "./takeaway.js";

/**
 * @import { Note } from "./api.js"
 * @import { Problem, Request } from "./problem.js"
 * @import { Store } from "./store.js"
 */

/** @type {Record<string, string>} */
const VERDICTS = { accepted: "Accepted", wrong_answer: "Wrong answer", bad_format: "Wrong format" };

/**
 * An output can be longer than a query may be, so it goes into the body where that can hold it.
 * @param {Problem} problem
 * @param {string} output
 * @returns {Request}
 */
function checkOf(problem, output) {
  const request = requestOf({ ...problem, options: { ...problem.options, output: output || " " } });
  return withOptions({ ...request, route: "check" }, { task: problem.route, hide_answer: "false" });
}

/**
 * @param {Problem} problem
 * @param {string} output
 */
async function verdictParts(problem, output) {
  const request = checkOf(problem, output);
  /** @type {{verdict: string, detail: string, mistakes?: Note[]}} */
  const { verdict, detail, mistakes = [] } = await (await send(request)).json();
  const picture = await (
    await send(withOptions(request, { format: pictureFormat(problem) }))
  ).blob();
  const src = URL.createObjectURL(picture);
  return [
    create(
      "p",
      { className: `note ${verdict}` },
      create("strong", {}, `${VERDICTS[verdict]}. `),
      detail,
    ),
    create("img", {
      src,
      alt: "Your route beside a fastest one",
      onload: () => URL.revokeObjectURL(src),
    }),
    create(
      "ul",
      {},
      ...mistakes.map((mistake) =>
        create("li", {}, create("code", {}, mistake.code), ` ${mistake.detail}`),
      ),
    ),
  ];
}

/** @param {unknown} error */
function errorNote(error) {
  return create("p", { className: "note error" }, noteOf(error).detail);
}

/** @param {Store} store */
export function connectClassroom(store) {
  const student = element("student", HTMLFormElement);
  const verdict = element("verdict", HTMLElement);
  store.addEventListener("change", () => verdict.replaceChildren());
  student.addEventListener("input", () => verdict.replaceChildren());
  student.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [{ problem }, output] = [store, field(student, "output").value];
    const parts = await verdictParts(problem, output).catch((error) => [errorNote(error)]);
    if (problem === store.problem && output === field(student, "output").value)
      verdict.replaceChildren(...parts);
  });

  const teacher = element("teacher", HTMLFormElement);
  teacher.addEventListener("submit", async (event) => {
    event.preventDefault();
    const task = store.problem.route;
    const judge = field(teacher, "judge").value;
    const seed =
      field(teacher, "pack-seed").value || String(crypto.getRandomValues(new Uint32Array(1))[0]);
    const route = String(task === "solve" && field(teacher, "needs_route").checked);
    const options = { task, judge, seed, count: field(teacher, "count").value, needs_route: route };
    const status = element("package", HTMLElement);
    try {
      download(
        await (await send({ route: "pack", options })).blob(),
        task === "solve" ? "walker.zip" : "ink.zip",
      );
      status.replaceChildren(
        `Its seed is ${seed}. That gives the same tests again, so keep it secret.`,
      );
    } catch (error) {
      status.replaceChildren(errorNote(error));
    }
  });
}
