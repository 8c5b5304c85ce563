// Play, pause and scrub through a scene.

import { element } from "./page.js";

/** @import { Board, Scene } from "./board.js" */

/** A short scene plays slowly enough to follow, and a long one is over in time. */
const SLOWEST_FRAME_MS = 280;
const LONGEST_PLAY_MS = 12000;

export class Player {
  #button = element("play", HTMLButtonElement);
  #slider = element("scrub", HTMLInputElement);
  #speed = element("speed", HTMLSelectElement);
  #frame = 0;
  #animation = 0;

  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {Board} board
   * @param {() => void} overlay draws on top of each frame
   */
  constructor(board, overlay) {
    this.board = board;
    this.overlay = overlay;
    this.#button.addEventListener("click", () => (this.#animation ? this.pause() : this.#play()));
    this.#slider.addEventListener("input", () => {
      this.pause();
      this.#frame = this.#slider.valueAsNumber;
      this.draw();
    });
    this.#speed.addEventListener("change", () => {
      if (!this.#animation) return;
      this.pause();
      this.#play();
    });
    new ResizeObserver(() => this.draw()).observe(board.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  /**
   * Shows the last frame.
   * @param {Scene | undefined} scene
   */
  show(scene) {
    this.pause();
    this.#scene = scene;
    this.#frame = scene?.last ?? 0;
    this.#slider.max = String(this.#frame);
    this.#button.disabled = this.#slider.disabled = !this.#frame;
    if (!scene) this.board.begin(1, 1);
    element("moment", HTMLElement).textContent = "";
    const keys = (scene?.legend ?? []).map(([glyph, colour, label]) => {
      const swatch = Object.assign(document.createElement("span"), { textContent: glyph });
      swatch.style.color = colour;
      swatch.ariaHidden = "true";
      const item = document.createElement("li");
      item.append(swatch, label);
      return item;
    });
    element("legend", HTMLElement).replaceChildren(...keys);
    this.draw();
  }

  draw() {
    if (!this.#scene) return;
    const moment = this.#scene.draw(this.board, this.#frame);
    this.overlay();
    element("moment", HTMLElement).textContent = this.#slider.ariaValueText = moment;
    this.#slider.value = String(Math.floor(this.#frame));
  }

  pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    this.#button.textContent = "Play";
  }

  #play() {
    const last = this.#scene?.last ?? 0;
    const frameMs = Math.min(SLOWEST_FRAME_MS, LONGEST_PLAY_MS / last) / Number(this.#speed.value);
    const began = performance.now() - (this.#frame < last ? this.#frame : 0) * frameMs;
    const advance = () => {
      this.#frame = Math.min((performance.now() - began) / frameMs, last);
      this.draw();
      if (this.#frame < last) this.#animation = requestAnimationFrame(advance);
      else this.pause();
    };
    this.#button.textContent = "Pause";
    advance();
  }
}
