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
var import_node_fs4 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_worker_threads3 = require("node:worker_threads");

// js/src/bin/files.js
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");

// js/src/bin/rpc.js
var import_node_worker_threads = require("node:worker_threads");

// js/src/bin/constants.js
var ANSWERED = 0;
var SIGNAL = 1;
var WAITS = { ready: 0, timedOut: 1, signalled: 2 };
var DECODINGS = { decoded: 0, cutShort: 2, damaged: 3 };
var TURNS = { taken: 0, waiting: 1, holderLives: 2 };

// js/src/bin/rpc.js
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
  ENOLCK: 46,
  ENOMEM: 48,
  ENOSPC: 51,
  ENOSYS: 52,
  ENOTDIR: 54,
  ENOTEMPTY: 55,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
  ESPIPE: 70,
  ETXTBSY: 74,
  EXDEV: 75
};
var systemError = (code) => Object.assign(new Error(code), { code, syscall: "isobloom" });
function withErrno(calls, sign) {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (...args) => {
      try {
        return call(...args) ?? 0;
      } catch (error) {
        if (!error.syscall) throw error;
        return sign * (NUMBERS[error.code] ?? NUMBERS.EIO);
      }
    }
  ]);
  return Object.fromEntries(entries);
}

// js/src/bin/files.js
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
var OpenFile = class {
  /** How many of the C's descriptors stand for it. */
  uses = 1;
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
   * @param {number} descriptor Node's
   * @param {boolean} [atStart] whether it was just opened, and not for appending
   */
  constructor(descriptor, atStart) {
    this.descriptor = descriptor;
    this.#type = (0, import_node_fs.fstatSync)(descriptor);
    this.#position = atStart && this.#type.isFile() ? 0 : null;
  }
  get isFolder() {
    return this.#type.isDirectory();
  }
  get isTerminal() {
    this.#terminal ??= this.#type.isCharacterDevice() && callMain("isTerminal", this.descriptor);
    return this.#terminal;
  }
  get mayBlock() {
    return this.#type.isFIFO() || this.#type.isSocket() || this.isTerminal;
  }
  /**
   * Gives false if the time ran out or, unless `ignoresSignals`, a signal was caught first.
   * @param {number} timeout in ms
   * @param {boolean} [ignoresSignals]
   */
  waitForInput(timeout, ignoresSignals) {
    if (!this.mayBlock || this.#ended || this.#ahead?.length) return true;
    if (timeout === 0 && !this.#ahead) return false;
    this.#ahead = new Uint8Array();
    const chunk = callMain("nextChunk", this.descriptor, timeout, ignoresSignals);
    this.#ahead = chunk ?? this.#ahead;
    this.#ended = chunk?.length === 0;
    return chunk !== void 0;
  }
  /** @param {Uint8Array} buffer */
  #readAhead(buffer) {
    while (!this.waitForInput(Infinity, true)) ;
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
  /**
   * @param {Uint8Array} bytes
   * @param {number} [at]
   */
  write(bytes, at) {
    if (this.descriptor <= 2 && this.isTerminal) {
      return callMain("writeToTerminal", this.descriptor, new Uint8Array(bytes));
    }
    return this.#transfer(import_node_fs.writeSync, bytes, at);
  }
  /**
   * For standard output. It gives 0 if a pipe is full, since a write that blocks cannot be ended.
   * @param {Uint8Array} bytes
   */
  writeUnlessFull(bytes) {
    if (!this.mayBlock || this.isTerminal) return this.write(bytes);
    if (!this.#unblocked) callMain("unblockOutput");
    this.#unblocked = true;
    return blocking(() => (0, import_node_fs.writeSync)(this.descriptor, bytes), 12);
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
   * @param {"start" | "here" | "end"} from
   */
  seek(offset, from) {
    if (!this.#type.isFile()) throw systemError("ESPIPE");
    if (from === "here") this.#position ??= this.#findPosition();
    const bases = { start: 0, here: this.#position ?? 0, end: (0, import_node_fs.fstatSync)(this.descriptor).size };
    if (bases[from] + offset < 0) throw systemError("EINVAL");
    this.#position = bases[from] + offset;
    return this.#position;
  }
  close() {
    if (--this.uses > 0) return;
    if (this.#ahead) callMain("closeInput", this.descriptor);
    else (0, import_node_fs.closeSync)(this.descriptor);
  }
};
var SIGPIPE = import_node_os.constants.signals.SIGPIPE ?? 13;
var Descriptors = class {
  survivesClosedPipes = false;
  /** @type {(OpenFile | undefined)[]} */
  #files = [0, 1, 2].map((descriptor) => new OpenFile(descriptor));
  /** @param {OpenFile} file */
  add(file) {
    const free = this.#files.indexOf(void 0);
    const descriptor = free < 0 ? this.#files.length : free;
    this.#files[descriptor] = file;
    return descriptor;
  }
  /** @param {number} descriptor */
  get(descriptor) {
    const file = this.#files[descriptor];
    if (!file) throw systemError("EBADF");
    return file;
  }
  /** @param {number} descriptor */
  duplicate(descriptor) {
    const file = this.get(descriptor);
    file.uses++;
    return this.add(file);
  }
  /** @param {number} descriptor */
  close(descriptor) {
    const file = this.get(descriptor);
    this.#files[descriptor] = void 0;
    file.close();
  }
  /**
   * Node ignores SIGPIPE, so a write to a closed pipe has to end the process itself.
   * @param {() => number} write
   */
  writing(write) {
    try {
      return write();
    } catch (error) {
      if (error.code !== "EPIPE" && error.code !== "EOF") throw error;
      if (!this.survivesClosedPipes) callMain("endBySignal", SIGPIPE);
      throw systemError("EPIPE");
    }
  }
};

// js/src/bin/imports.js
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_os2 = require("node:os");
var import_node_path = require("node:path");
var import_node_worker_threads2 = require("node:worker_threads");

// js/src/bin/encodings.js
var STREAM = { stream: true };
var MISREAD = ["big5-hkscs", "windows-949", "ks_c_5601-1987"];
var Converter = class {
  #decoder;
  /** A second decoder, one chunk behind, which finds the byte at which the first one failed. */
  #follower;
  /** @param {string} encoding a RangeError if TextDecoder lacks it */
  constructor(encoding) {
    if (MISREAD.includes(encoding.trim().toLowerCase())) throw new RangeError(encoding);
    const options = { fatal: true, ignoreBOM: true };
    this.#decoder = new TextDecoder(encoding, options);
    this.#follower = new TextDecoder(encoding, options);
  }
  /**
   * After a fault it gives the text before that, so that the bad line can be named.
   * @param {Uint8Array} bytes
   * @param {boolean} isLast
   * @returns {{ text: string, result: "decoded" | "cutShort" | "damaged" }}
   */
  convert(bytes, isLast) {
    let text = "";
    try {
      text = this.#decoder.decode(bytes, STREAM);
      this.#follower.decode(bytes, STREAM);
    } catch {
      return { text: this.#textBeforeFault(bytes), result: "damaged" };
    }
    try {
      return { text: isLast ? text + this.#decoder.decode() : text, result: "decoded" };
    } catch {
      return { text, result: "cutShort" };
    }
  }
  /** @param {Uint8Array} bytes */
  #textBeforeFault(bytes) {
    let text = "";
    try {
      for (const byte of bytes) text += this.#follower.decode(Uint8Array.of(byte), STREAM);
    } catch {
    }
    return text;
  }
};

// js/src/bin/imports.js
var cells2 = import_node_worker_threads2.workerData.cells;
var caughtSignal = () => Atomics.load(cells2, SIGNAL);
function processCalls(memory2, descriptors2) {
  return {
    onWindows: () => process.platform === "win32",
    surviveClosedPipes() {
      descriptors2.survivesClosedPipes = true;
    },
    catchSignals: (on) => callMain("catchSignals", Boolean(on)),
    caughtSignal,
    endBySignal: (number) => callMain("endBySignal", number),
    waitForInput(descriptor, timeout) {
      const ready = !caughtSignal() && descriptors2.get(descriptor).waitForInput(timeout);
      if (ready) return WAITS.ready;
      return caughtSignal() ? WAITS.signalled : WAITS.timedOut;
    },
    writeOutput: (address, size) => descriptors2.writing(() => descriptors2.get(1).writeUnlessFull(memory2.bytes(address, size)))
  };
}
function fileCalls(memory2, descriptors2) {
  function giveStatus({ dev, ino, mode, uid, gid, size, mtimeNs }, address) {
    const fields = BigUint64Array.of(dev, ino, mode, uid, gid, size, mtimeNs);
    memory2.bytes(address, fields.byteLength).set(new Uint8Array(fields.buffer));
  }
  const bigint = true;
  return {
    open(path, names, mode) {
      const known = import_node_fs2.default.constants;
      const flags = memory2.text(names).split(" ");
      const bits = flags.reduce((all, flag) => all | (known[flag] ?? 0), 0);
      const descriptor = import_node_fs2.default.openSync(memory2.text(path), bits, mode);
      return descriptors2.add(new OpenFile(descriptor, !flags.includes("O_APPEND")));
    },
    duplicate: (descriptor) => descriptors2.duplicate(descriptor),
    statPath(path, followsLink, address) {
      const stat = followsLink ? import_node_fs2.default.statSync : import_node_fs2.default.lstatSync;
      giveStatus(stat(memory2.text(path), { bigint }), address);
    },
    statOpen(descriptor, address) {
      const own = descriptors2.get(descriptor).descriptor;
      const status = import_node_fs2.default.fstatSync(own, { bigint });
      status.ino ||= BigInt(own + 1);
      giveStatus(status, address);
    },
    readLink: (path, buffer, capacity) => import_node_fs2.default.readlinkSync(memory2.text(path), "buffer").copy(memory2.bytes(buffer, capacity)),
    rename: (from, to) => callMain("renameOver", memory2.text(from), memory2.text(to)),
    unlink: (path) => import_node_fs2.default.unlinkSync(memory2.text(path)),
    setMode: (descriptor, mode) => import_node_fs2.default.fchmodSync(descriptors2.get(descriptor).descriptor, mode),
    setOwner(descriptor, owner, group) {
      const unsigned = (id) => id === -1 ? id : id >>> 0;
      import_node_fs2.default.fchownSync(descriptors2.get(descriptor).descriptor, unsigned(owner), unsigned(group));
    },
    isTerminal: (descriptor) => descriptors2.get(descriptor).isTerminal,
    checkFolderOf: (path) => import_node_fs2.default.accessSync((0, import_node_path.dirname)(memory2.text(path)), import_node_fs2.default.constants.W_OK),
    temporaryFolder: () => memory2.allocateText((0, import_node_os2.tmpdir)()),
    tryLock(target, address, capacity) {
      const { turn, token } = callMain("tryLock", memory2.text(target));
      memory2.bytes(address, capacity).fill(0).write(token, 0, capacity - 1);
      return TURNS[turn];
    },
    unlock: () => callMain("unlock")
  };
}
function gzipCalls(memory2) {
  const outputs = /* @__PURE__ */ new Map();
  return {
    inflate(stream, input, size, isLast) {
      const { output, result } = callMain(
        "inflate",
        stream,
        memory2.copy(input, size),
        Boolean(isLast)
      );
      outputs.set(stream, output);
      return DECODINGS[result];
    },
    takeInflated(stream, address, room) {
      const output = outputs.get(stream) ?? new Uint8Array();
      const size = Math.min(output.length, room);
      memory2.bytes(address, size).set(output.subarray(0, size));
      outputs.set(stream, output.subarray(size));
      return size;
    },
    endInflating(stream) {
      outputs.delete(stream);
      callMain("endInflating", stream);
    }
  };
}
function encodingCalls(memory2) {
  const converters = /* @__PURE__ */ new Map();
  return {
    openConverter(converter, encoding) {
      try {
        converters.set(converter, new Converter(memory2.text(encoding)));
      } catch {
        throw systemError("EINVAL");
      }
    },
    convert(address, input, size, isLast, output, roomAddress) {
      const converter = (
        /** @type {Converter} */
        converters.get(address)
      );
      const { text, result } = converter.convert(memory2.bytes(input, size), Boolean(isLast));
      const room = memory2.bytes(roomAddress, 4);
      room.writeUInt32LE(memory2.bytes(output, room.readUInt32LE()).write(text));
      return DECODINGS[result];
    },
    closeConverter: (converter) => converters.delete(converter)
  };
}
function nodeCalls(memory2, descriptors2) {
  const groups = [processCalls, fileCalls, gzipCalls, encodingCalls].map(
    (calls) => calls(memory2, descriptors2)
  );
  return withErrno(Object.assign({}, ...groups), -1);
}

// js/src/bin/memory.js
var Memory = class {
  /** @type {{ memory: WebAssembly.Memory, malloc(size: number): number }} */
  exports = (
    /** @type {any} */
    void 0
  );
  /**
   * @param {number} address
   * @param {number} [size] by default, all that follows
   */
  bytes(address, size) {
    return Buffer.from(this.exports.memory.buffer, address >>> 0, size && size >>> 0);
  }
  /**
   * A copy, since a view would take all of the memory along to another thread.
   * @param {number} address
   * @param {number} size
   */
  copy(address, size) {
    return new Uint8Array(this.bytes(address, size));
  }
  /** @param {number} address */
  text(address) {
    const rest = this.bytes(address);
    return rest.toString("utf8", 0, rest.indexOf(0));
  }
  /** @param {Uint8Array} bytes */
  allocate(bytes) {
    const address = this.exports.malloc(bytes.length);
    if (address === 0) throw new Error("out of memory");
    this.bytes(address, bytes.length).set(bytes);
    return address;
  }
  /** @param {string} text */
  allocateText(text) {
    return this.allocate(Buffer.from(`${text}\0`));
  }
};

// js/src/bin/wasi.js
var import_node_fs3 = require("node:fs");
var REAL_TIME = 0;
var ORIGINS = (
  /** @type {const} */
  ["start", "here", "end"]
);
function wasiCalls(memory2, descriptors2) {
  function iovecs(address, count) {
    const table = memory2.bytes(address, 8 * count);
    return Array.from(
      { length: count },
      (_, i) => memory2.bytes(table.readUInt32LE(8 * i), table.readUInt32LE(8 * i + 4))
    ).filter((bytes) => bytes.length > 0);
  }
  function read(descriptor, table, count, at, result) {
    const [buffer] = iovecs(table, count);
    const size = buffer ? descriptors2.get(descriptor).read(buffer, toNumber(at)) : 0;
    memory2.bytes(result, 4).writeUInt32LE(size);
  }
  function write(descriptor, table, count, at, result) {
    const parts = iovecs(table, count);
    const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    const size = descriptors2.writing(() => descriptors2.get(descriptor).write(bytes, toNumber(at)));
    memory2.bytes(result, 4).writeUInt32LE(size);
  }
  return withErrno(
    {
      fd_pread: read,
      fd_pwrite: write,
      fd_read: (descriptor, table, count, result) => read(descriptor, table, count, void 0, result),
      fd_write: (descriptor, table, count, result) => write(descriptor, table, count, void 0, result),
      fd_seek(descriptor, offset, origin, result) {
        const position = descriptors2.get(descriptor).seek(Number(offset), ORIGINS[origin]);
        memory2.bytes(result, 8).writeBigUInt64LE(BigInt(position));
      },
      fd_sync(descriptor) {
        const file = descriptors2.get(descriptor);
        if (!file.isFolder || process.platform !== "win32") (0, import_node_fs3.fsyncSync)(file.descriptor);
      },
      fd_close: (descriptor) => descriptors2.close(descriptor),
      clock_time_get(clock, _precision, result) {
        const now = clock === REAL_TIME ? BigInt(Date.now()) * 1000000n : process.hrtime.bigint();
        memory2.bytes(result, 8).writeBigUInt64LE(now);
      },
      proc_exit: (status) => callMain("exit", status)
    },
    1
  );
}
var toNumber = (value) => value === void 0 ? value : Number(value);

// js/src/bin/worker.js
var memory = new Memory();
var descriptors = new Descriptors();
var compiled = new WebAssembly.Module((0, import_node_fs4.readFileSync)((0, import_node_path2.join)(__dirname, "bin.wasm")));
var command = new WebAssembly.Instance(compiled, {
  env: { emscripten_notify_memory_growth() {
  } },
  node: nodeCalls(memory, descriptors),
  wasi_snapshot_preview1: wasiCalls(memory, descriptors)
}).exports;
memory.exports = command;
command._initialize();
var words = ["isobloom", ...import_node_worker_threads3.workerData.words].map((word) => memory.allocateText(word));
command.run(words.length, memory.allocate(new Uint8Array(Uint32Array.from([...words, 0]).buffer)));
