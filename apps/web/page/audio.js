// Plays the mixer's samples, a little ahead of time, and has the browser decode the stage's Ogg files.
import { note } from "./dom.js";

/** @typedef {import("./engine.js").Engine} Engine */

const RATE = 48000;
const PIECE = 768;
/** Seconds of sound that are queued: the least, and the most that running dry can raise that to. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.16;

/**
 * @param {Engine} engine
 * @param {number} sound
 * @param {AudioBuffer} decoded
 */
function giveRecording(engine, sound, decoded) {
  const channels = Math.min(decoded.numberOfChannels, 2);
  const address = engine.must("audio_reserve", sound, decoded.sampleRate, channels, decoded.length);
  const samples = new Int16Array(engine.memory.buffer, address, decoded.length * channels);
  for (let side = 0; side < channels; side++) {
    const given = decoded.getChannelData(side);
    for (let i = 0; i < given.length; i++) {
      samples[i * channels + side] = Math.max(-32768, Math.min(32767, given[i] * 32768));
    }
  }
}

/**
 * Gives the module the stage's sounds, unless it has them.
 * @param {Engine} engine
 * @returns {Promise<void>}
 */
export async function loadSounds(engine) {
  const count = engine.call("audio_begin");
  for (let sound = 0; sound < count; sound++) {
    const file = engine.call("audio_ogg", sound);
    try {
      if (file !== 0) {
        giveRecording(engine, sound, await new OfflineAudioContext(2, 1, RATE).decodeAudioData(engine.file(file).buffer));
      }
    } catch {
      note("This browser cannot play some of the stage's sounds.");
    }
  }
  engine.call("audio_finish");
}

export class Speaker {
  /** @type {AudioContext | null} */
  context = null;
  /** Counted in samples, so that the pieces meet exactly. */
  queuedTo = 0;
  lead = LEAST_LEAD;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** Browsers allow sound only once there has been a touch, a click or a key. */
  allow() {
    try {
      this.context ??= new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
    } catch {
      return; // The game goes on without sound.
    }
    this.setPlaying(!document.hidden);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (this.context !== null && playing !== (this.context.state === "running")) {
      (playing ? this.context.resume() : this.context.suspend()).catch(() => {});
    }
  }

  fill() {
    const context = this.context;
    if (context === null || context.state !== "running") {
      return;
    }
    const now = Math.ceil(context.currentTime * RATE);
    if (this.queuedTo <= now) {
      this.lead = Math.min(this.lead + (this.queuedTo === 0 ? 0 : 0.02), MOST_LEAD);
      this.queuedTo = now + PIECE;
    }
    this.lead = Math.max(this.lead - 0.00002, LEAST_LEAD);
    for (; this.queuedTo < now + this.lead * RATE; this.queuedTo += PIECE) {
      const address = this.engine.must("audio_render", PIECE);
      const samples = new Float32Array(this.engine.memory.buffer, address, 2 * PIECE);
      const buffer = context.createBuffer(2, PIECE, RATE);
      buffer.copyToChannel(samples.subarray(0, PIECE), 0);
      buffer.copyToChannel(samples.subarray(PIECE), 1);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.queuedTo / RATE);
    }
  }
}
