// The WebAssembly module, with its player. apps/web/module/player.h describes each call.

/** The bits of `player_state`. */
export const State = { inMenu: 1, finished: 2, muted: 4, hasBest: 8, undressed: 16, changed: 32, pausable: 64 };
export const Device = { keyboard: 0, pad: 1 };
export const Button = { up: 1, down: 2, left: 4, right: 8, jump: 16 };
export const FileKind = { svg: 1, png: 2 };
const BAD_FILE = 8;

/**
 * @typedef {object} Host What the module asks of the page.
 * @property {(key: string) => string | null} recall
 * @property {(key: string, text: string) => void} keep
 * @property {(engine: Engine, text: string) => void} readScript Throws if the script is wrong.
 */

/**
 * @param {string} base64 Of zlib data.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Engine {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.calls._initialize();
    this.player = this.calls.player_create();
  }

  /**
   * @param {string} module
   * @param {string} contents
   * @param {Host} host
   * @returns {Promise<Engine>}
   */
  static async load(module, contents, host) {
    const [code, parcel] = await Promise.all([unpack(module), unpack(contents)]);
    const imports = {
      /** @type {(key: number) => number} */
      host_recall: (key) => {
        const text = host.recall(engine.text(key));
        return text === null ? 0 : engine.copyIn(text);
      },
      /** @type {(key: number, text: number) => void} */
      host_keep: (key, text) => host.keep(engine.text(key), engine.text(text)),
      /** @type {(text: number) => boolean} */
      host_read_script: (text) => {
        try {
          host.readScript(engine, engine.text(text));
          return true;
        } catch {
          return false;
        }
      },
    };
    // The C library's printf brings these in, though the module has no files.
    const noFiles = { fd_close: () => BAD_FILE, fd_seek: () => BAD_FILE, fd_write: () => BAD_FILE };
    const { instance } = await WebAssembly.instantiate(code, { host: imports, wasi_snapshot_preview1: noFiles });
    const engine = new Engine(instance.exports);
    engine.must("player_open", engine.copyIn(parcel), parcel.length);
    return engine;
  }

  /**
   * A view, which lasts only until the memory next grows.
   * @param {number} address
   * @param {number} [size]
   * @returns {Uint8Array<ArrayBuffer>}
   */
  bytes(address, size) {
    return new Uint8Array(this.memory.buffer, address >>> 0, size);
  }

  /**
   * @param {number} address
   * @returns {string}
   */
  text(address) {
    const rest = this.bytes(address);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * @param {string | Uint8Array | Uint8ClampedArray} given
   * @returns {number} The address of a copy, which the module is to free.
   */
  copyIn(given) {
    const bytes = typeof given === "string" ? new TextEncoder().encode(`${given}\0`) : given;
    const address = this.calls.page_reserve(bytes.length);
    if (address === 0) {
      throw new Error("out of memory");
    }
    this.bytes(address).set(bytes);
    return address;
  }

  /**
   * Calls one of the player's functions. Text and bytes are lent to it as pointers.
   * @param {string} name
   * @param {...(number | boolean | string | Uint8ClampedArray)} given
   * @returns {number}
   */
  call(name, ...given) {
    /** @type {number[]} */
    const lent = [];
    const numbers = given.map((value) =>
      typeof value === "number" || typeof value === "boolean" ? Number(value) : lent[lent.push(this.copyIn(value)) - 1],
    );
    const result = this.calls[name](this.player, ...numbers);
    lent.forEach((address) => this.calls.page_release(address));
    return result;
  }

  /**
   * The same, but it throws the module's error if the result is false or NULL.
   * @param {string} name
   * @param {...(number | boolean | string)} given
   * @returns {number}
   */
  must(name, ...given) {
    const result = this.call(name, ...given);
    if (result === 0) {
      throw new Error(this.text(this.call("player_error")));
    }
    return result >>> 0;
  }

  /**
   * @param {number} bit One of `State`.
   * @returns {boolean}
   */
  is(bit) {
    return (this.call("player_state") & bit) !== 0;
  }

  /**
   * @param {number} file
   * @returns {Uint8Array<ArrayBuffer>} A copy.
   */
  file(file) {
    return this.bytes(this.call("file_bytes", file), this.call("file_size", file)).slice();
  }
}
