// Turns pointers on the board into zooming, panning, taps and strokes.
//
// A finger never draws by moving, since that is how people scroll. It draws with a tap.

/** @import { Cell } from "./api.js" */
/** @import { Board } from "./board.js" */

const TAP_PIXELS = 8;

/**
 * @param {Board} board
 * @param {object} handlers
 * @param {() => boolean} handlers.draws whether a tool is chosen that does
 * @param {(cell: Cell, event: PointerEvent) => void} handlers.press
 * @param {(cell: Cell) => void} handlers.drag
 * @param {() => void} handlers.release
 * @param {() => void} handlers.viewChanged
 */
export function watchGestures(board, { draws, press, drag, release, viewChanged }) {
  const { canvas } = board;

  /** @type {Map<number, number[]>} where each pointer that is down was last seen */
  const pointers = new Map();
  let isStroke = false;
  let travel = 0;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    travel = pointers.size > 1 ? Infinity : 0;
    isStroke = event.pointerType !== "touch" && event.button === 0 && draws();
    if (isStroke) press(board.cellAt(event), event);
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = [event.offsetX, event.offsetY];
    pointers.set(event.pointerId, now);
    if (isStroke) return drag(board.cellAt(event));

    const apart = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
      Math.hypot(a[0] - b[0], a[1] - b[1]);
    const other = [...pointers.values()].find((place) => place !== now);
    travel += apart(before, now);
    if (other) board.zoomBy(apart(now, other) / (apart(before, other) || 1), other);
    else board.pan([now[0] - before[0], now[1] - before[1]]);
    viewChanged();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      const isTap =
        type === "pointerup" && event.pointerType === "touch" && travel < TAP_PIXELS && draws();
      if (isTap) press(board.cellAt(event), event);
      if (isTap || isStroke) release();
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
