// The playground. Each change of the problem goes to the server, and all views follow.

import { noteOf, send } from "./api.js";
import { Board } from "./board.js";
import { showChips } from "./chips.js";
import { Editor } from "./editor.js";
import { examples } from "./examples.js";
import { connectFiles } from "./files.js";
import { connectForm, showProblem } from "./form.js";
import { planeScene, stainScene } from "./ink.js";
import { missingEnd, outcomeOf } from "./outcome.js";
import { create, element, field } from "./page.js";
import { Player } from "./player.js";
import { isOn, problemOf } from "./problem.js";
import { showMishap, showOutcome, showWaiting } from "./report.js";
import { Store } from "./store.js";
import { connectStudent } from "./student.js";
import { connectTakeaway, showTakeaway } from "./takeaway.js";
import { connectTeacher } from "./teacher.js";
import { chooseTool, offerTools } from "./toolbar.js";
import { bareScene, walkScene } from "./walk.js";

/**
 * @import { Scene } from "./board.js"
 * @import { Outcome } from "./outcome.js"
 */

const PAUSE_MS = 120;

/** An answer that is older than the problem may stand this long. */
const STALE_AFTER_MS = 500;

const stage = element("stage", HTMLElement);
const store = new Store(examples[0].problem);
const board = new Board(element("board", HTMLCanvasElement));
const player = new Player(board, () => editor.drawCursor());
const editor = new Editor(board, store, {
  preview: (maze) => player.show(maze ? bareScene(maze) : scene),
  redraw: () => player.drawSoon(),
});

/** What the board shows while nothing is being drawn. */
let scene = /** @type {Scene | undefined} */ (undefined);

/** Why the editor has just undone an edit. */
let undone = "";

/** The end that has to be clicked before there is an answer. */
let missing = /** @type {string | undefined} */ (undefined);

/** @param {Outcome} outcome */
function sceneOf({ problem, reply, maze, explanation = {} }) {
  if (!reply) return maze && bareScene(maze);
  const hasDiagonals = isOn(problem.options.diagonal) && problem.options.diagonal !== "never";
  if (!maze) return reply.problem.rows ? undefined : planeScene(reply, hasDiagonals);
  return problem.route === "solve" ? walkScene(reply, maze, explanation) : stainScene(reply, maze);
}

/** @param {Outcome} outcome */
function showOnBoard(outcome) {
  const next = sceneOf(outcome);
  if (next || outcome.reply) player.show((scene = next));
  stage.classList.toggle("stale", !next);
  offerTools(outcome.maze, outcome.problem.route === "solve");
  if (missing) chooseTool(missing);
  else if (outcome.maze?.picture && outcome.error?.option === "start") chooseTool("start");
  editor.show(outcome);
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
  if (signal.aborted || editor.mend(outcome)) return;
  const misreading = editor.undoMisread(outcome);
  if (misreading) {
    undone = misreading;
    return;
  }
  missing = missingEnd(outcome);
  showTakeaway(problem, hasLink, missing);
  showOutcome(outcome, store);
  if (undone) showMishap({ code: "undone", detail: `That edit was undone. ${undone}` }, store);
  undone = "";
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

/**
 * @param {string} id of a button
 * @param {() => void | Promise<void>} work
 */
function onClick(id, work) {
  element(id, HTMLElement).addEventListener("click", async () => {
    try {
      await work();
    } catch (error) {
      showMishap(noteOf(error), store);
    }
  });
}

/** @param {number} factor */
function zoom(factor) {
  board.zoomBy(factor);
  player.draw();
}

async function generate() {
  const form = element("generator", HTMLFormElement);
  if (!form.reportValidity()) return;
  const [kind, n] = [field(form, "kind").value, field(form, "n").value];
  const seed = field(form, "seed").value || String(Math.floor(Math.random() * 1e6));
  const options = { kind, n, seed, k: String(Math.ceil(0.6 * Number(n))), format: "text" };
  store.edit(
    problemOf(store.problem.route, await (await send({ route: "generate", options })).text()),
  );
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

const menu = element("examples", HTMLDetailsElement);
for (const { name, problem } of examples) {
  const onclick = () => {
    menu.open = false;
    store.edit(problem);
  };
  menu.lastElementChild?.append(create("button", { type: "button", onclick }, name));
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const ownsItsText =
    event.target instanceof Element &&
    event.target.closest("#student, #teacher, #generator, dialog") &&
    !(event.target instanceof HTMLButtonElement);
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || ownsItsText) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) store.redo();
  else editor.undo();
});
element("generator", HTMLElement).addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", restore);
addEventListener("online", () => store.retry());

onClick("undo", () => editor.undo());
onClick("redo", () => store.redo());
onClick("zoom-in", () => zoom(2));
onClick("zoom-out", () => zoom(1 / 2));
onClick("generate", generate);
connectForm(store);
connectFiles(store);
connectTakeaway(store, onClick);
connectStudent(store);
connectTeacher(store);
await restore();
