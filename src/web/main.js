// The playground. Each change of the problem goes to the server, and all views follow.

import { noteOf } from "./api.js";
import { Belonging } from "./belonging.js";
import { Board } from "./board.js";
import { showChips } from "./chips.js";
import { Editor } from "./editor.js";
import { examples } from "./examples.js";
import { connectFiles } from "./files.js";
import { connectForm, dropOptions, showProblem } from "./form.js";
import { planeScene, stainScene } from "./ink.js";
import { connectNewMazes } from "./new_maze.js";
import { missingEnd, outcomeOf } from "./outcome.js";
import { element } from "./page.js";
import { Player } from "./player.js";
import { problemOf } from "./problem.js";
import { showMishap, showOutcome, showWaiting } from "./report.js";
import { Store } from "./store.js";
import { connectStudent } from "./student.js";
import { connectTakeaway, showTakeaway } from "./takeaway.js";
import { connectTeacher } from "./teacher.js";
import { offerTools } from "./toolbar.js";
import { bareScene, walkScene } from "./walk.js";

/**
 * @import { Note } from "./api.js"
 * @import { Scene } from "./board.js"
 * @import { Outcome } from "./outcome.js"
 */

const PAUSE_MS = 120;

/** An answer that is older than the problem may stand this long. */
const STALE_AFTER_MS = 500;

const DONE_SHOWN_MS = 2000;

const stage = element("stage", HTMLElement);
const store = new Store(examples[0].problem);
const belonging = new Belonging();
const board = new Board(element("board", HTMLCanvasElement));
const player = new Player(board, () => editor.drawCursor());
const editor = new Editor(board, store, {
  preview: (maze) => player.show(maze ? bareScene(maze) : scene),
  redraw: () => player.drawSoon(),
  refuse: (text) => stage.matches(".no-tools:not(.stale)") || showMishap([text], store),
});

/** What the board shows while nothing is being drawn. */
let scene = /** @type {Scene | undefined} */ (undefined);

/** Why the editor has just undone an edit. */
let undone = /** @type {Note["parts"] | undefined} */ (undefined);

/** The end that has to be clicked before there is an answer. */
let missing = /** @type {string | undefined} */ (undefined);

/** @param {Outcome} outcome */
function sceneOf({ problem, reply, maze, explanation = {} }) {
  if (!reply) return maze && bareScene(maze);
  if (!maze) return reply.problem.rows ? undefined : planeScene(reply);
  return problem.route === "solve" ? walkScene(reply, maze, explanation) : stainScene(reply, maze);
}

/** @param {Outcome} outcome */
function showOnBoard(outcome) {
  const next = sceneOf(outcome);
  if (next || !outcome.error) player.show((scene = next));
  stage.classList.toggle("stale", !next);
  offerTools(outcome.maze, outcome.problem.route === "solve", missing);
  editor.show(outcome);
}

/**
 * @param {Outcome} outcome
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether the problem has changed since the outcome
 */
async function dropOutdated(outcome, signal) {
  const names = store.inherited && (await belonging.outdated(outcome, store, signal));
  if (signal.aborted || !names) return signal.aborted;
  store.inherited = undefined;
  if (names.length)
    dropOptions(
      store,
      names,
      "As the text is now another maze, or marks its own ends, the page dropped",
    );
  return names.length > 0;
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  const { problem } = store;
  const hasLink = await store.publish();
  if (signal.aborted) return;
  showTakeaway(problem, hasLink, missing);
  const outcome = await outcomeOf(problem, signal);

  // A stroke holds on to the maze that it began on.
  if (editor.isDrawing)
    await new Promise((resolve) =>
      board.canvas.addEventListener("strokeend", resolve, { once: true }),
    );
  if (
    signal.aborted ||
    (await dropOutdated(outcome, signal)) ||
    (await editor.mend(outcome, signal))
  )
    return;
  const misreading = editor.undoMisread(outcome);
  if (misreading) {
    undone = misreading;
    return;
  }
  belonging.remember(outcome);
  missing = missingEnd(outcome);
  showTakeaway(problem, hasLink, missing);
  showOutcome(outcome, store);
  if (undone) showMishap(["That edit was undone. ", ...undone], store);
  undone = undefined;
  stage.ariaBusy = "false";

  // A drawing stays on the board while the server is away.
  if (outcome.reply || outcome.maze || editor.made !== problem) showOnBoard(outcome);
}

let underWay = new AbortController();

store.addEventListener("change", () => {
  underWay.abort();
  const { signal } = (underWay = new AbortController());
  stage.ariaBusy = "true";
  element("broken-link", HTMLElement).hidden = true;
  showProblem(store.problem);
  showChips(store);
  element("undo", HTMLButtonElement).disabled = !store.canUndo;
  element("redo", HTMLButtonElement).disabled = !store.canRedo;
  if (editor.made === store.problem && editor.maze) player.show((scene = bareScene(editor.maze)));
  else editor.awaitReading();

  setTimeout(() => signal.aborted || solve(signal), PAUSE_MS);
  setTimeout(() => {
    if (signal.aborted || stage.ariaBusy === "false" || editor.isDrawing) return;
    showWaiting();
    stage.classList.toggle("stale", !editor.maze);
  }, STALE_AFTER_MS);
});

store.addEventListener("open", () => {
  belonging.forget();
  const { top, bottom } = element("answer", HTMLElement).getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) stage.scrollIntoView();
});

/**
 * @param {string} id of a button
 * @param {() => string | void | Promise<string | void>} work which may give a word for "done"
 */
function onClick(id, work) {
  const button = element(id, HTMLElement);
  button.addEventListener("click", async () => {
    button.ariaBusy = "true";
    try {
      button.dataset.done = (await work()) ?? "";
      setTimeout(() => delete button.dataset.done, DONE_SHOWN_MS);
    } catch (error) {
      showMishap(noteOf(error).parts, store);
    }
    button.ariaBusy = null;
  });
}

/** @param {number} factor */
function zoom(factor) {
  board.zoomBy(factor);
  player.draw();
}

async function restore() {
  try {
    await store.restore();
  } catch {
    history.replaceState(null, "", location.pathname);
    store.edit(problemOf("solve", ""));
    element("broken-link", HTMLElement).hidden = false;
  }
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const ownsItsText =
    event.target instanceof Element &&
    event.target.closest("#student, #teacher, #blank, #generator, dialog") &&
    !(event.target instanceof HTMLButtonElement);
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || ownsItsText) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) store.redo();
  else editor.undo();
});
const results = element("results", HTMLElement);
new ResizeObserver(
  () => (results.style.top = `min(0px, 100vh - ${results.offsetHeight}px)`),
).observe(results);
addEventListener("popstate", restore);
addEventListener("online", () => store.retry());

onClick("undo", () => editor.undo());
onClick("redo", () => store.redo());
onClick("zoom-in", () => zoom(2));
onClick("zoom-out", () => zoom(1 / 2));
connectNewMazes(store, onClick);
connectForm(store);
connectFiles(store);
connectTakeaway(store, onClick);
connectStudent(store);
connectTeacher(store, () => editor.maze);
await restore();
