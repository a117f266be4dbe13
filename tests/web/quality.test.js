// The choice of resolution, for devices that are only numbers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Quality } from "../../apps/web/page/quality.js";

/** Every height that is used in some minutes on a 1080-row screen. `costAt` gives a frame's cost at that size. */
function heights(costAt, minutes, leastGap = 1000 / 60) {
  const quality = new Quality();
  const used = [];
  for (let now = 0; now < minutes * 60000; ) {
    const height = quality.heightFor(1080);
    const cost = costAt(now) * (height / 1080) ** 2;
    const gap = Math.ceil(cost / leastGap) * leastGap;
    quality.note(height, cost, gap);
    now += gap;
    if (used.at(-1) !== height) {
      used.push(height);
    }
  }
  return used;
}

test("a device that keeps up stays sharp, on a display of 30 frames a second too", () => {
  assert.deepEqual(heights(() => 12, 1), [1080]);
  assert.deepEqual(heights(() => 5, 1, 1000 / 30), [1080]);
});

test("a slow device goes down once, to a size that fits in a frame, and never below 240 rows", () => {
  const [, lowered, ...more] = heights(() => 60, 1);
  assert(60 * (lowered / 1080) ** 2 < 1000 / 60 && lowered > 360);
  assert.deepEqual(more, []);
  assert.deepEqual(heights(() => 2000, 1), [1080, 240]);
});

test("a device that was only busy becomes sharp again, and one that keeps changing is not chased", () => {
  assert.equal(heights((now) => (now < 3000 ? 60 : 5), 1).at(-1), 1080);
  assert(heights((now) => (now % 20000 < 5000 ? 60 : 5), 10).length < 8);
});
