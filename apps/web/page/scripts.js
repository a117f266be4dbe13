// Gives a script's JSON to the module, value by value, which checks it.
import { causeOf } from "./dom.js";

/** @typedef {import("./engine.js").Engine} Engine */

/** As the module's value_kind numbers them, after null. */
const KINDS = ["boolean", "number", "string"];
export const STAGE_THAT_IS_ON = -1;

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {Engine} engine
 * @param {Record<string, unknown>} members
 * @param {boolean} inStart
 */
function setMembers(engine, members, inStart) {
  for (const [key, value] of Object.entries(members)) {
    const kind = value === null ? 0 : KINDS.indexOf(typeof value) + 1 || KINDS.length + 1;
    const number = typeof value === "number" || typeof value === "boolean" ? Number(value) : 0;
    try {
      engine.must("script_set", inStart, key, kind, number, typeof value === "string" ? value : "");
    } catch (error) {
      throw new Error(`${inStart ? "start." : ""}${key}: ${causeOf(error)}`, { cause: error });
    }
  }
}

/**
 * @param {Engine} engine
 * @param {string} line
 * @param {number} number
 */
function addRun(engine, line, number) {
  /** @type {unknown} */
  const run = JSON.parse(line, (key, value) => {
    if (key.includes("\0") || (typeof value === "string" && value.includes("\0"))) {
      throw new Error("text may not hold \\u0000");
    }
    return value;
  });
  if (!isObject(run)) {
    throw new Error("expected an object in { }");
  }
  const name = run.name ?? String(number);
  const start = run.start ?? {};
  if (typeof name !== "string") {
    throw new Error("name: expected text in quotes");
  }
  if (!isObject(start)) {
    throw new Error("start: expected an object in { }");
  }
  engine.must("script_add_run", name);
  setMembers(engine, { inputs: null, ...run }, false);
  setMembers(engine, start, true);
}

/**
 * Makes this the module's script. Throws an error that names the line and the cause.
 * @param {Engine} engine
 * @param {string} text
 * @param {number} stage
 */
export function readScript(engine, text, stage) {
  engine.must("script_begin", stage);
  let count = 0;
  for (const [index, line] of text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/).entries()) {
    try {
      if (/[^ \t]/.test(line)) {
        addRun(engine, line, ++count);
      }
    } catch (error) {
      const kind = error instanceof SyntaxError ? "not valid JSON: " : "";
      throw new Error(`line ${index + 1}: ${kind}${causeOf(error)}`, { cause: error });
    }
  }
  if (count === 0) {
    throw new Error('the script has no run; a line such as {"inputs": "R*60"} is one');
  }
}
