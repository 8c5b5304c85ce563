// The server's warnings and errors in the page's own terms. Each option in one becomes a button.

import { controlOf, describe, focusControl, labelOf } from "./fields.js";
import { create } from "./page.js";
import { withOptions } from "./problem.js";

/**
 * @import { Note, Part } from "./api.js"
 * @import { Store } from "./store.js"
 */

const LONGEST_ANSWER = 30;

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function action(label, onclick) {
  return create("button", { type: "button", className: "cure", onclick }, label);
}

/**
 * @param {Part[]} parts
 * @returns {Part[][]}
 */
function sentencesOf(parts) {
  /** @type {Part[][]} */
  const sentences = [[]];
  for (const part of parts) {
    const [first, ...others] =
      typeof part === "string" ? part.split(/(?<=\.)(?= \p{Lu}| $)/u) : [part];
    sentences[sentences.length - 1].push(first);
    sentences.push(...others.map((text) => [text]));
  }
  return sentences;
}

/**
 * @param {Exclude<Part, string>} cure
 * @param {Store} store
 * @param {HTMLFormElement} [form] whose fields are not the problem's, and come first
 * @returns {HTMLElement | undefined} nothing if the option has no field
 */
function buttonFor({ option, value }, store, form) {
  if (option === "task" && value)
    return action(value === "diffuse" ? "Ink" : "Walker", () =>
      store.edit({ ...store.problem, route: value }),
    );
  const own = /** @type {HTMLInputElement | null | undefined} */ (
    form?.querySelector(`[data-option="${CSS.escape(option)}"]`)
  );
  const control = own ?? controlOf(option);
  if (!control) return undefined;
  if (!value || own?.type === "checkbox")
    return action(labelOf(control), () => focusControl(control));
  return action(describe(option, value, control), () => {
    if (own) focusControl(Object.assign(own, { value }));
    else store.edit(withOptions(store.problem, { [option]: value }));
  });
}

/**
 * Advice that cannot be followed here is left out, and the option at fault leads to its field.
 * The options of a choice work only together.
 * @param {Note} note
 * @param {Store} store
 * @param {HTMLFormElement} [form]
 * @returns {(Node | string)[]}
 */
export function wordsOf({ parts, option, choices = [] }, store, form) {
  const sentences = sentencesOf(parts).map((sentence) =>
    sentence.map((part) => (typeof part === "string" ? part : buttonFor(part, store, form))),
  );
  const words = sentences.filter((sentence) => !sentence.includes(undefined)).flat();
  const isNamed =
    !parts.length || parts.some((part) => typeof part !== "string" && part.option === option);
  if (option && !isNamed) words.push(" ", buttonFor({ option }, store, form));
  const buttons = choices.map(({ options, answer }) => {
    const spelled = Object.entries(options).map(([name, value]) => [name, String(value)]);
    const label = spelled.map(([name, value]) => describe(name, value)).join(", ");
    const apply = () => store.edit(withOptions(store.problem, Object.fromEntries(spelled)));
    const gives = answer === "-1" ? "no route" : answer?.slice(0, LONGEST_ANSWER);
    return action(gives ? `${label} → ${gives}` : label, apply);
  });
  const offer = create("span", { className: "choices" }, "These readings work:", ...buttons);
  return [...words.map((word) => word ?? ""), ...(buttons.length ? [offer] : [])];
}
