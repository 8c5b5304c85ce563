// Files and text that are opened, dropped or pasted on the page.

import { problemInFile } from "./intake.js";
import { element } from "./page.js";
import { problemOf } from "./problem.js";
import { showMishap } from "./report.js";

/**
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 */

/** Of these, the server sees what the browser shows, so a click means the same to both. */
const SENT_AS_THEY_ARE = /^image\/(png|jpeg|gif)$/;

/** @param {File} file */
async function asPng(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {string} text */
function withLineFeeds(text) {
  return text.replace(/\r\n?/g, "\n");
}

/**
 * @param {File} file
 * @param {string} route
 * @returns {Promise<Problem>}
 */
async function problemFrom(file, route) {
  const isOtherImage = file.type.startsWith("image/") && !SENT_AS_THEY_ARE.test(file.type);
  const bytes = new Uint8Array(await (isOtherImage ? await asPng(file) : file).arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);

  // The server reads, or names, what is not text.
  if (/^P[4-6]\s/.test(text) || text.includes("\0"))
    return { ...problemOf(route, ""), picture: bytes };
  return problemInFile(withLineFeeds(text), route);
}

/** @param {Store} store */
export function connectFiles(store) {
  const chooser = element("file", HTMLInputElement);
  const stage = element("stage", HTMLElement);

  /**
   * @param {Event} event
   * @param {FileList | null | undefined} files
   */
  async function open(event, files) {
    if (!files?.length) return;
    event.preventDefault();
    const [file] = files;
    const [{ problem }, wasBusy] = [store, stage.ariaBusy];
    stage.ariaBusy = "true";
    try {
      store.edit(await problemFrom(file, problem.route));
    } catch {
      const detail = `“${file.name}” cannot be read. If it is a folder, choose one file in it.`;
      showMishap({ code: "unreadable", detail }, store);
      if (wasBusy === "false" && problem === store.problem) stage.ariaBusy = wasBusy;
    }
    chooser.value = "";
  }

  /**
   * A spreadsheet offers its cells as text and as a picture. A file comes with at most its name.
   * @param {ClipboardEvent} event
   */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
    if (!/^[[{]|[\t\n]/.test(text.trim())) open(event, event.clipboardData?.files);
    else if (!isTyping) store.edit(problemInFile(withLineFeeds(text), store.problem.route));
  }

  element("open", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", (event) => open(event, chooser.files));
  document.addEventListener("paste", paste);
  document.addEventListener("drop", (event) => open(event, event.dataTransfer?.files));
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
