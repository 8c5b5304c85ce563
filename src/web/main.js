// The playground. Each change of the problem goes to the server, and all views follow.

import { send } from "./api.js";
import { Board } from "./board.js";
import { connectClassroom } from "./classroom.js";
import { Editor } from "./editor.js";
import { examples } from "./examples.js";
import { connectFiles } from "./files.js";
import { connectForm, showProblem } from "./form.js";
import { planeScene, stainScene } from "./ink.js";
import { noteOf, outcomeOf } from "./outcome.js";
import { create, element, field } from "./page.js";
import { Player } from "./player.js";
import { problemOf } from "./problem.js";
import { showMishap, showOutcome, showWaiting } from "./report.js";
import { Store } from "./store.js";
import { connectTakeaway, showTakeaway } from "./takeaway.js";
import { bareScene, walkScene } from "./walk.js";

/** @import { Outcome } from "./outcome.js" */

const PAUSE_MS = 120;

/** An answer that is older than the problem may stand this long. */
const STALE_AFTER_MS = 500;

const stage = element("stage", HTMLElement);
const store = new Store(examples[0].problem);
const board = new Board(element("board", HTMLCanvasElement));
const player = new Player(board, () => editor.drawCursor());
const editor = new Editor(board, store, () => player.draw());

/** @param {Outcome} outcome */
function sceneOf({ problem, reply, maze, reachable }) {
  if (!reply) return maze && bareScene(maze);
  if (!maze)
    return reply.problem.rows ? undefined : planeScene(reply, Boolean(problem.options.diagonal));
  return problem.route === "solve" ? walkScene(reply, maze, reachable) : stainScene(reply, maze);
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  const { problem } = store;
  const hasLink = await store.publish();
  if (signal.aborted) return;
  showTakeaway(problem, hasLink);
  const outcome = await outcomeOf(problem, signal);

  // A stroke holds on to the maze that it began on.
  if (editor.isDrawing)
    await new Promise((resolve) =>
      board.canvas.addEventListener("strokeend", resolve, { once: true }),
    );
  if (signal.aborted) return;
  showTakeaway(problem, hasLink);
  showOutcome(outcome, store);

  // After an error that a drawing led to, the drawing stays, so that it can be mended.
  if (outcome.reply || outcome.maze || editor.made !== problem) {
    editor.show(outcome.maze, outcome.error?.code === "missing_option");
    const scene = sceneOf(outcome);
    if (scene || outcome.reply) player.show(scene);
    stage.classList.toggle("stale", !scene);
  }
  stage.ariaBusy = "false";
}

let underWay = new AbortController();

store.addEventListener("change", () => {
  underWay.abort();
  const { signal } = (underWay = new AbortController());
  stage.ariaBusy = "true";
  element("broken-link", HTMLElement).hidden = true;
  showProblem(store.problem);
  element("undo", HTMLButtonElement).disabled = !store.canUndo;
  element("redo", HTMLButtonElement).disabled = !store.canRedo;
  if (editor.made === store.problem && editor.maze) player.show(bareScene(editor.maze));
  else editor.forget();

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
  else store.undo();
});
element("generator", HTMLElement).addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", restore);

onClick("undo", () => store.undo());
onClick("redo", () => store.redo());
onClick("zoom-in", () => zoom(2));
onClick("zoom-out", () => zoom(1 / 2));
onClick("generate", generate);
connectForm(store);
connectFiles(store);
connectTakeaway(store, onClick);
connectClassroom(store);
await restore();
