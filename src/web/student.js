// A student checks what a program printed.

import { noteOf, send, withQuery } from "./api.js";
import { wordsOf } from "./notes.js";
import { create, element, field } from "./page.js";
import { isOn, requestOf, withOptions } from "./problem.js";
import { pictureFormat } from "./takeaway.js";

/**
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 */

/** @type {Record<string, Record<string, string>>} */
const VERDICTS = {
  en: { accepted: "Accepted. ", wrong_answer: "Wrong answer. ", bad_format: "Wrong format. " },
  zh: { accepted: "通过。", wrong_answer: "答案错误。", bad_format: "格式错误。" },
};

/**
 * The page shows the answer anyway. An output can be longer than a query may be, so it goes into
 * the body where that can hold it.
 * @param {Problem} problem
 * @param {string} output
 * @param {string} lang
 */
async function verdictParts(problem, output, lang) {
  const request = withQuery(
    { ...requestOf(withOptions(problem, { output: output || " " })), route: "check" },
    { task: problem.route, hide_answer: "false", lang, format: "json" },
  );
  /** @type {{verdict: string, detail: string, mistakes?: {code: string, detail: string}[]}} */
  const { verdict, detail, mistakes = [] } = await (await send(request)).json();
  const drawn = problem.options.cases
    ? undefined
    : await send(withQuery(request, { format: pictureFormat(problem) }));
  const src = drawn && URL.createObjectURL(await drawn.blob());
  const title = create("strong", {}, VERDICTS[lang][verdict]);
  return [
    create("p", { className: `note ${verdict}`, lang }, title, detail),
    create(
      "ul",
      { lang },
      ...mistakes.map((mistake) =>
        create("li", {}, create("code", {}, mistake.code), ` ${mistake.detail}`),
      ),
    ),
    src
      ? create("img", {
          src,
          alt: "Your route beside a fastest one",
          onload: () => URL.revokeObjectURL(src),
        })
      : "",
  ];
}

/**
 * @param {Problem} problem
 * @returns {(Node | string)[]}
 */
function formOfOutput({ route, options }) {
  const { print, print_else: otherwise } = options;
  const shown = (/** @type {string} */ template) =>
    create("pre", {}, template.replaceAll("\\n", "\n"));
  const number =
    route === "solve"
      ? "the fastest time"
      : `the number of ${isOn(options.regions) ? "regions" : "inked cells"}`;
  const failure = route === "solve" ? "Without a route" : "If some floor stays without ink";
  return [
    ...(print
      ? ["Print this, with each word in braces filled in:", shown(print)]
      : [
          `Print ${number}${route === "solve" && !otherwise ? ", and perhaps a route such as R1W4D2" : ""}. `,
        ]),
    ...(otherwise
      ? [`${failure}, print:`, shown(otherwise)]
      : route === "solve"
        ? [`${failure}, print -1.`]
        : []),
  ];
}

/** @param {Store} store */
export function connectStudent(store) {
  const form = element("student", HTMLFormElement);
  const verdict = element("verdict", HTMLElement);
  let questions = 0;
  const clear = () => {
    questions++;
    verdict.replaceChildren();
  };
  const check = async () => {
    const question = ++questions;
    verdict.replaceChildren(create("p", { className: "faint" }, "Checking…"));
    const [output, lang] = ["output", "lang"].map((name) => field(form, name).value);
    const parts = await verdictParts(store.problem, output, lang).catch((error) => [
      create("p", { className: "note error" }, ...wordsOf(noteOf(error), store)),
    ]);
    if (question === questions) verdict.replaceChildren(...parts);
  };

  if (navigator.language.startsWith("zh")) field(form, "lang").value = "zh";
  store.addEventListener("change", () => {
    clear();
    element("output-form", HTMLElement).replaceChildren(...formOfOutput(store.problem));
  });
  field(form, "output").addEventListener("input", clear);
  field(form, "lang").addEventListener("input", () => verdict.hasChildNodes() && check());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
}
