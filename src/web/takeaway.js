// The problem as a file, a command and a picture.

import { send, urlOf, usesToken, withQuery } from "./api.js";
import { download, element } from "./page.js";
import { requestOf, restingOptions } from "./problem.js";
import { stamped } from "./stamp.js";

/**
 * @import { Problem, Request } from "./problem.js"
 * @import { Store } from "./store.js"
 */

const LONGEST_INLINE_BODY = 2000;

/** Past this many characters, a maze is better seen as a PNG than as an SVG. */
const LONGEST_FOR_SVG = 100000;

/**
 * By the first byte.
 * @type {Record<number, string>}
 */
const PICTURE_EXTENSIONS = { 0x89: "png", 0xff: "jpg", 0x47: "gif", 0x52: "webp", 0x42: "bmp" };

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * curl would take a leading "@" for the name of a file, and a terminal acts on control characters.
 * @param {Request["body"]} body
 * @returns {body is string}
 */
function fitsInCommand(body) {
  return (
    typeof body === "string" && body.length <= LONGEST_INLINE_BODY && !/^@|[^\P{Cc}\n]/u.test(body)
  );
}

/**
 * A file that a command reads is named after its content, so that it cannot be an older one.
 * @param {Request} request
 */
function fileNameOf({ body = "" }) {
  const extension =
    typeof body !== "string"
      ? (PICTURE_EXTENSIONS[body[0]] ?? "pnm")
      : body.startsWith("{")
        ? "json"
        : "txt";
  if (fitsInCommand(body)) return `maze.${extension}`;
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `maze-${(hash >>> 0).toString(36)}.${extension}`;
}

/**
 * @param {Problem} problem
 * @returns {string} the format in which a picture of it is best
 */
export function pictureFormat({ picture, text }) {
  return picture || text.length > LONGEST_FOR_SVG ? "png" : "svg";
}

/**
 * @param {Problem} problem
 * @param {boolean} hasLink
 * @param {string} [missing] the end that has yet to be chosen; the server would take a corner
 */
export function showTakeaway(problem, hasLink, missing) {
  const request = requestOf(problem);
  const name = fileNameOf(request);
  const data = fitsInCommand(request.body) ? shellQuoted(request.body) : `@${name}`;
  const header = usesToken() ? '-H "Authorization: Bearer $MAZED_TOKEN" ' : "";
  element("curl", HTMLElement).textContent = missing
    ? `Choose the ${missing} first: click it on the board.`
    : `curl ${header}${shellQuoted(urlOf(request))} --data-binary ${data}`;
  element("save-file", HTMLElement).textContent = `Save ${name}`;
  for (const button of document.querySelectorAll("button[data-needs-ends]"))
    button.toggleAttribute("disabled", Boolean(missing));
  element("save-picture", HTMLButtonElement).disabled ||= Boolean(problem.options.cases);
  element("copy-link", HTMLButtonElement).disabled = !hasLink;
  element("api-link", HTMLAnchorElement).hash = hasLink ? location.hash : "";
  element("takeaway-hint", HTMLElement).textContent = [
    fitsInCommand(request.body) ? "" : `Save ${name} first, and run the command in its folder.`,
    !problem.picture && restingOptions(problem).length
      ? "Only a link also holds the options of the other problem."
      : "",
    hasLink ? "" : "This problem is too large for a link.",
  ]
    .join(" ")
    .trim();
}

/**
 * @param {string} text
 * @returns {Promise<string | undefined>} that it is done
 */
async function copy(text) {
  // Browsers give the clipboard only to secure pages. Elsewhere the text is offered to copy by hand.
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!isCopied) prompt("Copy this:", text);
  return isCopied ? "Copied" : undefined;
}

/** @param {Problem} problem */
async function saveFile(problem) {
  const request = requestOf(problem);
  const [{ route, options }, { body = "" }] = [problem, request];
  const isPlain = typeof body === "string" || (route === "solve" && !Object.keys(options).length);
  download(
    isPlain ? new Blob([body]) : await stamped(body, { route, options }),
    fileNameOf(request),
  );
}

/** @param {Problem} problem */
async function saveSolved(problem) {
  const format = pictureFormat(problem);
  const answer = element("answer", HTMLElement).textContent ?? "";
  const reply = await send(withQuery(requestOf(problem), { format }));
  const picture = new Uint8Array(await reply.arrayBuffer());
  download(
    await stamped(picture, problem.picture ? { answer } : { ...problem, answer }),
    `solved.${format}`,
  );
}

/**
 * @param {Store} store
 * @param {(id: string, work: () => Promise<string | void>) => void} onClick
 */
export function connectTakeaway(store, onClick) {
  onClick("copy", () => copy(element("curl", HTMLElement).textContent ?? ""));
  onClick("copy-link", () => store.publish().then(() => copy(location.href)));
  onClick("save-file", () => saveFile(store.problem));
  onClick("save-picture", () => saveSolved(store.problem));
}
