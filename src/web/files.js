// Files and text that are opened, dropped or pasted on the page.

import { problemInFile, withText } from "./intake.js";
import { problemFromStored } from "./link.js";
import { action } from "./notes.js";
import { element } from "./page.js";
import { problemOf } from "./problem.js";
import { showMishap } from "./report.js";
import { unstamped } from "./stamp.js";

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
 * @param {Problem} current
 * @returns {Promise<Problem>}
 */
async function problemFrom(file, current) {
  const isOtherImage = file.type.startsWith("image/") && !SENT_AS_THEY_ARE.test(file.type);
  const bytes = new Uint8Array(await (isOtherImage ? await asPng(file) : file).arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);

  // The server reads, or names, what is not text.
  if (/^P[4-6]\s/.test(text) || text.includes("\0"))
    return { ...problemOf(current.route, ""), picture: bytes };
  return problemInFile(withLineFeeds(text), current);
}

/**
 * @param {File} file
 * @param {Store} store
 */
async function openFile(file, store) {
  const { picture, stamp } = (await unstamped(new Uint8Array(await file.arrayBuffer()))) ?? {};
  const openAsNew = async () => store.open(await problemFrom(file, store.problem));
  if (!stamp) return openAsNew();
  if (stamp.answer === undefined)
    return store.open(problemFromStored({ ...stamp, text: "", picture }));

  const told = `“${file.name}” is a solved picture, whose answer was “${stamp.answer}”.`;
  if (stamp.text !== undefined)
    return store.open(problemFromStored({ ...stamp, picture: undefined }), {
      text: `${told} This is the problem that it shows.`,
    });
  const advice =
    " Its route would be read as part of the maze, so open the picture that it was made from. ";
  showMishap([told + advice], store, action("Open it anyway", openAsNew));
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
      await openFile(file, store);
    } catch {
      showMishap(
        [`“${file.name}” cannot be read. If it is a folder, choose one file in it.`],
        store,
      );
    }
    if (wasBusy === "false" && problem === store.problem) stage.ariaBusy = wasBusy;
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
    else if (!isTyping) store.editText(withText(store.problem, withLineFeeds(text)));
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
