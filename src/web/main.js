// The playground. Every change goes to the server, which does all the reading and solving.

import { Refusal, curlCommand, send } from "./api.js";
import { Board } from "./board.js";
import { Editor } from "./editor.js";
import { examples } from "./examples.js";
import { currentRequest, form, setDrawing, setText, suggestNumbers } from "./form.js";
import { planeScene, stainScene } from "./ink.js";
import { Maze } from "./maze.js";
import { download, element, field, readText } from "./page.js";
import { Player } from "./player.js";
import { showError, showMishap, showReply } from "./report.js";
import { walkScene } from "./walk.js";

/** @import { Reply, Request } from "./api.js" */

const TYPING_PAUSE_MS = 200;
const DRAWING_PAUSE_MS = 40;

const board = new Board(element("board", HTMLCanvasElement));
const player = new Player(board, () => editor.drawCursor());
const editor = new Editor(board, {
  moved: () => player.draw(),
  changed(maze) {
    setDrawing(maze);
    player.draw();
    solveAfter(DRAWING_PAUSE_MS);
  },
});

/**
 * @param {Request} request
 * @param {Record<string, string>} options more of them
 */
function withOptions(request, options) {
  return { ...request, options: { ...request.options, ...options } };
}

/**
 * Asks for all that a scene needs; of a problem too large for that, only the answer.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
async function fetchReply(request, signal) {
  const ask = async (/** @type {Record<string, string>} */ options) =>
    (await send(withOptions(request, { format: "json", ...options }), signal)).json();
  try {
    const reply = await ask({ echo: "true", path: "cells" });
    const needsDistances = request.route === "diffuse" && reply.problem.maze;
    return needsDistances ? await ask({ echo: "true", path: "cells", distances: "true" }) : reply;
  } catch (error) {
    if (error instanceof Refusal && error.problem.code === "too_large")
      return ask({ path: "none" });
    throw error;
  }
}

/** @param {Reply} reply */
function present(reply) {
  const { problem } = reply;
  const maze = problem.maze && new Maze(problem.maze, problem);
  const scene = !maze ? planeScene(reply) : (problem.start ? walkScene : stainScene)(reply, maze);
  suggestNumbers(problem);
  showReply(reply, Boolean(scene));
  editor.edit(maze, !problem.start);
  player.show(scene);
}

let latest = new AbortController();

/**
 * Drops the request before it, so that a late reply cannot overwrite a newer one.
 * @param {number} pause in milliseconds
 */
async function solveAfter(pause) {
  latest.abort();
  const { signal } = (latest = new AbortController());
  const request = currentRequest();
  const stage = element("stage", HTMLElement);
  element("curl", HTMLElement).textContent = curlCommand(request);
  stage.ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, pause));
  try {
    const reply = await fetchReply(request, signal);
    signal.throwIfAborted();
    present(reply);
  } catch (error) {
    if (signal.aborted) return;
    player.pause();
    editor.edit(undefined);
    showError(error);
  }
  element("curl", HTMLElement).textContent = curlCommand(request); // there may be a token by now
  stage.ariaBusy = "false";
}

/**
 * @param {string} body
 * @param {string} [route]
 */
function load(body, route) {
  if (route) field(form, "operation").value = route;
  editor.edit(undefined);
  setText(body);
  solveAfter(0);
}

/** @param {FileList | null | undefined} files */
async function loadFile(files) {
  if (files?.length) load(await readText(files[0]));
}

async function generate() {
  const generator = element("generator", HTMLFormElement);
  const [kind, n, chosen] = ["kind", "n", "seed"].map((name) => field(generator, name).value);
  const seed = chosen || String(Math.floor(Math.random() * 1e6));
  field(generator, "seed").placeholder = seed;
  const options = { kind, n, seed, k: String(Math.ceil(Number(n) * 0.6)), format: "text" };
  load(await (await send({ route: "generate", options })).text());
}

async function copyCommand() {
  // The clipboard exists only on secure origins. Elsewhere the selection is left to copy.
  const command = element("curl", HTMLElement);
  getSelection()?.selectAllChildren(command);
  await navigator.clipboard?.writeText(command.textContent ?? "").catch(() => {});
}

async function savePicture() {
  const response = await send(withOptions(currentRequest(), { format: "svg" }));
  download(await response.blob(), "maze.svg");
}

/**
 * @param {string} id
 * @param {string} type
 * @param {() => unknown} action
 */
function on(id, type, action) {
  element(id, HTMLElement).addEventListener(type, (event) => {
    event.preventDefault();
    Promise.resolve(action()).catch(showMishap);
  });
}

const menu = element("example", HTMLSelectElement);
const picker = element("file", HTMLInputElement);
menu.append(...examples.map(({ name }, i) => new Option(name, String(i))));

on("problem", "input", () => {
  editor.edit(undefined);
  return solveAfter(TYPING_PAUSE_MS);
});
on("example", "change", () => {
  const example = examples[menu.selectedIndex - 1];
  menu.selectedIndex = 0;
  if (example) load(example.body, example.route);
});
on("open", "click", () => picker.click());
on("file", "change", () => loadFile(picker.files).then(() => (picker.value = "")));
on("generator", "submit", generate);
on("copy", "click", copyCommand);
on("save-text", "click", () => download(new Blob([currentRequest().body ?? ""]), "maze.txt"));
on("save-picture", "click", savePicture);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  loadFile(event.dataTransfer?.files).catch(showMishap);
});

load(examples[0].body, examples[0].route);
