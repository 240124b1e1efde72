"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// js/src/bin/worker.js
var import_node_fs3 = require("node:fs");
var import_node_path = require("node:path");
var import_node_worker_threads2 = require("node:worker_threads");

// js/src/bin/imports.js
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_os2 = require("node:os");

// js/src/bin/constants.js
var ANSWERED = 0;
var SIGNAL = 1;
var DECODINGS = { decoded: 0, more: 1, cutShort: 2, damaged: 3 };
var TURNS = { taken: 0, waiting: 1, holderLives: 2 };

// js/src/bin/memory.js
var command;
function useMemoryOf(exports2) {
  command = exports2;
}
var bytesAt = (address, size) => Buffer.from(command.memory.buffer, address >>> 0, size && size >>> 0);
function textAt(address) {
  const rest = bytesAt(address);
  return rest.toString("utf8", 0, rest.indexOf(0));
}
function allocate(bytes) {
  const address = command.malloc(bytes.length);
  if (address === 0) throw new Error("out of memory");
  bytesAt(address, bytes.length).set(bytes);
  return address;
}
var allocateText = (text) => allocate(Buffer.from(`${text}\0`));

// js/src/bin/rpc.js
var import_node_worker_threads = require("node:worker_threads");
var { cells, port } = import_node_worker_threads.workerData;
function callMain(name, ...args) {
  Atomics.store(cells, ANSWERED, 0);
  port.postMessage([name, ...args]);
  while (Atomics.load(cells, ANSWERED) === 0) Atomics.wait(cells, ANSWERED, 0);
  const { value, code } = (
    /** @type {{ message: any }} */
    (0, import_node_worker_threads.receiveMessageOnPort)(port).message
  );
  if (code) throw systemError(code);
  return value;
}
function pause(milliseconds) {
  Atomics.wait(cells, ANSWERED, Atomics.load(cells, ANSWERED), milliseconds);
}
var NUMBERS = {
  EACCES: 2,
  EAGAIN: 6,
  EBADF: 8,
  EBUSY: 10,
  ECONNRESET: 15,
  EDQUOT: 19,
  EEXIST: 20,
  EFBIG: 22,
  EINTR: 27,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENFILE: 41,
  ENODEV: 43,
  ENOENT: 44,
  ENOMEM: 48,
  ENOSPC: 51,
  ENOSYS: 52,
  ENOTDIR: 54,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
  ESPIPE: 70,
  ETXTBSY: 74,
  EXDEV: 75
};
var systemError = (code) => Object.assign(new Error(code), { code, syscall: "isobloom" });
function withErrno(calls, failed) {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (...args) => {
      try {
        return call(...args) ?? 0;
      } catch (error) {
        if (!error.syscall) throw error;
        return failed(NUMBERS[error.code] ?? NUMBERS.EIO);
      }
    }
  ]);
  return Object.fromEntries(entries);
}

// js/src/bin/decoders.js
var SLICE_BYTES = 1 << 15;
function buffered(decode) {
  let held = { output: new Uint8Array(), result: "decoded" };
  return (address) => {
    const struct = bytesAt(address, 20);
    const fields = new Uint32Array(struct.buffer, struct.byteOffset, 4);
    const [input, inputSize, output, room] = fields;
    let taken = 0;
    if (held.output.length === 0) {
      taken = Math.min(inputSize, SLICE_BYTES);
      const isLast = struct[fields.byteLength] === 1 && taken === inputSize;
      held = decode(new Uint8Array(bytesAt(input, taken)), isLast);
    }
    const given = Math.min(held.output.length, room);
    bytesAt(output, given).set(held.output.subarray(0, given));
    held.output = held.output.subarray(given);
    fields.set([input + taken, inputSize - taken, output + given, room - given]);
    const hasMore = held.output.length > 0 || held.result === "decoded" && taken < inputSize;
    return hasMore ? DECODINGS.more : DECODINGS[held.result];
  };
}
var STREAM = { stream: true };
var MISREAD = ["big5-hkscs", "windows-949", "ks_c_5601-1987"];
function converterFrom(encoding) {
  if (MISREAD.includes(encoding.trim().toLowerCase())) throw new RangeError(encoding);
  const options = { fatal: true, ignoreBOM: true };
  const decoder = new TextDecoder(encoding, options);
  const follower = new TextDecoder(encoding, options);
  return (input, isLast) => {
    let text = "";
    try {
      text = decoder.decode(input, STREAM);
      follower.decode(input, STREAM);
    } catch {
      try {
        for (const byte of input) text += follower.decode(Uint8Array.of(byte), STREAM);
      } catch {
      }
      return { output: Buffer.from(text), result: "damaged" };
    }
    try {
      return { output: Buffer.from(isLast ? text + decoder.decode() : text), result: "decoded" };
    } catch {
      return { output: Buffer.from(text), result: "cutShort" };
    }
  };
}
var started = {};
var decoderCalls = {
  os_start_inflating() {
    callMain("startInflating");
    started.gzip = buffered((input, isLast) => callMain("inflate", input, isLast));
    return true;
  },
  os_inflate: (buffers) => started.gzip(buffers),
  os_start_converting(encoding) {
    try {
      started.converter = buffered(converterFrom(textAt(encoding)));
      return true;
    } catch {
      return false;
    }
  },
  os_convert: (buffers) => started.converter(buffers)
};

