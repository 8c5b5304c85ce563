// Keeps the problem: its edits for undoing, and its place in the browser's history and the address.

import { FILE_OPTIONS } from "./fields.js";
import { fragmentOf, problemFromStored, problemInFragment } from "./link.js";
import { only, without } from "./problem.js";

/** @import { Options, Problem } from "./problem.js" */

const MOST_UNDOS = 200;

export class Store extends EventTarget {
  /** @type {Problem[]} */
  #past = [];
  /** @type {Problem[]} */
  #future = [];
  #gesture = "";
  #needsEntry = false;

  /**
   * The options that were for the file before its text was changed. They apply until the server has
   * read the new text, which shows whether it is the same maze.
   * @type {string[] | undefined}
   */
  inherited;

  /** Whether that text has come by single keys alone, which only ever edit a file. */
  isKeyed = false;

  /**
   * What the last edit has done besides what was asked, to be said beside the answer.
   * @type {{text: string, dropped?: Options} | null | undefined}
   */
  remark;

  /** @param {Problem} problem to begin with, unless the address has one */
  constructor(problem) {
    super();
    this.problem = this.initial = problem;
  }

  /** Takes the problem from the history or the address. It throws if the link is broken. */
  async restore() {
    const fragment = location.hash.slice(1);
    const problem = history.state
      ? problemFromStored(history.state)
      : fragment
        ? await problemInFragment(fragment)
        : this.initial;
    if (fragment !== location.hash.slice(1)) return;
    if (problem !== this.problem && this.problem !== this.initial) this.#past.push(this.problem);
    this.#needsEntry = false;
    this.inherited = this.remark = undefined;
    this.#show(problem);
  }

  /**
   * @param {Problem} problem
   * @param {string} [gesture] edits in a row with one name, as of a stroke or of typing, are one
   * @param {Store["remark"]} [remark]
   */
  edit(problem, gesture = "", remark = undefined) {
    if (!gesture || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.problem];
      this.#needsEntry = true;
    }
    this.#future = [];
    this.remark = remark;
    this.inherited = this.inherited?.filter(
      (name) => problem.options[name] === this.problem.options[name],
    );
    this.#show(problem, gesture);
  }

  /**
   * For text that is typed or pasted. A remark stays until the typing ends.
   * @param {{problem: Problem, named: string[]}} typed with the options that the text names
   * @param {string} [gesture]
   * @param {Problem} [before] the keys began, if it is one of them
   */
  editText({ problem, named }, gesture = "", before = undefined) {
    // What is given while the box is empty is for the next file.
    const wasBlank = !this.problem.text.trim() && !this.problem.picture;
    const pending = before || wasBlank ? this.inherited : undefined;
    this.isKeyed =
      Boolean(before) && !wasBlank && !this.problem.picture && (!pending || this.isKeyed);
    this.inherited = (pending ?? Object.keys(only(this.problem.options, FILE_OPTIONS))).filter(
      (name) => !named.includes(name),
    );
    const overruled = this.#losses(
      before ?? this.problem,
      problem,
      "So that the request holds, the page dropped",
    );
    this.edit(problem, gesture, overruled ?? (gesture === this.#gesture ? this.remark : undefined));
  }

  /**
   * For another maze, which brings its own options.
   * @param {Problem} problem
   * @param {Store["remark"]} [remark] by default, what is dropped
   */
  open(
    problem,
    remark = this.#losses(this.problem, problem, "For the new maze, the page dropped"),
  ) {
    this.inherited = undefined;
    this.edit(problem, "", remark);
    this.dispatchEvent(new Event("open"));
  }

  /**
   * Takes options away as a part of the last edit.
   * @param {string[]} names
   * @param {string} text that says why
   */
  drop(names, text) {
    const problem = { ...this.problem, options: without(this.problem.options, names) };
    this.remark = this.#losses(this.problem, problem, text);
    this.#show(problem, this.#gesture);
  }

  /**
   * @param {Problem} before
   * @param {Problem} after
   * @param {string} text
   */
  #losses(before, after, text) {
    const dropped = without(before.options, Object.keys(after.options));
    return Object.keys(dropped).length ? { text, dropped } : undefined;
  }

  /** Asks for the same problem again. */
  retry() {
    this.#show(this.problem);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** @returns {Promise<boolean>} whether the address now holds the problem */
  async publish() {
    const { problem } = this;
    const fragment = await fragmentOf(problem);
    if (problem !== this.problem) return false;
    const address = location.pathname + (fragment && `#${fragment}`);
    if (this.#needsEntry) history.pushState(problem, "", address);
    else history.replaceState(problem, "", address);
    this.#needsEntry = false;
    return Boolean(fragment);
  }

  /**
   * @param {Problem[]} from
   * @param {Problem[]} to
   */
  #move(from, to) {
    const problem = from.pop();
    if (!problem) return;
    to.push(this.problem);
    this.inherited = this.remark = undefined;
    this.#show(problem);
  }

  /** @param {Problem} problem */
  #show(problem, gesture = "") {
    this.problem = problem;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }
}
