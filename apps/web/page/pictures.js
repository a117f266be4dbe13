// Has the browser draw the carried SVG and PNG files into the module's sprite sheets.
// It draws them as images, in which a stranger's SVG can run no script and fetch nothing.
import { FileKind } from "./engine.js";

/** @typedef {import("./engine.js").Engine} Engine */

/** Within every browser's limit for a canvas. */
const LARGEST_PIECE = 2048;
/** Of work, before the game is given a turn. */
const SLICE_MILLISECONDS = 8;
const DECODED_AT_ONCE = 16;

/**
 * @typedef {object} Plan
 * @property {number} index
 * @property {number} file
 * @property {number} frames
 * @property {number} width Of a frame.
 * @property {number} height
 * @property {number} fileWidth
 * @property {number} fileHeight
 */

/**
 * @param {Engine} engine
 * @param {number} index
 * @returns {Plan}
 */
function planOf(engine, index) {
  const address = engine.must("art_plan", index);
  const [file, frames, width, height, fileWidth, fileHeight] = new Float64Array(engine.memory.buffer, address, 6);
  return { index, file, frames, width, height, fileWidth, fileHeight };
}

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isPng
 * @returns {Promise<HTMLImageElement | null>} Null if the browser cannot read it.
 */
function imageOf(bytes, isPng) {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = `data:image/${isPng ? "png" : "svg+xml"};base64,${btoa(binary)}`;
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLImageElement} image
 * @param {Plan} plan
 */
function drawPng(context, image, { frames, width, height, fileWidth, fileHeight }) {
  const given = Math.floor(fileWidth / frames);
  // Enlarging keeps hard edges, so that pixel art stays crisp.
  context.imageSmoothingEnabled = width < given || height < fileHeight;
  context.imageSmoothingQuality = "high";
  for (let frame = 0; frame < frames; frame++) {
    context.drawImage(image, frame * given, 0, given, fileHeight, frame * width, 0, width, height);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLImageElement} image
 * @param {Plan} plan
 */
function drawSvg(context, image, { frames, width, height, fileWidth, fileHeight }) {
  context.scale((frames * width) / fileWidth, height / fileHeight);
  context.drawImage(image, 0, 0, fileWidth, fileHeight);
}

/** @returns {Promise<void>} Sooner than a timer, which browsers slow down. */
function nextTurn() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve();
    channel.port2.postMessage(null);
  });
}

/**
 * @param {Engine} engine
 * @param {CanvasRenderingContext2D} context
 * @param {Plan} plan
 * @param {HTMLImageElement} image
 */
function fill(engine, context, plan, image) {
  const draw = engine.call("file_kind", plan.file) === FileKind.png ? drawPng : drawSvg;
  for (let top = 0; top < plan.height; top += LARGEST_PIECE) {
    for (let left = 0; left < plan.frames * plan.width; left += LARGEST_PIECE) {
      const width = (context.canvas.width = Math.min(LARGEST_PIECE, plan.frames * plan.width - left));
      const height = (context.canvas.height = Math.min(LARGEST_PIECE, plan.height - top));
      context.translate(-left, -top);
      draw(context, image, plan);
      engine.call("art_fill", plan.index, left, top, width, height, context.getImageData(0, 0, width, height).data);
    }
  }
}

/** @returns {CanvasRenderingContext2D} */
function newContext() {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (context === null) {
    throw new Error("this browser gives no canvas");
  }
  return context;
}

/**
 * Makes the stage's art for a view of this height. The old art stays in use until `art_finish`.
 * @param {Engine} engine
 * @param {number} height
 * @returns {Promise<void>}
 */
export async function drawPictures(engine, height) {
  const count = engine.call("art_begin", height);
  let context = newContext();
  let sliceStart = performance.now();
  for (let first = 0; first < count; first += DECODED_AT_ONCE) {
    const length = Math.min(DECODED_AT_ONCE, count - first);
    const plans = Array.from({ length }, (_, i) => planOf(engine, first + i)).filter((plan) => plan.file !== 0);
    const images = await Promise.all(
      plans.map(({ file }) => imageOf(engine.file(file), engine.call("file_kind", file) === FileKind.png)),
    );
    for (const [i, plan] of plans.entries()) {
      const image = images[i];
      try {
        if (image === null) {
          throw new Error("unreadable");
        }
        fill(engine, context, plan, image);
      } catch {
        engine.call("art_give_up", plan.index);
        context = newContext(); // The browser may have barred reading from the old one.
      }
      if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
        await nextTurn();
        sliceStart = performance.now();
      }
    }
  }
}
