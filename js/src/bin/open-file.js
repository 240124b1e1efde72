// A file that the C has open. Node cannot seek, duplicate or poll a descriptor, so this stands in.
import { closeSync, fstatSync, readSync, writeSync } from "node:fs";
import { ask, pause } from "./ask.js";
import { systemError } from "./errno.js";

const LARGEST_CALL = 1 << 30;

/**
 * Another program may have made a shared pipe non-blocking.
 * @param {() => number} call
 * @param {number} [tries] after so many it gives 0
 */
function blocking(call, tries = Infinity) {
  for (let tried = 0; tried < tries; tried++) {
    try {
      return call();
    } catch (/** @type {any} */ error) {
      if (error.code !== "EAGAIN") throw error;
      pause(Math.min(0.1 * 2 ** tried, 20));
    }
  }
  return 0;
}

export class OpenFile {
  /** How many of the C's descriptors stand for it. */
  uses = 1;
  /** @type {number | null} null: wherever the system has it */
  #position;
  /** @type {Uint8Array | undefined} what the main thread has read, once that does the reading */
  #ahead;
  #ended = false;
  #unblocked = false;
  #type;
  /** @type {boolean | undefined} */
  #terminal;

  /**
   * @param {number} descriptor Node's
   * @param {boolean} [atStart] whether it was just opened, and not for appending
   */
  constructor(descriptor, atStart) {
    this.descriptor = descriptor;
    this.#type = fstatSync(descriptor);
    this.#position = atStart && this.#type.isFile() ? 0 : null;
  }

  get isFolder() {
    return this.#type.isDirectory();
  }

  get isTerminal() {
    this.#terminal ??= this.#type.isCharacterDevice() && ask("isTerminal", this.descriptor);
    return this.#terminal;
  }

  get mayBlock() {
    return this.#type.isFIFO() || this.#type.isSocket() || this.isTerminal;
  }

  /**
   * Gives false if the time ran out or, unless it is `patient`, a signal was caught first.
   * @param {number} timeout in ms
   * @param {boolean} [patient]
   */
  waitForInput(timeout, patient) {
    if (!this.mayBlock || this.#ended || this.#ahead?.length) return true;
    // The main thread reads more slowly, and a mere glance is not worth that.
    if (timeout === 0 && !this.#ahead) return false;
    // From here on the main thread may hold input, also if this wait gives none.
    this.#ahead = new Uint8Array();
    const chunk = ask("nextChunk", this.descriptor, timeout, patient);
    this.#ahead = chunk ?? this.#ahead;
    this.#ended = chunk?.length === 0;
    return chunk !== undefined;
  }

  /** @param {Uint8Array} buffer */
  #readAhead(buffer) {
    while (!this.waitForInput(Infinity, true));
    const ahead = /** @type {Uint8Array} */ (this.#ahead);
    const size = Math.min(ahead.length, buffer.length);
    buffer.set(ahead.subarray(0, size));
    this.#ahead = ahead.subarray(size);
    return size;
  }

  /**
   * @param {(descriptor: number, bytes: Uint8Array, start: number, size: number, at: number | null) => number} call
   * @param {Uint8Array} bytes
   * @param {number} [at]
   */
  #transfer(call, bytes, at) {
    const most = Math.min(bytes.length, LARGEST_CALL);
    const size = blocking(() => call(this.descriptor, bytes, 0, most, at ?? this.#position));
    if (at === undefined && this.#position !== null) this.#position += size;
    return size;
  }

  /**
   * @param {Uint8Array} buffer
   * @param {number} [at]
   */
  read(buffer, at) {
    // A console of Windows speaks UTF-8 only through Node's streams.
    if (at === undefined && (this.#ahead || this.isTerminal)) return this.#readAhead(buffer);
    try {
      return this.#transfer(readSync, buffer, at);
    } catch (/** @type {any} */ error) {
      // So ends a pipe on Windows.
      if (error.code === "EOF") return 0;
      throw error;
    }
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} [at]
   */
  write(bytes, at) {
    if (this.descriptor <= 2 && this.isTerminal) {
      return ask("writeToTerminal", this.descriptor, new Uint8Array(bytes));
    }
    return this.#transfer(writeSync, bytes, at);
  }

  /**
   * For standard output. It gives 0 if a pipe is full, since a write that blocks cannot be ended.
   * @param {Uint8Array} bytes
   */
  writeUnlessFull(bytes) {
    if (!this.mayBlock || this.isTerminal) return this.write(bytes);
    if (!this.#unblocked) ask("unblockOutput");
    this.#unblocked = true;
    return blocking(() => writeSync(this.descriptor, bytes), 12);
  }

  /** Where an inherited file stands can only be told by how much is left of it. */
  #findPosition() {
    const buffer = Buffer.allocUnsafe(1 << 20);
    let left = 0;
    for (let size = 1; size > 0; left += size) size = this.read(buffer);
    return Math.max(fstatSync(this.descriptor).size - left, 0);
  }

  /**
   * @param {number} offset
   * @param {"start" | "here" | "end"} from
   */
  seek(offset, from) {
    if (!this.#type.isFile()) throw systemError("ESPIPE");
    if (from === "here") this.#position ??= this.#findPosition();
    const bases = { start: 0, here: this.#position ?? 0, end: fstatSync(this.descriptor).size };
    if (bases[from] + offset < 0) throw systemError("EINVAL");
    this.#position = bases[from] + offset;
    return this.#position;
  }

  close() {
    if (--this.uses > 0) return;
    if (this.#ahead) ask("closeInput", this.descriptor);
    else closeSync(this.descriptor);
  }
}
