// The C's open files. Node cannot seek or poll, so this emulates both.
import fs, { closeSync, fstatSync, fsyncSync, openSync, readSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { callMain, pause, systemError } from "./rpc.js";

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

/** Windows has no such signal, and ends with the status that a shell gives for it elsewhere. */
const SIGPIPE = constants.signals.SIGPIPE ?? 13;
let survivesClosedPipes = false;

/** @param {boolean} on */
export function catchSignals(on) {
  survivesClosedPipes = on;
  callMain("catchSignals", on);
}

/**
 * Node ignores SIGPIPE, so a write to a closed pipe has to end the process itself.
 * @param {() => number} write
 */
function writing(write) {
  try {
    return write();
  } catch (/** @type {any} */ error) {
    if (error.code !== "EPIPE" && error.code !== "EOF") throw error;
    if (!survivesClosedPipes) callMain("endBySignal", SIGPIPE);
    throw systemError("EPIPE");
  }
}

class OpenFile {
  /** @type {number | null} null: the system keeps the position */
  #position;
  /** @type {Uint8Array | undefined} unused input, once the main thread does the reading */
  #ahead;
  #ended = false;
  #unblocked = false;
  #type;
  /** @type {boolean | undefined} */
  #terminal;

  /**
   * @param {number} descriptor
   * @param {boolean} [atStart] whether it was just opened, and not for appending
   */
  constructor(descriptor, atStart) {
    this.descriptor = descriptor;
    this.#type = fstatSync(descriptor);
    this.#position = atStart && this.#type.isFile() ? 0 : null;
  }

  get isTerminal() {
    this.#terminal ??= this.#type.isCharacterDevice() && callMain("isTerminal", this.descriptor);
    return this.#terminal;
  }

  get mayBlock() {
    return this.#type.isFIFO() || this.#type.isSocket() || this.isTerminal;
  }

  /** @param {number} timeout in ms, after which it gives false */
  waitForInput(timeout) {
    if (!this.mayBlock || this.#ended || this.#ahead?.length) return true;
    // The main thread reads more slowly, so a poll with no timeout does not hand over to it.
    if (timeout === 0 && !this.#ahead) return false;
    // From here on the main thread may hold input, also if this wait gives none.
    this.#ahead = new Uint8Array();
    const chunk = callMain("nextChunk", this.descriptor, timeout);
    this.#ahead = chunk ?? this.#ahead;
    this.#ended = chunk?.length === 0;
    return chunk !== undefined;
  }

  /** @param {Uint8Array} buffer */
  #readAhead(buffer) {
    while (!this.waitForInput(60_000));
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
      // Windows reports the end of a pipe as an error.
      if (error.code === "EOF") return 0;
      throw error;
    }
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.descriptor <= 2 && this.isTerminal) {
      return writing(() => callMain("writeToTerminal", this.descriptor, new Uint8Array(bytes)));
    }
    return writing(() => this.#transfer(writeSync, bytes));
  }

  /**
   * For standard output. It gives 0 if a pipe is full, since a write that blocks cannot be ended.
   * @param {Uint8Array} bytes
   */
  writeUnlessFull(bytes) {
    if (!this.mayBlock || this.isTerminal) return this.write(bytes);
    if (!this.#unblocked) callMain("unblockOutput");
    this.#unblocked = true;
    return writing(() => blocking(() => writeSync(this.descriptor, bytes), 12));
  }

  /** Node has no lseek, so the offset of an inherited file is found by reading to its end. */
  #findPosition() {
    const buffer = Buffer.allocUnsafe(1 << 20);
    let left = 0;
    for (let size = 1; size > 0; left += size) size = this.read(buffer);
    return Math.max(fstatSync(this.descriptor).size - left, 0);
  }

  /**
   * @param {number} offset
   * @param {boolean} fromHere otherwise from the start
   */
  seek(offset, fromHere) {
    if (!this.#type.isFile()) throw systemError("ESPIPE");
    this.#position = offset + (fromHere ? (this.#position ?? this.#findPosition()) : 0);
    return this.#position;
  }

  sync() {
    // Windows cannot sync a folder.
    if (!this.#type.isDirectory() || process.platform !== "win32") fsyncSync(this.descriptor);
  }

  close() {
    files.delete(this.descriptor);
    if (this.#ahead) callMain("closeInput", this.descriptor);
    else closeSync(this.descriptor);
  }
}

const files = new Map([0, 1, 2].map((descriptor) => [descriptor, new OpenFile(descriptor)]));

/** @param {number} descriptor */
export function fileOf(descriptor) {
  const file = files.get(descriptor);
  if (!file) throw systemError("EBADF");
  return file;
}

/**
 * @param {string} path
 * @param {string[]} flags names of `fs.constants`
 * @param {number} mode
 */
export function openFile(path, flags, mode) {
  /** @type {Record<string, number | undefined>} Windows lacks some, and needs none of those */
  const known = fs.constants;
  const bits = flags.reduce((all, flag) => all | (known[flag] ?? 0), 0);
  const descriptor = openSync(path, bits, mode);
  files.set(descriptor, new OpenFile(descriptor, !flags.includes("O_APPEND")));
  return descriptor;
}
