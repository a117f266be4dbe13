// Times the page's own step and frame, for the benchmarks.
import { readScript, STAGE_THAT_IS_ON } from "./scripts.js";

/** @typedef {import("./game.js").Game} Game */

const ROUNDS = 7;
/** In a round, since browsers blunt their clocks. */
const REPEATS = 10;

/**
 * Plays a script's first run in place of the game, which is then over until the page is loaded again.
 * @param {Game} game
 * @param {string} text
 * @param {number} height Of a 16:9 view.
 * @param {number} count Of frames.
 * @returns {Promise<{steps: number[], frames: number[]}>} Milliseconds for a step in each round, and for each frame.
 */
export async function measure(game, text, height, count) {
  const { engine, view } = game;
  game.driven = false;
  await view.dressing;
  view.box = { width: 16, height: 9 };
  await view.dress(height);
  readScript(engine, text, STAGE_THAT_IS_ON);
  const steps = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    let taken = 0;
    for (let i = 0; i < REPEATS; i++) {
      taken += engine.must("runs_step_through");
    }
    return (performance.now() - began) / taken;
  });
  engine.must("runs_replay");
  const frames = Array.from({ length: count }, (_, frame) => {
    engine.call("player_wait", frame / 60);
    engine.must("player_advance", frame / 60);
    const began = performance.now();
    view.draw(false);
    return performance.now() - began;
  });
  return { steps, frames };
}
