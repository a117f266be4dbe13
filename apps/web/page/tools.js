// The toolbar: the menu, sound, full screen, and runs saved as files and raced from them.
import { causeOf, element, note } from "./dom.js";
import { State } from "./engine.js";
import { readScript, STAGE_THAT_IS_ON } from "./scripts.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {import("./game.js").Game} Game */

const LARGEST_SCRIPT = 16 * 1024 * 1024;
const IDLE_MILLISECONDS = 2000;

/**
 * @param {Engine} engine
 * @param {"this" | "best"} which
 */
function saveRun(engine, which) {
  const script = engine.text(engine.must(`runs_${which}`));
  if (script === "") {
    note("There is no run to save yet.");
    return;
  }
  const words = engine.text(engine.call("runs_stage_name")).toLowerCase().match(/[a-z0-9]+/g) ?? ["stage"];
  const link = document.createElement("a");
  link.download = `${words.join("-").slice(0, 60)}${which === "best" ? "-best" : ""}.run.jsonl`;
  link.href = URL.createObjectURL(new Blob([script], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  if (file.size > LARGEST_SCRIPT) {
    throw new Error("it is past a script's limit of 16 MB");
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {Game} game
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function race(game, file) {
  if (file === undefined) {
    return;
  }
  try {
    readScript(game.engine, await textOf(file), STAGE_THAT_IS_ON);
    const time = game.engine.text(game.engine.must("runs_race"));
    game.waitForThePlayer();
    note(time === "" ? `Racing ${file.name}, which does not reach this stage's goal.` : `Racing ${file.name}: ${time} to beat.`);
  } catch (error) {
    note(`${file.name} cannot be raced: ${causeOf(error)}`);
  }
}

/** @param {Game} game */
function listenForDrops(game) {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    race(game, event.dataTransfer?.files[0]);
  });
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => note("The browser does not allow full screen here."));
}

function fadeWhenIdle() {
  let timer = 0;
  const wake = () => {
    document.body.classList.remove("idle");
    clearTimeout(timer);
    timer = window.setTimeout(() => document.body.classList.add("idle"), IDLE_MILLISECONDS);
  };
  addEventListener("pointermove", wake);
  wake();
}

/** @param {Game} game */
export function listenToTools(game) {
  const chooser = /** @type {HTMLInputElement} */ (element("file"));
  const tools = {
    pause: () => game.shortcut("P"),
    mute: () => game.shortcut("M"),
    full: toggleFullScreen,
    save: () => saveRun(game.engine, "this"),
    best: () => saveRun(game.engine, "best"),
    race: () => chooser.click(),
  };
  for (const [id, use] of Object.entries(tools)) {
    element(id).addEventListener("click", () => {
      element(id).blur(); // Or Space would press it again, and not jump.
      use();
    });
  }
  chooser.addEventListener("change", async () => {
    await race(game, chooser.files?.[0]);
    chooser.value = "";
  });
  element("full").hidden = !document.fullscreenEnabled;
  listenForDrops(game);
  fadeWhenIdle();
}

/** @param {number} state From `player_state`. */
export function showState(state) {
  document.body.classList.toggle("menu", (state & State.inMenu) !== 0);
  document.body.classList.toggle("finished", (state & State.finished) !== 0);
  document.body.classList.toggle("muted", (state & State.muted) !== 0);
  element("best").hidden = (state & State.hasBest) === 0;
  element("pause").hidden = (state & State.pausable) === 0;
}
