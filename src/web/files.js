// Files that are opened, dropped or pasted.

import { fieldNames } from "./form.js";
import { element } from "./page.js";
import { problemInFile, problemOf } from "./problem.js";

/**
 * @import { Problem } from "./problem.js"
 * @import { Store } from "./store.js"
 */

/**
 * As PNG, and turned as the browser shows it, so that a click means the same to the server.
 * @param {File} file
 */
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

/**
 * @param {File} file
 * @param {string} route
 * @returns {Promise<Problem>}
 */
async function problemFrom(file, route) {
  const content =
    file.type.startsWith("image/") && file.type !== "image/png" ? await asPng(file) : file;
  const bytes = new Uint8Array(await content.arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);

  // The server reads, or names, what is not text.
  if (/^P[4-6]\s/.test(text) || text.includes("\0"))
    return { ...problemOf(route, ""), picture: bytes };
  return problemInFile(text.replace(/\r\n?/g, "\n"), route, fieldNames);
}

/** @param {Store} store */
export function connectFiles(store) {
  const chooser = element("file", HTMLInputElement);

  /**
   * @param {Event} event
   * @param {FileList | null | undefined} files
   */
  async function open(event, files) {
    if (!files?.length) return;
    event.preventDefault();
    element("stage", HTMLElement).ariaBusy = "true";
    store.edit(await problemFrom(files[0], store.problem.route));
    chooser.value = "";
  }

  element("open", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", (event) => open(event, chooser.files));
  document.addEventListener("paste", (event) => open(event, event.clipboardData?.files));
  document.addEventListener("drop", (event) => open(event, event.dataTransfer?.files));
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
