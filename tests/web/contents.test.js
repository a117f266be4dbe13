// What a page carries: lists, sounds, and the text and pictures of strangers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());

test("a list plays its stages in a row, each in its own theme", async (t) => {
  web.writeStage("one", { start: [230, 580] });
  const two = web.writeStage("two", { start: [1000, 580], theme: "factory" });
  const list = web.write("both.game.json", { format: "loopsmith-game", version: 1, stages: ["one.stage.json", "two.stage.json"] });
  const page = await web.loaded(await web.open(t, browser, web.exportPage(list), web.SMALL, web.steadyClock));
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowRight");
  await web.until(page, (state) => state.state === "finished");
  await page.keyboard.up("ArrowRight");
  await web.until(page, (state) => state.x === "1000" && state.frame > 0);
  await page.keyboard.press("n");
  await web.frames(page, 2);
  const text = await page.evaluate(() => window.loopsmith.run());
  const { character, score } = JSON.parse(text);
  assert.deepEqual([character, score], ["flyer", 50000]);
  const script = web.write("two.jsonl", text);
  assert.equal(await page.evaluate((given) => window.loopsmith.sim(given, 1), text), web.loopsmith("sim", two, "--script", script));
  const file = path.join(web.folder, "two.png");
  web.loopsmith("render", two, "-o", file, "--script", script, "--frame", (await web.stateOf(page)).frame, "--height", "360");
  assert(web.shareUnlike(await web.canvasPixels(page), web.pixelsOf(fs.readFileSync(file))) < 0.2); // But for the title card.
});

/** Two seconds of a tone, as 16-bit mono at 32 kHz. */
function tone(hertz) {
  return Buffer.from(Int16Array.from({ length: 64000 }, (_, i) => 20000 * Math.sin((2 * Math.PI * hertz * i) / 32000)).buffer);
}

const noteSamples = () => {
  window.heard = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.heard.push(...this.buffer.getChannelData(0));
    start.call(this, when);
  };
};

/** The last half second that was played, once there has been a second of it since the first touch. */
async function listenTo(t, stage) {
  const page = await web.loaded(await web.open(t, browser, web.exportPage(stage), web.PHONE, noteSamples));
  assert.equal(await page.evaluate(() => window.heard.length), 0);
  await page.tap("#cover");
  await page.waitForFunction(() => window.heard.filter((sample) => sample !== 0).length > 40000, null, { polling: 200 });
  return page.evaluate(() => window.heard.slice(-24000));
}

test("the bundled tune starts at the first touch", async (t) => {
  const samples = await listenTo(t, web.writeStage("tune"));
  const loudness = Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  assert(loudness > 0.01 && loudness < 0.5);
});

for (const [ending, hertz] of [["ogg", 440], ["wav", 1000]]) {
  test(`the designer's own ${ending} is played at its pitch`, async (t) => {
    const ogg = web.write(`${ending}/tone.ogg`, execFileSync("oggenc", ["-Q", "-r", "-C1", "-R32000", "-"], { input: tone(hertz) }));
    const music = web.write(`${ending}/music/stage.${ending}`, fs.readFileSync(ogg));
    if (ending === "wav") {
      execFileSync("oggdec", ["-Q", ogg, "-o", music]);
    }
    fs.rmSync(ogg);
    web.write(`${ending}/theme.json`, { format: "loopsmith-theme", version: 1, extends: "coast" });
    const samples = await listenTo(t, web.writeStage(ending, { theme: ending }));
    const rises = samples.filter((sample, i) => sample >= 0 && samples[i - 1] < 0).length;
    assert(Math.abs(rises - hertz / 2) <= 2, `${rises} cycles in half a second`);
  });
}

test("a stranger's name, author, signs and pictures stay text and pictures", async (t) => {
  const attack = `</title></h1></script><script>alert(1)</script><img src=x onerror=alert(2)><!-- {{script}} $& "' &amp; é猫`;
  web.write("own.svg", `<svg viewBox="0 0 60 60" onload="alert(3)"><script>alert(4)</script>
    <style>@import url(beside.css);</style><rect width="60" height="60" fill="red"/></svg>`);
  const objects = [{ type: "sign", x: 96, y: 580, text: attack }, { type: "decoration", x: 200, y: 540, file: "own.svg" }];
  const file = web.exportPage(web.writeStage("stranger", { name: attack, author: attack, objects }));
  const barred = () => Object.defineProperty(window, "localStorage", { get: () => window.nothing.here });
  const page = await web.loaded(await web.open(t, browser, file, web.SMALL, barred));
  assert.deepEqual([await page.title(), await page.textContent("h1"), await page.textContent("#author")], [attack, attack, attack]);
  assert.equal(await page.locator("img, script:not([type])").count(), 1);
  const shown = await web.canvasPixels(page);
  const square = 1 - web.shareUnlike(shown, Buffer.alloc(shown.length, "ff0000", "hex"));
  assert(Math.abs(square - (60 * 60) / (426.7 * 240)) < 0.01, `${square} of the view is the red square`);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("m");
  assert.match(await page.textContent("#note"), /cannot keep times or settings/);
  await web.until(page, (state) => state.frame > 10);
});

test("a page that was cut or changed says so", async (t) => {
  const whole = fs.readFileSync(web.exportPage(web.writeStage("cut")), "utf8");
  const page = await web.open(t, browser, web.write("cut.html", whole.replace(/(id="contents"[^>]*>.{400})[^<]*/, "$1")));
  await page.waitForSelector("body[data-state=failed]");
  assert.match(await page.textContent("#failure"), /this page is damaged/);
});
