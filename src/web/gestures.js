// Turns pointers on the board into strokes, zooming and panning.
//
// One finger draws as the mouse does, but only taps an end into place. Two fingers pinch, and move
// the view or else the page.

/** @import { Point } from "./stroke.js" */
/** @import { Board } from "./board.js" */

/** Less than this is a trembling hand, in CSS pixels. */
const DRAG_FROM = 5;
const PINCH_FROM = 30;

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Board} board
 * @param {object} handlers
 * @param {() => boolean} handlers.draws whether a tool is chosen that does
 * @param {(pointerType: string) => boolean} handlers.drags else a move is no stroke
 * @param {(point: Point, event: PointerEvent) => void} handlers.press
 * @param {(point: Point) => void} handlers.drag
 * @param {() => void} handlers.release
 * @param {() => void} handlers.cancel the stroke was the beginning of something else
 * @param {() => void} handlers.viewChanged
 */
export function watchGestures(board, { draws, drags, press, drag, release, cancel, viewChanged }) {
  const { canvas } = board;

  /** @type {Map<number, number[]>} where in the window each pointer that is down was last seen */
  const pointers = new Map();
  let isStroke = false;
  let hasMoved = false;
  let pressedAt = [0, 0];

  /** Between two fingers when they came down, until they pinch. */
  let firstGap = /** @type {number | undefined} */ (undefined);

  /**
   * @param {number[]} before
   * @param {number[]} now
   * @param {number[]} other the finger that has not moved
   */
  function moveTwoFingers(before, now, other) {
    if (firstGap !== undefined && Math.abs(apart(now, other) - firstGap) > PINCH_FROM)
      firstGap = undefined;
    const { left, top } = canvas.getBoundingClientRect();
    const [across, down] = [0, 1].map((axis) => (now[axis] - before[axis]) / 2);
    if (firstGap === undefined)
      board.zoomBy(apart(now, other) / (apart(before, other) || 1), [
        other[0] - left,
        other[1] - top,
      ]);
    else if (board.zoom > 1) board.pan([across, down]);
    else scrollBy(0, -down);
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    const [other] = pointers.values();
    pressedAt = [event.clientX, event.clientY];
    pointers.set(event.pointerId, pressedAt);
    firstGap = other && apart(pressedAt, other);
    if (isStroke) cancel();
    isStroke = !other && event.button === 0 && draws();
    hasMoved = false;
    if (isStroke) press(board.pointAt(event), event);
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = [event.clientX, event.clientY];
    pointers.set(event.pointerId, now);
    hasMoved ||= apart(now, pressedAt) >= DRAG_FROM;
    if (isStroke && hasMoved && !drags(event.pointerType)) {
      isStroke = false;
      cancel();
    }
    if (isStroke) return hasMoved && drag(board.pointAt(event));

    const other = [...pointers.values()].find((place) => place !== now);
    if (other) moveTwoFingers(before, now, other);
    else board.pan([now[0] - before[0], now[1] - before[1]]);
    viewChanged();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    canvas.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId) && isStroke) (type === "pointerup" ? release : cancel)();
      isStroke = false;
    });

  // A touchpad's pinch comes as the wheel with Ctrl. The wheel alone scrolls the page.
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    board.zoomBy(Math.exp(-event.deltaY / 200), [event.offsetX, event.offsetY]);
    viewChanged();
  });
}
