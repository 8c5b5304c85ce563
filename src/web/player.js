// Play, pause and scrub through a scene.

import { create, element } from "./page.js";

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
  #isDue = false;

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
      this.#goTo(this.#slider.valueAsNumber);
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
      const swatch = create("span", { ariaHidden: "true" }, glyph);
      swatch.style.color = colour;
      return create("li", {}, swatch, label);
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

  /** Once for each frame of the screen, however often it is asked. */
  drawSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.draw();
    });
  }

  /** @param {number} frame */
  #goTo(frame) {
    this.#frame = frame;
    const body = this.#scene?.focus?.(frame);
    if (body) this.board.centreOn(body);
    this.draw();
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
      this.#goTo(Math.min((performance.now() - began) / frameMs, last));
      if (this.#frame < last) this.#animation = requestAnimationFrame(advance);
      else this.pause();
    };
    this.#button.textContent = "Pause";
    advance();
  }
}
