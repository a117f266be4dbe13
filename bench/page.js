// Times a page in headless Chromium for bench/page.c, which reads what this prints.
// Usage: node page.js PAGE SCRIPT HEIGHT FRAMES
import fs from "node:fs";
import { pathToFileURL } from "node:url";

import { launch } from "./chromium.js";

const [file, script, height, frames] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const opened = performance.now();
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector("body[data-state=ready]", { timeout: 120000 });
  const loading = performance.now() - opened;
  const given = JSON.stringify([fs.readFileSync(script, "utf8"), Number(height), Number(frames)]);
  /** @type {{steps: number[], frames: number[]}} */
  const times = await page.evaluate(`loopsmith.measure(...${given})`);
  /** @type {Record<string, string>} */
  const state = await page.evaluate("loopsmith.state()");
  console.log(JSON.stringify({ ...times, loading, row: Object.values(state).join(",") }));
} finally {
  await browser.close();
}
