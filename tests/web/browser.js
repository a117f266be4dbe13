// Exports pages with the program under test, and opens them from file:// in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export { launch } from "../../bench/chromium.js";

export const source = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const program = process.env.LOOPSMITH ?? path.join(source, "build/loopsmith");
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "loopsmith-web-é "));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));

export const PHONE = { viewport: { width: 640, height: 300 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
export const SMALL = { viewport: { width: 640, height: 360 } };

/** For `open`: every frame seems cheap, so that a busy machine does not lower the resolution. */
export const steadyClock = () => (performance.now = () => 0);

export function loopsmith(...given) {
  return execFileSync(program, given, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

export function write(name, contents) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof contents === "string" || contents instanceof Buffer ? contents : JSON.stringify(contents));
  return file;
}

/** A floor at y = 600, with a goal a second or two to the right. */
export function writeStage(name, more = {}) {
  return write(`${name}.stage.json`, {
    format: "loopsmith-stage",
    version: 1,
    name,
    size: [4000, 700],
    start: [96, 580],
    shapes: [{ path: "M0 600 H4000 V700 H0 Z" }],
    objects: [{ type: "goal", x: 260, y: 576 }],
    ...more,
  });
}

export function exportPage(stage) {
  const page = path.join(folder, `${path.basename(stage)}.html`);
  loopsmith("export", stage, "-o", page);
  return page;
}

/** The test fails if the page throws, opens a dialog, breaks its own policy or asks for anything but itself. */
export async function open(t, browser, file, options = SMALL, prepare = null) {
  const context = await browser.newContext({ ...options, offline: true });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && faults.push(`a request for ${request.url()}`));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  page.setDefaultTimeout(90000);
  if (prepare !== null) {
    await page.addInitScript(prepare);
  }
  await page.goto(url);
  return page;
}

export async function loaded(page) {
  await page.waitForFunction(() => document.body.dataset.state !== "loading");
  assert.equal(await page.textContent("#failure"), "");
  return page;
}

export function stateOf(page) {
  return page.evaluate(() => window.loopsmith.state());
}

/** Waits for the game's state to pass `check`, and returns that state. */
export async function until(page, check) {
  for (const end = Date.now() + 90000; ; await frames(page, 1)) {
    const state = await stateOf(page);
    if (check(state)) {
      return state;
    }
    assert(Date.now() < end, `never ${check}: ${JSON.stringify(state)}`);
  }
}

export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** Clicks or taps at a place in the game's view, in the stage's pixels from the middle of its top edge. */
export async function pointAt(page, across, down, how = "click") {
  const box = await page.locator("#view").boundingBox();
  const [x, y] = [box.x + box.width / 2 + (across * box.height) / 240, box.y + (down * box.height) / 240];
  await (how === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** The red, green and blue bytes of a PNG. */
export function pixelsOf(png) {
  return execFileSync("convert", ["png:-", "-depth", "8", "rgb:-"], { input: png, maxBuffer: 1 << 28 });
}

export async function canvasPixels(page) {
  const url = await page.evaluate(() => document.getElementById("view").toDataURL());
  return pixelsOf(Buffer.from(url.split(",")[1], "base64"));
}

/** The share of pixels in which a channel differs by more than two drawers of SVG would make it. */
export function shareUnlike(a, b) {
  assert.equal(a.length, b.length);
  let unlike = 0;
  for (let i = 0; i < a.length; i += 3) {
    unlike += [0, 1, 2].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 40);
  }
  return unlike / (a.length / 3);
}
