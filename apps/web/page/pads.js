// Game pads, which browsers give only when asked.
import { Button, Device } from "./engine.js";

/** @typedef {import("./game.js").Game} Game */

/** In the order of the standard mapping, under the names that the desktop game gives them. */
const NAMES = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "start",
  "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "guide"];
const STICK_THRESHOLD = 0.43;

/** @returns {Gamepad[]} None in a frame that may not use them. */
function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @returns {number}
 */
function leanOf({ axes: [across = 0, down = 0] }) {
  return (
    (across <= -STICK_THRESHOLD ? Button.left : 0) |
    (across >= STICK_THRESHOLD ? Button.right : 0) |
    (down <= -STICK_THRESHOLD ? Button.up : 0) |
    (down >= STICK_THRESHOLD ? Button.down : 0)
  );
}

export class Pads {
  /** @type {Set<string>} */
  held = new Set();

  /** @param {Game} game */
  poll(game) {
    const pads = connectedPads();
    const held = new Set(NAMES.filter((_, i) => pads.some((pad) => pad.buttons[i]?.pressed)));
    for (const name of NAMES) {
      if (held.has(name) && !this.held.has(name)) {
        document.body.classList.remove("touch");
        game.press(Device.pad, name, name);
      } else if (!held.has(name) && this.held.has(name)) {
        game.release(Device.pad, name);
      }
    }
    this.held = held;
    game.lean("stick", pads.reduce((all, pad) => all | leanOf(pad), 0));
  }
}
