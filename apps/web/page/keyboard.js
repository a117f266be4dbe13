// Keys, by their place on a US keyboard, under the names that the desktop game gives them.
import { Device } from "./engine.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Record<string, string>} */
const NAMES = {
  Enter: "Return",
  NumpadEnter: "Return",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/**
 * @param {string} code
 * @returns {string}
 */
function nameOf(code) {
  return (
    NAMES[code] ??
    code
      .replace(/^(Key|Digit|Arrow)/, "")
      .replace(/^Numpad/, "Keypad ")
      .replace(/^(.+)(Left|Right)$/, "$2 $1")
  );
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isTheBrowsers(event) {
  const onAButton = event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(event.code);
  return event.ctrlKey || event.metaKey || event.altKey || onAButton || /^(Tab|F(?!3$)\d+|)$/.test(event.code);
}

/** @param {Game} game */
export function listenToKeys(game) {
  /** A key that went down while the page was loading, or away, is first heard of when it repeats. */
  const heard = new Set();
  addEventListener("keydown", (event) => {
    if (isTheBrowsers(event)) {
      return;
    }
    event.preventDefault();
    const name = nameOf(event.code);
    const symbol = event.key.length === 1 ? event.key.toUpperCase() : name;
    if (!event.repeat || !heard.has(name) || symbol === "N") {
      heard.add(name);
      document.body.classList.remove("touch");
      game.press(Device.keyboard, name, symbol);
    }
  });
  addEventListener("blur", () => heard.clear());
  addEventListener("keyup", (event) => game.release(Device.keyboard, nameOf(event.code)));
}
