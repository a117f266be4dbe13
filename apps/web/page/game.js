// Each display frame: buttons in, the steps that are due, and pixels and sound out.
import { Speaker } from "./audio.js";
import { causeOf, element } from "./dom.js";
import { State } from "./engine.js";
import { Pads } from "./pads.js";
import { showState } from "./tools.js";
import { View } from "./view.js";

/** @typedef {import("./engine.js").Engine} Engine */

/** @param {unknown} error */
export function fail(error) {
  document.body.dataset.state = "failed";
  element("failure").textContent = `The game cannot go on: ${causeOf(error)}.`;
}

export class Game {
  pads = new Pads();
  leaning = { stick: 0, fingers: 0 };
  lastDrawn = 0;
  shownState = -1;
  /** Whether the frames are the game's, and not a benchmark's. */
  driven = true;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.view = new View(engine);
    this.speaker = new Speaker(engine);
    /** A list opens on its title screen, which needs no cover. */
    this.started = engine.is(State.inMenu);
  }

  /** The clock does not run before the player is ready. */
  waitForThePlayer() {
    this.started = false;
  }

  start() {
    this.started = true;
  }

  /**
   * @param {number} device
   * @param {string} name
   * @param {string} symbol
   */
  press(device, name, symbol) {
    // The key that starts the game may move the player, but opens no menu.
    this.engine.must("buttons_press", device, name, this.started ? symbol : "");
    this.start();
  }

  /**
   * @param {number} device
   * @param {string} name
   */
  release(device, name) {
    this.engine.call("buttons_release", device, name);
  }

  /**
   * @param {"stick" | "fingers"} source
   * @param {number} held
   */
  lean(source, held) {
    if (held !== this.leaning[source]) {
      this.leaning[source] = held;
      this.engine.must("buttons_lean", this.leaning.stick | this.leaning.fingers);
      this.started ||= held !== 0;
    }
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  point(across, down) {
    this.engine.must("buttons_point", across, down);
  }

  /** @param {string} symbol */
  shortcut(symbol) {
    this.engine.must("buttons_shortcut", symbol);
  }

  /** @param {boolean} attended */
  attend(attended) {
    if (this.started || attended) {
      this.engine.must("buttons_attend", attended);
    }
    this.leaning = { stick: 0, fingers: 0 };
    this.speaker.setPlaying(!document.hidden);
  }

  /** @param {number} now Milliseconds. */
  play(now) {
    const { engine, view } = this;
    const began = performance.now();
    this.pads.poll(this);
    if (this.started && !document.hidden && !engine.is(State.undressed)) {
      engine.must("player_advance", now / 1000);
    } else {
      engine.call("player_wait", now / 1000);
    }
    this.speaker.fill();
    if (view.wantsDressing()) {
      view.dress(view.wantedHeight()).catch(fail);
    }
    const state = engine.call("player_state") & ~State.changed;
    const dressed = (state & State.undressed) === 0;
    if (dressed && view.draw(this.started && !document.body.classList.contains("touch"))) {
      if (this.started && view.dressing === null && (state & State.inMenu) === 0) {
        view.quality.note(view.height, performance.now() - began, now - this.lastDrawn);
      }
      this.lastDrawn = now;
    }
    this.show(state, !dressed ? "loading" : this.started ? "playing" : "ready");
  }

  /**
   * @param {number} state
   * @param {string} phase
   */
  show(state, phase) {
    if (state !== this.shownState || phase !== document.body.dataset.state) {
      this.shownState = state;
      document.body.dataset.state = phase;
      showState(state);
    }
  }

  run() {
    requestAnimationFrame((now) => {
      try {
        if (document.body.dataset.state !== "failed") {
          if (this.driven) {
            this.play(now);
          }
          this.run();
        }
      } catch (error) {
        fail(error);
      }
    });
  }
}
