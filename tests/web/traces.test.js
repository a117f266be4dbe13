// The page and the program are one engine.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());

const stages = path.join(web.source, "data/stages");
const sim = (page, text, stage) => page.evaluate((given) => window.loopsmith.sim(...given), [text, stage]);

// The art is not waited for, and a tiny window keeps it cheap.
const TINY = { viewport: { width: 160, height: 120 } };

const bundled = fs.readdirSync(stages).filter((name) => name.endsWith(".stage.json"));
assert(bundled.length >= 4);
for (const name of bundled) {
  test(`${name}: its page is under 2 MB, and traces its finishing script as the program does`, async (t) => {
    const stage = path.join(stages, name);
    const script = stage.replace(".stage.json", ".run.jsonl");
    const file = web.exportPage(stage);
    assert(fs.statSync(file).size < 2000000);
    const native = web.loopsmith("sim", stage, "--script", script);
    assert.match(native, /,finished\n$/);
    assert((await sim(await web.open(t, browser, file, TINY), fs.readFileSync(script, "utf8"))) === native);
  });
}

test("every key of a script means the same in the page, on tiles too", async (t) => {
  const tiled = path.join(web.folder, "tiled.stage.json");
  web.loopsmith("export", path.join(stages, "pangolin-coast.stage.json"), "--tiles", "-o", tiled);
  const inputs = "R*50 rj*20 .*9 D*3 DJ D*3 .*90 L*40";
  const runs = [
    { name: '=1+1,"é" 😀', rules: "S2", character: "Flyer", water: 100.5, inputs },
    { rules: null, character: null, water: null, start: null, name: null, note: [1], inputs },
    { lives: 1, score: 49990, start: { state: "dead" }, inputs: ".*300" },
    { start: { state: "dead" }, lives: "many", inputs: ".*300" },
    { start: { x: 300.301, y: 100, xsp: -2.5, ysp: 1, gsp: 3, angle: 4, air: true, rolling: 1, jumping: 1 }, inputs },
    { start: { roll_jump: 1, hitbox: "BALL", layer: "b", facing: "left", held: "J", rings: 7, breath: 3 }, inputs },
    { start: { spin_dash: 2, ducking: 1, lock: 9, shoes: 99, invulnerable: 5, underwater: 0, forced_roll: 0 }, inputs },
    { inputs: "" },
  ];
  const text = `\uFEFF${runs.map((run) => JSON.stringify(run)).join("\r\n \r\n")}\r`;
  const page = await web.open(t, browser, web.exportPage(tiled), TINY);
  assert.equal(await sim(page, text), web.loopsmith("sim", tiled, "--script", web.write("all.jsonl", text)));

  for (const [wrong, cause] of [
    ["", /no run/],
    ['{"inputs": "R"}\n{"inputs": "R Q"}', /line 2: inputs: word 2: the buttons are/],
    ["{", /line 1: not valid JSON/],
    ["[]", /expected an object/],
    ["{}", /inputs: expected text/],
    ['{"inputs": "R*10000001"}', /limit/],
    ['{"inputs": "R\\u0000Q"}', /u0000/],
    ['{"inputs": "R", "name": 1}', /name: expected text/],
    ['{"inputs": "R", "rules": "s9"}', /rules: expected one of s1, s2, s3k, modern/],
    ['{"inputs": "R", "character": 1}', /character: expected one of dasher/],
    ['{"inputs": "R", "water": 1e30}', /water: expected a number/],
    ['{"inputs": "R", "start": {"x": "1"}}', /start.x: expected a number/],
    ['{"inputs": "R", "start": {"angle": 1.5}}', /start.angle: expected a whole number from 0 to 255/],
    ['{"inputs": "R", "start": {"air": 2}}', /start.air: expected true/],
    ['{"inputs": "R", "start": {"held": "Q"}}', /start.held: expected buttons/],
  ]) {
    await assert.rejects(sim(page, wrong), cause);
    assert.throws(() => web.loopsmith("sim", tiled, "--script", web.write("wrong.jsonl", wrong)), { status: 1 });
  }
  await assert.rejects(sim(page, text, 1), /stages go from 0 to 0/);
});
