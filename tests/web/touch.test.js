// Plays on a phone, with real touch events.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());

const long = web.exportPage(web.writeStage("Long", { objects: [] }));

async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...labels) => {
    const boxes = await Promise.all(labels.map((label) => page.getByLabel(label, { exact: true }).boundingBox()));
    const touchPoints = boxes.map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

for (const [way, viewport] of Object.entries({ across: { width: 640, height: 300 }, upright: { width: 340, height: 680 } })) {
  test(`held ${way}, two fingers run and jump, and a tap works the menu`, async (t) => {
    const page = await web.loaded(await web.open(t, browser, long, { ...web.PHONE, viewport }));
    const before = await web.canvasPixels(page);
    const touch = await fingersOn(page);
    await touch("touchStart", "Right");
    await web.until(page, (state) => state.gsp > 2);
    await touch("touchStart", "Right", "Jump");
    await web.until(page, (state) => state.air === "1" && state.xsp > 2);
    await touch("touchMove", "Left", "Jump");
    await web.until(page, (state) => state.xsp < 0);
    await touch("touchEnd");
    await web.until(page, (state) => state.air === "0" && state.gsp === "0");
    assert.notDeepEqual(await web.canvasPixels(page), before);

    await page.tap("#pause");
    const paused = await web.stateOf(page);
    await web.frames(page, 5);
    assert.deepEqual(await web.stateOf(page), paused);
    await web.pointAt(page, 0, 116, "tap"); // Restart, the second of five rows.
    await web.until(page, (state) => state.x === "96");
  });
}

test("it starts as sharp as the screen, and lowers its resolution when frames are slow", async (t) => {
  const slowFrames = () => {
    let now = 0;
    performance.now = () => now;
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
      now += 20 * (image.height / 600) ** 2;
      put.call(this, image, ...place);
    };
  };
  const page = await web.loaded(await web.open(t, browser, long, { ...web.PHONE, deviceScaleFactor: 2 }, slowFrames));
  const size = () => page.locator("#view").evaluate((view) => [view.width, view.height, view.clientWidth, view.clientHeight]);
  assert.deepEqual(await size(), [1280, 600, 640, 300]);
  await page.tap("#cover");
  await page.waitForFunction(() => document.getElementById("view").height !== 600);
  const [width, height, ...shown] = await size();
  assert(height >= 240 && height <= 480 && Math.abs(width / height - 640 / 300) < 0.01);
  assert.deepEqual(shown, [640, 300]);
});
