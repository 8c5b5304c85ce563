// What the page writes into a picture that it saves, so that it knows the picture again.
//
// The stamp is "<?mazed PACKED?>", packed as a link is. It follows the picture, where viewers and
// the server pass over it. Nothing may follow a Netpbm picture, so there it is a comment.

import { packed, unpacked } from "./link.js";

/** @import { Options } from "./problem.js" */

/**
 * A maze has the problem's route and options. A solved picture has its `answer`, and the whole
 * problem if that is text. It never holds the photo that it was drawn on, whose Exif data is private.
 * @typedef {{route?: string, options?: Options, text?: string, answer?: string}} Stamp
 */

const OPENING = "<?mazed ";

/**
 * @param {Uint8Array<ArrayBuffer>} picture
 * @param {Stamp} stamp
 */
export async function stamped(picture, stamp) {
  const text = `${OPENING}${await packed(stamp)}?>`;
  const isNetpbm = picture[0] === "P".charCodeAt(0);
  return new Blob(
    isNetpbm ? [picture.subarray(0, 2), `\n#${text}\n`, picture.subarray(2)] : [picture, text],
  );
}

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Promise<{picture: Uint8Array<ArrayBuffer>, stamp: Stamp} | undefined>}
 */
export async function unstamped(file) {
  const bytes = new TextDecoder("latin1").decode(file);
  const at = bytes.lastIndexOf(OPENING);
  const end = bytes.indexOf("?>", at);
  if (at < 0 || end < 0) return undefined;
  const stamp = await unpacked(bytes.slice(at + OPENING.length, end)).catch(() => undefined);
  const rest = new Blob([file.subarray(0, at), file.subarray(end + 2)]);
  return stamp && { picture: new Uint8Array(await rest.arrayBuffer()), stamp };
}
