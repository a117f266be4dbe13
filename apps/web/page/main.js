// Starts the game, and offers `window.loopsmith` to other scripts. docs/sharing.md describes that.
import { element } from "./dom.js";
import { Engine } from "./engine.js";
import { fail, Game } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { measure } from "./measure.js";
import { readScript, STAGE_THAT_IS_ON } from "./scripts.js";
import { Storage } from "./storage.js";
import { listenToTools } from "./tools.js";
import { listenToPointers } from "./touch.js";

/** @returns {Promise<Engine>} */
async function loadEngine() {
  const storage = new Storage();
  const texts = ["module", "contents"].map((id) => element(id).textContent ?? "");
  element("contents").remove(); // It may be large, and is not needed again.
  try {
    return await Engine.load(texts[0], texts[1], {
      recall: (key) => storage.recall(key),
      keep: (key, text) => storage.keep(key, text),
      readScript: (engine, text) => readScript(engine, text, STAGE_THAT_IS_ON),
    });
  } catch (error) {
    if (error instanceof ReferenceError || error instanceof WebAssembly.CompileError) {
      throw new Error("this browser is too old; it needs Chrome 91, Firefox 113, Safari 16.4 or later", { cause: error });
    }
    throw error instanceof TypeError || error instanceof DOMException ? new Error("this page is damaged", { cause: error }) : error;
  }
}

/** @returns {Promise<Game>} */
async function startGame() {
  const game = new Game(await loadEngine());
  listenToKeys(game);
  listenToPointers(game);
  listenToTools(game);
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(type, () => game.speaker.allow(), { capture: true });
  }
  document.addEventListener("visibilitychange", () => game.attend(!document.hidden));
  addEventListener("blur", () => game.attend(false));
  addEventListener("focus", () => game.attend(true));
  addEventListener("gamepaddisconnected", () => game.attend(false));
  game.run();
  return game;
}

document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
const starting = startGame();
starting.catch(fail);

Object.assign(window, {
  loopsmith: {
    /** @type {(text: string, stage?: number) => Promise<string>} */
    async sim(text, stage = 0) {
      const { engine } = await starting;
      readScript(engine, text, stage);
      return engine.text(engine.must("runs_trace"));
    },
    /** @type {() => Promise<string>} */
    async run() {
      const { engine } = await starting;
      return engine.text(engine.must("runs_this"));
    },
    /** @type {() => Promise<Record<string, string>>} */
    async state() {
      const { engine } = await starting;
      const [names, values] = engine.text(engine.must("runs_state")).split("\n").map((line) => line.split(","));
      return Object.fromEntries(names.map((name, i) => [name, values[i]]));
    },
    /** @type {(text: string, height: number, frames: number) => ReturnType<typeof measure>} */
    measure: async (text, height, frames) => measure(await starting, text, height, frames),
  },
});
