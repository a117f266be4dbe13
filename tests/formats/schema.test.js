// An independent validator, given the published schema, agrees with `loopsmith check`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";

import Ajv from "ajv";

const root = new URL("../../", import.meta.url);
const read = (name) => JSON.parse(fs.readFileSync(new URL(name, root), "utf8"));
const validate = new Ajv({ strict: false }).compile(read("data/stage.schema.json"));

test("the bundled stages and the frozen one are valid", () => {
  const bundled = fs.readdirSync(new URL("data/stages", root)).filter((name) => name.endsWith(".stage.json"));
  assert.ok(bundled.length >= 6);
  for (const name of [...bundled.map((each) => `data/stages/${each}`), "tests/formats/v1/every-key.stage.json"]) {
    assert.ok(validate(read(name)), `${name}: ${JSON.stringify(validate.errors)}`);
  }
});

test("the schema and the program refuse the same mistakes", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "schema-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const verdicts = (more) => {
    const stage = { format: "loopsmith-stage", version: 1, size: [900, 700], start: [96, 580], ...more };
    const file = path.join(folder, "one.stage.json");
    fs.writeFileSync(file, JSON.stringify(stage));
    return [validate(JSON.parse(JSON.stringify(stage))), spawnSync(process.env.LOOPSMITH, ["check", file]).status === 0];
  };
  const object = (more) => ({ objects: [{ x: 1, y: 1, ...more }] });
  assert.deepEqual(verdicts(object({ type: "spikes", count: 256, unknown: 1 })), [true, true]);
  for (const mistake of [
    { version: 2 },
    { start: undefined },
    { size: [900] },
    { size: [900, 262145] },
    { rules: "s4" },
    { characters: [] },
    { shapes: [{ solid: "top" }] },
    { shapes: [{ path: "M0 0", layers: "c" }] },
    { tiles: { set: [], a: [[0]] } },
    { tiles: { set: [], core: [[0, 0, 0]] } },
    object({ type: "scattered_ring" }),
    object({ type: "spikes", count: 257 }),
    object({ type: "spring", power: "blue" }),
    object({ type: "switch", targets: "door" }),
  ]) {
    assert.deepEqual(verdicts(mistake), [false, false], JSON.stringify(mistake));
  }
});
