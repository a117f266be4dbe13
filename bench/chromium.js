// Starts the system's Chromium with no window, for the benchmarks and the tests.
import fs from "node:fs";
import path from "node:path";

import { chromium } from "playwright-core";

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const places = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find((file) => fs.existsSync(file));
  if (executablePath === undefined) {
    throw new Error("Chromium is not on PATH; CHROMIUM may name it");
  }
  // In the C locale it cannot open a file whose path is not ASCII.
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return chromium.launch({ executablePath, env, args: ["--disable-gpu", "--disable-quic"] });
}
