// The cross and the jump button on a touch screen, and clicks and taps on the view.
import { element } from "./dom.js";
import { Button } from "./engine.js";

/** @typedef {import("./game.js").Game} Game */

/** Of the cross's width. */
const DEAD_MIDDLE = 0.08;

/**
 * Left and right have the widest sectors, so that a wandering thumb does not roll or look up by mistake.
 * @param {PointerEvent} event
 * @returns {number}
 */
function steeringAt(event) {
  const cross = element("cross").getBoundingClientRect();
  const across = event.clientX - (cross.left + cross.width / 2);
  const down = event.clientY - (cross.top + cross.height / 2);
  if (Math.hypot(across, down) < cross.width * DEAD_MIDDLE) {
    return 0;
  }
  const steepness = Math.abs(down / across);
  const sideways = across < 0 ? Button.left : Button.right;
  const upright = down < 0 ? Button.up : Button.down;
  return (steepness < 1.5 ? sideways : 0) | (steepness > 0.9 ? upright : 0);
}

/** @param {Game} game */
export function listenToPointers(game) {
  /** @type {Map<number, number>} */
  const fingers = new Map();
  const shown = [...element("cross").children, element("jump")];
  const update = () => {
    const held = [...fingers.values()].reduce((all, each) => all | each, 0);
    shown.forEach((button, bit) => button.classList.toggle("held", (held & (1 << bit)) !== 0));
    game.lean("fingers", held);
  };
  /** @type {[string, (event: PointerEvent) => number][]} */
  const zones = [["steering", steeringAt], ["jumping", () => Button.jump]];
  for (const [id, buttonsAt] of zones) {
    const zone = element(id);
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.type === "pointerdown" || fingers.has(event.pointerId)) {
        fingers.set(event.pointerId, buttonsAt(event));
        update();
      }
    };
    zone.addEventListener("pointerdown", follow);
    zone.addEventListener("pointermove", follow);
    // Or a quick second touch zooms, and a long one opens a menu.
    zone.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    zone.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => fingers.delete(event.pointerId) && update());
  }

  const view = element("view");
  view.addEventListener("pointerdown", (event) => {
    const box = view.getBoundingClientRect();
    if (event.button === 0) {
      game.point((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
    }
  });
  element("cover").addEventListener("pointerdown", () => game.start());
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && document.body.classList.add("touch"));
}
