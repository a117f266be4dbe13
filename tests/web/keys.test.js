// Plays with real key and mouse events.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());

const short = web.exportPage(web.writeStage("Short"));
const long = web.exportPage(web.writeStage("Long", { objects: [] }));

/** The page's picture, held by a single step, against the program's picture of the same run. */
async function checkPicture(page, stage) {
  await page.keyboard.press("n");
  await web.frames(page, 2);
  const script = web.write("seen.jsonl", await page.evaluate(() => window.loopsmith.run()));
  const { frame } = await web.stateOf(page);
  const rendered = (at) => {
    const file = path.join(web.folder, "native.png");
    web.loopsmith("render", stage, "-o", file, "--script", script, "--frame", String(at), "--height", "360");
    return web.pixelsOf(fs.readFileSync(file));
  };
  const shown = web.pixelsOf(await page.screenshot());
  // What is left is the line of hints, and the edges of shapes.
  assert(web.shareUnlike(shown, rendered(frame)) < 0.015);
  assert(web.shareUnlike(shown, rendered(frame - 30)) > 0.05);
}

test("keys move the player, and the picture is the program's", async (t) => {
  const stage = path.join(web.source, "data/stages/cascade-cove.stage.json");
  const page = await web.loaded(await web.open(t, browser, web.exportPage(stage), web.SMALL, web.steadyClock));
  await web.frames(page, 5);
  const before = await web.stateOf(page);
  assert.equal(before.frame, "0", "the clock waits for the player");
  await page.keyboard.press("Space");
  await web.until(page, (state) => state.air === "1");
  await web.until(page, (state) => state.frame > 110);
  await page.keyboard.down("ArrowRight");
  await web.until(page, (state) => state.frame > 200 && state.x > Number(before.x) + 150);
  await checkPicture(page, stage);
});

test("a designer's own boss is drawn as the program draws it", async (t) => {
  const stage = path.join(web.source, "docs/new-boss/lair.stage.json");
  const page = await web.loaded(await web.open(t, browser, web.exportPage(stage), web.SMALL, web.steadyClock));
  const script = fs.readFileSync(path.join(web.source, "docs/new-boss/lair.run.jsonl"), "utf8");
  await page.evaluate((text) => window.loopsmith.measure(text, 360, 200), script);
  const file = path.join(web.folder, "lair.png");
  web.loopsmith("render", stage, "-o", file, "--script", web.write("lair.jsonl", script), "--frame", "200", "--height", "360");
  assert(web.shareUnlike(await web.canvasPixels(page), web.pixelsOf(fs.readFileSync(file))) < 0.003);
});

async function finish(page, dawdle) {
  await page.keyboard.press("ArrowUp");
  await web.until(page, (state) => state.frame > dawdle);
  await page.keyboard.down("ArrowRight");
  await web.until(page, (state) => state.state === "finished");
  await page.keyboard.up("ArrowRight");
}

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8") };
}

test("a run is saved, verified by sim, kept as the best, and raced", async (t) => {
  const page = await web.loaded(await web.open(t, browser, short, web.SMALL, web.steadyClock));
  assert(await page.isHidden("#best"));
  const alone = await web.canvasPixels(page);
  await finish(page, 0);
  const saved = await save(page, "#save");
  const { time } = JSON.parse(saved.text);
  assert.equal(saved.name, "short.run.jsonl");
  const sim = ["sim", path.join(web.folder, "Short.stage.json"), "--script", web.write(saved.name, saved.text)];
  assert.match(web.loopsmith(...sim, "--verify"), new RegExp(`reaches the goal in 0:.* \\(${time} frames\\) as dasher`));
  assert.match(web.loopsmith(...sim, "--last"), new RegExp(`\nrun,${time},.*,finished\n$`));

  await page.reload();
  await web.loaded(page);
  await finish(page, time);
  assert(JSON.parse((await save(page, "#save")).text).time > time);
  assert.equal((await save(page, "#best")).text, saved.text);

  const drop = async (name, text) => {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [web.write(name, text)], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 50, y: 200, data });
    }
    await page.waitForFunction((start) => document.getElementById("note").textContent.includes(start), name);
    return page.textContent("#note");
  };
  assert.match(await drop("<b>wrong.jsonl", '{"inputs": "Q"}'), /cannot be raced: line 1: inputs/);
  const ahead = Buffer.from('\uFEFF{"start": {"x": 200}, "inputs": "R*200"}', "utf16le");
  assert.match(await drop("ahead.jsonl", ahead), /Racing ahead.jsonl: 0:00\.\d\d to beat/);
  await web.frames(page, 3);
  assert.equal((await web.stateOf(page)).frame, "0");
  assert.equal(await page.getAttribute("body", "data-state"), "ready");
  const ghost = web.shareUnlike(await web.canvasPixels(page), alone);
  assert(ghost > 0.001 && ghost < 0.03, `${ghost} of the picture is the ghost`);
});

test("menus answer to the mouse, and controls and volume outlast the page", async (t) => {
  const page = await web.loaded(await web.open(t, browser, long));
  await page.click("#cover");
  await page.keyboard.press("m");
  await page.keyboard.press("Enter");
  await web.pointAt(page, 0, 148); // Controls, the fourth of five rows.
  await web.pointAt(page, 0, 137); // Right, the fourth of seven.
  await page.keyboard.press("l");
  await page.reload();
  await web.loaded(page);
  assert(await page.isVisible("body.muted"));
  await page.keyboard.down("ArrowRight");
  assert.equal((await web.until(page, (state) => state.frame > 10)).x, "96");
  await page.keyboard.down("l");
  await web.until(page, (state) => state.x > 100);

  await page.mouse.move(320, 20);
  await page.click("#full");
  await page.waitForFunction(() => document.fullscreenElement !== null);
});

/** The test gives each display frame its time. */
const ownFrames = () => {
  window.requestAnimationFrame = (callback) => (window.nextFrame = callback);
  window.now = 0;
  window.showFrames = (count, rate) => {
    for (let i = 0; i < count; i++) {
      window.nextFrame((window.now += 1000 / rate));
    }
  };
};

test("it takes 60 steps a second at any rate of display, answers to a pad, and pauses when hidden", async (t) => {
  const page = await web.open(t, browser, long, { viewport: { width: 320, height: 240 } }, ownFrames);
  await page.waitForFunction(() => window.nextFrame && (window.showFrames(1, 60), document.body.dataset.state === "ready"), null, { polling: 50 });
  const stepsIn = async (count, rate) => {
    const before = await web.stateOf(page);
    await page.evaluate((given) => window.showFrames(...given), [count, rate]);
    return (await web.stateOf(page)).frame - before.frame;
  };
  await page.keyboard.press("ArrowUp");
  for (const rate of [24, 30, 60, 75, 144, 240]) {
    assert(Math.abs((await stepsIn(rate, rate)) - 60) <= 1, `at ${rate} Hz`);
  }

  const setPad = (across, pressed) =>
    page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), {
      axes: [across, 0],
      buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === pressed })),
    });
  await setPad(0.9, 0);
  await stepsIn(5, 60);
  const state = await web.stateOf(page);
  assert(state.xsp > 0 && state.air === "1");
  await setPad(0, 9);
  assert.equal(await stepsIn(5, 60), 0);
  await setPad(0, 1);
  assert.equal(await stepsIn(5, 60), 5);

  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await stepsIn(10, 60), 0);
  await setHidden(false);
  assert(Math.abs((await stepsIn(10, 60)) - 10) <= 1);
});
