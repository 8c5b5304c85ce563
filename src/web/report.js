// The words beside the board: the answer, timings, warnings and errors.

import { Refusal } from "./api.js";
import { isInText, markFault, selectPlace } from "./form.js";
import { element } from "./page.js";

/** @import { Problem, Reply } from "./api.js" */

/**
 * @param {string} answer
 * @param {string} timings
 * @param {string[]} notes
 * @param {Problem} [problem]
 */
function show(answer, timings, notes, problem) {
  element("answer", HTMLElement).textContent = answer;
  element("timings", HTMLElement).textContent = timings;
  const paragraphs = notes.map((textContent) =>
    Object.assign(document.createElement("p"), { className: "note", textContent }),
  );
  element("warnings", HTMLElement).replaceChildren(...paragraphs);
  element("error", HTMLElement).hidden = !problem;
  element("board", HTMLElement).classList.toggle("stale", Boolean(problem));
  markFault(problem ?? {});
}

/**
 * @param {Reply} reply
 * @param {boolean} drawn
 */
export function showReply({ answer, time, timings, warnings, problem }, drawn) {
  const walk = answer === "-1" ? "No route" : `Fastest time: ${answer}`;
  const ink = `${answer} inked cell${answer === "1" ? "" : "s"} at time ${time}`;
  const parts = Object.entries(timings).map(([name, ms]) => `${name.replace("_ms", "")} ${ms}`);
  const notes = warnings.map(({ code, detail }) => `${code}: ${detail}`);
  if (!drawn && answer !== "0") notes.push("This problem is too large to draw.");
  show(problem.start ? walk : ink, `${parts.join(" · ")} ms`, notes);
}

/**
 * For a failure that leaves the answer standing.
 * @param {unknown} error
 * @returns {Problem}
 */
export function showMishap(error) {
  /** @type {Problem} */
  const problem =
    error instanceof Refusal
      ? error.problem
      : { code: "failed", detail: `No reply came. ${error}` };
  element("error", HTMLElement).hidden = false;
  element("error-detail", HTMLElement).textContent = problem.detail;
  const button = element("error-place", HTMLButtonElement);
  button.hidden = !isInText(problem);
  button.textContent = `Show line ${problem.line}, column ${problem.column}`;
  button.onclick = () => selectPlace(problem);
  return problem;
}

/** @param {unknown} error */
export function showError(error) {
  const problem = showMishap(error);
  show("No answer", problem.code, [], problem);
}
