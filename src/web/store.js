// Keeps the problem: its edits for undoing, and its place in the browser's history and the address.

import { fragmentOf, problemFromStored, problemInFragment } from "./link.js";

/** @import { Problem } from "./problem.js" */

const MOST_UNDOS = 200;

export class Store extends EventTarget {
  /** @type {Problem[]} */
  #past = [];
  /** @type {Problem[]} */
  #future = [];
  #gesture = "";
  #needsEntry = false;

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
    this.#show(problem);
  }

  /**
   * @param {Problem} problem
   * @param {string} [gesture] edits in a row with one name, as of a stroke or of typing, are one
   */
  edit(problem, gesture = "") {
    if (!gesture || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.problem];
      this.#needsEntry = true;
    }
    this.#future = [];
    this.#show(problem, gesture);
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
    this.#show(problem);
  }

  /** @param {Problem} problem */
  #show(problem, gesture = "") {
    this.problem = problem;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }
}
