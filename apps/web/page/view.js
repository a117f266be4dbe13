// The canvas: its size on the screen, the art for that size, and the module's pixels.
import { loadSounds } from "./audio.js";
import { element } from "./dom.js";
import { State } from "./engine.js";
import { drawPictures } from "./pictures.js";
import { Quality } from "./quality.js";

/** @typedef {import("./engine.js").Engine} Engine */

/** Of the view's width to its height. Menus need the first. */
const NARROWEST = 4 / 3;
const WIDEST = 2.5;
/** Art is drawn afresh for each size, which is too slow to do all through a drag of the window's corner. */
const SETTLE_MILLISECONDS = 250;

export class View {
  canvas = /** @type {HTMLCanvasElement} */ (element("view"));
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  quality = new Quality();
  /** On the screen, in CSS pixels. */
  box = { width: 0, height: 0 };
  resizedAt = 0;
  /** That the art was made for; 0 before there is any. */
  height = 0;
  withHints = true;
  /** @type {Promise<void> | null} */
  dressing = null;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    new ResizeObserver(() => this.measure()).observe(element("screen"));
    this.measure();
  }

  measure() {
    const room = element("screen").getBoundingClientRect();
    const height = Math.max(Math.min(room.height, room.width / NARROWEST), 1);
    const width = Math.max(Math.min(room.width, height * WIDEST), NARROWEST);
    this.box = { width, height };
    this.resizedAt = performance.now();
    this.canvas.style.width = `${width}px`;
    this.canvas.style.height = `${height}px`;
  }

  /** @returns {number} */
  wantedHeight() {
    return this.quality.heightFor(Math.round(this.box.height * devicePixelRatio));
  }

  /** @returns {number} */
  width() {
    return Math.ceil((this.height * this.box.width) / this.box.height - 0.01);
  }

  /** @returns {boolean} Whether the stage or the size calls for new art. */
  wantsDressing() {
    const settled = performance.now() - this.resizedAt >= SETTLE_MILLISECONDS;
    return this.dressing === null && (this.engine.is(State.undressed) || (settled && this.wantedHeight() !== this.height));
  }

  /**
   * @param {number} height
   * @returns {Promise<void>}
   */
  dress(height) {
    this.dressing = (async () => {
      await Promise.all([drawPictures(this.engine, height), loadSounds(this.engine)]);
      this.engine.call("art_finish");
      this.height = height;
      this.quality.forget();
      this.dressing = null;
    })();
    return this.dressing;
  }

  /**
   * Draws, if anything has changed.
   * @param {boolean} withHints
   * @returns {boolean} Whether it did.
   */
  draw(withHints) {
    const width = this.width();
    const resized = this.canvas.width !== width || this.canvas.height !== this.height;
    if (!resized && withHints === this.withHints && !this.engine.is(State.changed)) {
      return false;
    }
    this.withHints = withHints;
    const address = this.engine.must("view_draw", width, withHints);
    const pixels = new Uint8ClampedArray(this.engine.memory.buffer, address, 4 * width * this.height);
    if (resized) {
      this.canvas.width = width;
      this.canvas.height = this.height;
    }
    this.context.putImageData(new ImageData(pixels, width), 0, 0);
    return true;
  }
}
