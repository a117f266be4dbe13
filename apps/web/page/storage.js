// Text that outlasts the page. Where the browser keeps none, as in some frames, it lasts for the visit.
import { note } from "./dom.js";

const PREFIX = "loopsmith/";

export class Storage {
  /** @type {Map<string, string>} */
  unkept = new Map();

  /**
   * @param {string} key
   * @returns {string | null}
   */
  recall(key) {
    try {
      return this.unkept.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  keep(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.unkept.delete(key);
    } catch {
      if (this.unkept.size === 0) {
        note("This browser cannot keep times or settings here, so they last until the page is closed.");
      }
      this.unkept.set(key, text);
    }
  }
}