// js/src/bin/files.js
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_os = require("node:os");
var LARGEST_CALL = 1 << 30;
function blocking(call, tries = Infinity) {
  for (let tried = 0; tried < tries; tried++) {
    try {
      return call();
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      pause(Math.min(0.1 * 2 ** tried, 20));
    }
  }
  return 0;
}
var SIGPIPE = import_node_os.constants.signals.SIGPIPE ?? 13;
var survivesClosedPipes = false;
function catchSignals(on) {
  survivesClosedPipes = on;
  callMain("catchSignals", on);
}
function writing(write2) {
  try {
    return write2();
  } catch (error) {
    if (error.code !== "EPIPE" && error.code !== "EOF") throw error;
    if (!survivesClosedPipes) callMain("endBySignal", SIGPIPE);
    throw systemError("EPIPE");
  }
}
var OpenFile = class {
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
    this.#type = (0, import_node_fs.fstatSync)(descriptor);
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
    if (timeout === 0 && !this.#ahead) return false;
    this.#ahead = new Uint8Array();
    const chunk = callMain("nextChunk", this.descriptor, timeout);
    this.#ahead = chunk ?? this.#ahead;
    this.#ended = chunk?.length === 0;
    return chunk !== void 0;
  }
  /** @param {Uint8Array} buffer */
  #readAhead(buffer) {
    while (!this.waitForInput(6e4)) ;
    const ahead = (
      /** @type {Uint8Array} */
      this.#ahead
    );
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
    if (at === void 0 && this.#position !== null) this.#position += size;
    return size;
  }
  /**
   * @param {Uint8Array} buffer
   * @param {number} [at]
   */
  read(buffer, at) {
    if (at === void 0 && (this.#ahead || this.isTerminal)) return this.#readAhead(buffer);
    try {
      return this.#transfer(import_node_fs.readSync, buffer, at);
    } catch (error) {
      if (error.code === "EOF") return 0;
      throw error;
    }
  }
  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.descriptor <= 2 && this.isTerminal) {
      return writing(() => callMain("writeToTerminal", this.descriptor, new Uint8Array(bytes)));
    }
    return writing(() => this.#transfer(import_node_fs.writeSync, bytes));
  }
  /**
   * For standard output. It gives 0 if a pipe is full, since a write that blocks cannot be ended.
   * @param {Uint8Array} bytes
   */
  writeUnlessFull(bytes) {
    if (!this.mayBlock || this.isTerminal) return this.write(bytes);
    if (!this.#unblocked) callMain("unblockOutput");
    this.#unblocked = true;
    return writing(() => blocking(() => (0, import_node_fs.writeSync)(this.descriptor, bytes), 12));
  }
  /** Node has no lseek, so the offset of an inherited file is found by reading to its end. */
  #findPosition() {
    const buffer = Buffer.allocUnsafe(1 << 20);
    let left = 0;
    for (let size = 1; size > 0; left += size) size = this.read(buffer);
    return Math.max((0, import_node_fs.fstatSync)(this.descriptor).size - left, 0);
  }
  /**
   * @param {number} offset
   * @param {boolean} fromHere otherwise from the start
   */
  seek(offset, fromHere) {
    if (!this.#type.isFile()) throw systemError("ESPIPE");
    this.#position = offset + (fromHere ? this.#position ?? this.#findPosition() : 0);
    return this.#position;
  }
  sync() {
    if (!this.#type.isDirectory() || process.platform !== "win32") (0, import_node_fs.fsyncSync)(this.descriptor);
  }
  close() {
    files.delete(this.descriptor);
    if (this.#ahead) callMain("closeInput", this.descriptor);
    else (0, import_node_fs.closeSync)(this.descriptor);
  }
};
var files = new Map([0, 1, 2].map((descriptor) => [descriptor, new OpenFile(descriptor)]));
function fileOf(descriptor) {
  const file = files.get(descriptor);
  if (!file) throw systemError("EBADF");
  return file;
}
function openFile(path, flags, mode) {
  const known = import_node_fs.default.constants;
  const bits = flags.reduce((all, flag) => all | (known[flag] ?? 0), 0);
  const descriptor = (0, import_node_fs.openSync)(path, bits, mode);
  files.set(descriptor, new OpenFile(descriptor, !flags.includes("O_APPEND")));
  return descriptor;
}

// js/src/bin/imports.js
var PATH_MAX = 4096;
var bigint = true;
function giveStatus({ dev, ino, mode, uid, gid, size, mtimeNs }, address) {
  const fields = BigUint64Array.of(dev, ino, mode, uid, gid, size, mtimeNs);
  bytesAt(address, fields.byteLength).set(new Uint8Array(fields.buffer));
}
var unsigned = (id) => id === -1 ? id : id >>> 0;
var nodeCalls = {
  emscripten_notify_memory_growth() {
  },
  on_windows: () => process.platform === "win32",
  // Node has taken descriptors 0 to 2 and ignores SIGXFSZ, and every write looks for a closed pipe.
  os_start() {
  },
  os_processors: () => 1,
  os_catch_signals: (on) => catchSignals(Boolean(on)),
  os_caught_signal: () => Atomics.load(cells, SIGNAL),
  os_end_by_signal: (number) => callMain("endBySignal", number),
  os_poll_input: (descriptor, timeout) => fileOf(descriptor).waitForInput(timeout),
  os_write_output: (address, size) => fileOf(1).writeUnlessFull(bytesAt(address, size)),
  os_temporary_folder: () => allocateText((0, import_node_os2.tmpdir)()),
  ...decoderCalls,
  // The main thread keeps the command's one lock, so an ibf_lock is only the name of its file.
  ibf_lock_create: (target) => target,
  ibf_lock_try(target, address) {
    const { turn, token } = callMain("tryLock", textAt(target));
    const room = bytesAt(address, PATH_MAX).fill(0);
    room.write(token, 0, PATH_MAX - 1);
    return TURNS[turn];
  },
  ibf_lock_free: (lock) => lock && callMain("unlock"),
  node_open: (path, flags, mode) => openFile(textAt(path), textAt(flags).split(" "), mode),
  node_stat: (path, address) => giveStatus(import_node_fs2.default.statSync(textAt(path), { bigint }), address),
  node_lstat: (path, address) => giveStatus(import_node_fs2.default.lstatSync(textAt(path), { bigint }), address),
  node_fstat(descriptor, address) {
    const status = import_node_fs2.default.fstatSync(descriptor, { bigint });
    status.ino ||= BigInt(descriptor + 1);
    giveStatus(status, address);
  },
  node_access: (path, mode) => import_node_fs2.default.accessSync(textAt(path), mode),
  node_fchmod: import_node_fs2.default.fchmodSync,
  node_fchown: (descriptor, owner, group) => import_node_fs2.default.fchownSync(descriptor, unsigned(owner), unsigned(group)),
  node_isatty: (descriptor) => descriptor >= 0 && fileOf(descriptor).isTerminal,
  node_readlink: (path, buffer, capacity) => import_node_fs2.default.readlinkSync(textAt(path), "buffer").copy(bytesAt(buffer, capacity)),
  node_rename: (from, to) => callMain("renameOver", textAt(from), textAt(to)),
  node_unlink: (path) => import_node_fs2.default.unlinkSync(textAt(path))
};

// js/src/bin/wasi.js
var REAL_TIME = 0;
var SEEK_CUR = 1;
function iovecs(address, count) {
  const table = bytesAt(address, 8 * count);
  return Array.from(
    { length: count },
    (_, i) => bytesAt(table.readUInt32LE(8 * i), table.readUInt32LE(8 * i + 4))
  ).filter((bytes) => bytes.length > 0);
}
function read(descriptor, table, count, result, at) {
  const [buffer] = iovecs(table, count);
  bytesAt(result, 4).writeUInt32LE(buffer ? fileOf(descriptor).read(buffer, at) : 0);
}
function write(descriptor, table, count, result) {
  const parts = iovecs(table, count);
  const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
  bytesAt(result, 4).writeUInt32LE(fileOf(descriptor).write(bytes));
}
var wasiCalls = {
  fd_read: read,
  fd_write: write,
  fd_pread: (descriptor, table, count, at, result) => read(descriptor, table, count, result, Number(at)),
  // The command never seeks from the end.
  fd_seek(descriptor, offset, origin, result) {
    const position = fileOf(descriptor).seek(Number(offset), origin === SEEK_CUR);
    bytesAt(result, 8).writeBigUInt64LE(BigInt(position));
  },
  fd_sync: (descriptor) => fileOf(descriptor).sync(),
  fd_close: (descriptor) => fileOf(descriptor).close(),
  clock_time_get(clock, _precision, result) {
    const now = clock === REAL_TIME ? BigInt(Date.now()) * 1000000n : process.hrtime.bigint();
    bytesAt(result, 8).writeBigUInt64LE(now);
  },
  proc_exit: (status) => callMain("exit", status)
};

// js/src/bin/worker.js
function failAsPosix(errno) {
  bytesAt(command2.__errno_location(), 4).writeInt32LE(errno);
  return -1;
}
var compiled = new WebAssembly.Module((0, import_node_fs3.readFileSync)((0, import_node_path.join)(__dirname, "bin.wasm")));
var command2 = new WebAssembly.Instance(compiled, {
  env: withErrno(nodeCalls, failAsPosix),
  wasi_snapshot_preview1: withErrno(wasiCalls, (errno) => errno)
}).exports;
useMemoryOf(command2);
command2._initialize();
var words = ["isobloom", ...import_node_worker_threads2.workerData.words].map(allocateText);
command2.run(words.length, allocate(new Uint8Array(Uint32Array.from([...words, 0]).buffer)));
