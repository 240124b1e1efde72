#!/usr/bin/env node
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// js/src/bin/cells.js
var ANSWERED, SIGNAL, newCells;
var init_cells = __esm({
  "js/src/bin/cells.js"() {
    "use strict";
    ANSWERED = 0;
    SIGNAL = 1;
    newCells = () => new Int32Array(new SharedArrayBuffer(8));
  }
});

// js/src/node/rename.js
async function renameOver(from, to) {
  for (const wait of process.platform === "win32" ? WAITS_IN_MILLISECONDS : []) {
    try {
      return await (0, import_promises.rename)(from, to);
    } catch (error) {
      if (!BUSY_ON_WINDOWS.includes(error.code)) throw error;
      await (0, import_promises2.setTimeout)(wait);
    }
  }
  await (0, import_promises.rename)(from, to);
}
var import_promises, import_promises2, BUSY_ON_WINDOWS, WAITS_IN_MILLISECONDS;
var init_rename = __esm({
  "js/src/node/rename.js"() {
    "use strict";
    import_promises = require("node:fs/promises");
    import_promises2 = require("node:timers/promises");
    BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"];
    WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];
  }
});

// js/src/bin/gzip.js
async function inflate(stream, input, isLast) {
  const inflater = inflaters.get(stream) ?? new Inflater();
  inflaters.set(stream, inflater);
  const result = await inflater.decode(input, isLast);
  return { result, output: inflater.takeOutput() };
}
function endInflating(stream) {
  inflaters.get(stream)?.close();
  inflaters.delete(stream);
}
var import_promises3, import_node_zlib, Inflater, inflaters;
var init_gzip = __esm({
  "js/src/bin/gzip.js"() {
    "use strict";
    import_promises3 = require("node:stream/promises");
    import_node_zlib = require("node:zlib");
    Inflater = class {
      #gunzip = (0, import_node_zlib.createGunzip)({ chunkSize: 1 << 18 });
      /** @type {Buffer[]} */
      #chunks = [];
      #givenBytes = 0;
      #inPadding = false;
      /** @type {(result: Result) => void} */
      #fail = () => {
      };
      constructor() {
        this.#gunzip.on("data", (chunk) => this.#chunks.push(chunk));
        this.#gunzip.on("error", (error) => {
          this.#fail(error.code === "Z_BUF_ERROR" ? "cutShort" : "damaged");
        });
      }
      /**
       * @param {(done: () => void) => void} act
       * @returns {Promise<Result>}
       */
      #attempt(act) {
        return new Promise((resolve) => {
          this.#fail = resolve;
          act(() => this.#gunzip.errored || resolve("decoded"));
        });
      }
      /**
       * @param {Uint8Array} input
       * @param {boolean} isLast
       * @returns {Promise<Result>}
       */
      async decode(input, isLast) {
        let unused = input;
        if (!this.#inPadding) {
          const result = await this.#attempt((done) => this.#gunzip.write(input, done));
          if (result !== "decoded") return result;
          this.#givenBytes += input.length;
          unused = input.subarray(input.length - (this.#givenBytes - this.#gunzip.bytesWritten));
          this.#inPadding = unused.length > 0;
        }
        if (unused.some((byte) => byte !== 0)) return "damaged";
        if (!isLast || this.#inPadding) return "decoded";
        return this.#attempt((done) => (0, import_promises3.finished)(this.#gunzip.end()).then(done, () => {
        }));
      }
      takeOutput() {
        return Buffer.concat(this.#chunks.splice(0));
      }
      close() {
        this.#gunzip.destroy();
      }
    };
    inflaters = /* @__PURE__ */ new Map();
  }
});

// js/src/bin/errno.js
var systemError;
var init_errno = __esm({
  "js/src/bin/errno.js"() {
    "use strict";
    systemError = (code) => Object.assign(new Error(code), { code, syscall: "isobloom" });
  }
});

// js/src/bin/locks.js
function openToLock(path, flags) {
  try {
    return (0, import_node_fs.openSync)(path, O_RDWR | flags);
  } catch {
    return (0, import_node_fs.openSync)(path, O_RDONLY | flags);
  }
}
async function lockByProgram(path, wait) {
  const descriptor = openToLock(path, 0);
  try {
    const flock = (0, import_node_child_process.spawn)("flock", wait ? ["3"] : ["-n", "3"], {
      stdio: ["ignore", "ignore", "pipe", descriptor],
      env: { PATH: ["/usr/bin:/bin", process.env.PATH].filter(Boolean).join(":") }
    });
    const complaint = (0, import_consumers.text)(
      /** @type {NodeJS.ReadableStream} */
      flock.stderr
    );
    const [status] = await (0, import_node_events.once)(flock, "exit").catch((error) => {
      throw systemError(error.code === "ENOENT" ? "ENOSYS" : "ENOLCK");
    });
    if (status === 0) return descriptor;
    throw systemError(status === 1 && !await complaint ? "EAGAIN" : "ENOLCK");
  } catch (error) {
    (0, import_node_fs.closeSync)(descriptor);
    throw error;
  }
}
function lockBeside(path) {
  const real = import_node_fs.realpathSync.native(path);
  const lock = (0, import_node_path.join)((0, import_node_path.dirname)(real), `.${(0, import_node_path.basename)(real)}.lock`);
  for (let attempt = 1; ; attempt++) {
    try {
      return (0, import_node_fs.openSync)(lock, O_RDWR | O_CREAT | WINDOWS_EXCLUSIVE | WINDOWS_TEMPORARY);
    } catch (error) {
      if (error.code === "EBUSY") throw systemError("EAGAIN");
      if (error.code !== "EPERM" || attempt === 100) throw error;
    }
  }
}
function guards(descriptor, file) {
  if (descriptor === void 0) return false;
  const { dev, ino } = (0, import_node_fs.fstatSync)(descriptor, { bigint: true });
  return openLocked === lockBeside || dev === file.dev && ino === file.ino;
}
async function lockFile(lock, path, wait) {
  for (; ; ) {
    const file = await (0, import_promises4.stat)(path, { bigint: true }).catch(() => void 0);
    if (!file?.isFile()) return unlock(lock);
    if (guards(held.get(lock), file)) return;
    try {
      const descriptor = await openLocked(path, wait);
      unlock(lock);
      held.set(lock, descriptor);
    } catch (error) {
      if (error.code !== "ENOENT" && !(wait && error.code === "EAGAIN")) throw error;
      await (0, import_promises5.setTimeout)(RETRY_MILLISECONDS);
    }
  }
}
function unlock(lock) {
  const descriptor = held.get(lock);
  if (descriptor !== void 0) (0, import_node_fs.closeSync)(descriptor);
  held.delete(lock);
}
var import_node_child_process, import_node_events, import_node_fs, import_promises4, import_node_path, import_consumers, import_promises5, O_CREAT, O_NONBLOCK, O_RDONLY, O_RDWR, BSD_EXCLUSIVE, WINDOWS_EXCLUSIVE, WINDOWS_TEMPORARY, RETRY_MILLISECONDS, lockByOpening, LOCKERS, openLocked, held;
var init_locks = __esm({
  "js/src/bin/locks.js"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_events = require("node:events");
    import_node_fs = require("node:fs");
    import_promises4 = require("node:fs/promises");
    import_node_path = require("node:path");
    import_consumers = require("node:stream/consumers");
    import_promises5 = require("node:timers/promises");
    init_errno();
    ({ O_CREAT, O_NONBLOCK, O_RDONLY, O_RDWR } = import_node_fs.constants);
    BSD_EXCLUSIVE = 32;
    WINDOWS_EXCLUSIVE = 268435456;
    WINDOWS_TEMPORARY = 64;
    RETRY_MILLISECONDS = 20;
    lockByOpening = (path) => openToLock(path, BSD_EXCLUSIVE | O_NONBLOCK);
    LOCKERS = {
      darwin: lockByOpening,
      freebsd: lockByOpening,
      netbsd: lockByOpening,
      openbsd: lockByOpening,
      win32: lockBeside
    };
    openLocked = LOCKERS[process.platform] ?? lockByProgram;
    held = /* @__PURE__ */ new Map();
  }
});

// js/src/bin/signals.js
var import_node_os, ENDING, Signals;
var init_signals = __esm({
  "js/src/bin/signals.js"() {
    "use strict";
    import_node_os = require("node:os");
    init_cells();
    ENDING = /** @type {const} */
    ["SIGHUP", "SIGINT", "SIGTERM"];
    Signals = class {
      #cells;
      #controller = new AbortController();
      /** Aborted by the first signal that is caught. */
      caught = this.#controller.signal;
      /** @param {Int32Array} cells */
      constructor(cells2) {
        this.#cells = cells2;
      }
      /** @param {NodeJS.Signals} name */
      #note = (name) => {
        Atomics.compareExchange(this.#cells, SIGNAL, 0, import_node_os.constants.signals[name]);
        this.#controller.abort();
      };
      /** @param {boolean} on */
      catch(on) {
        for (const name of ENDING) {
          if (!on) process.off(name, this.#note);
          else if (!process.listeners(name).includes(this.#note)) process.on(name, this.#note);
        }
      }
      /** @param {number} number */
      endBy(number) {
        if (process.platform !== "win32") {
          this.catch(false);
          process.on("SIGPIPE", this.#note).off("SIGPIPE", this.#note);
          process.kill(process.pid, number);
        }
        process.exit(128 + number);
      }
    };
  }
});

// js/src/bin/streams.js
function openInput(descriptor) {
  const other = () => (0, import_node_tty.isatty)(descriptor) ? new import_node_tty.ReadStream(descriptor) : new import_node_net.Socket({ fd: descriptor, readable: true, writable: false });
  const input = { stream: descriptor === 0 ? process.stdin : other(), wake() {
  } };
  for (const event of ["readable", "end", "error"]) input.stream.on(event, () => input.wake());
  inputs.set(descriptor, input);
  return input;
}
function nextChunk(descriptor, timeout, signal) {
  const input = inputs.get(descriptor) ?? openInput(descriptor);
  const { stream } = input;
  return new Promise((resolve, reject) => {
    function finish(settle) {
      input.wake = () => {
      };
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      settle();
    }
    const giveUp = () => finish(() => resolve(void 0));
    const timer = setTimeout(giveUp, Math.min(timeout, LONGEST_TIMER));
    signal?.addEventListener("abort", giveUp);
    input.wake = () => {
      const chunk = stream.read() ?? (stream.readableEnded ? new Uint8Array() : void 0);
      if (chunk) finish(() => resolve(chunk));
      else if (stream.errored) finish(() => reject(stream.errored));
    };
    if (signal?.aborted) giveUp();
    else input.wake();
  });
}
function closeInput(descriptor) {
  inputs.get(descriptor)?.stream.destroy();
  inputs.delete(descriptor);
}
function writeToTerminal(descriptor, bytes) {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  return new Promise((resolve, reject) => {
    stream.once("error", reject).write(bytes, (error) => {
      if (error) return;
      stream.off("error", reject);
      resolve(bytes.length);
    });
  });
}
async function writeSome(bytes) {
  for (; ; ) {
    try {
      return (await (0, import_node_util.promisify)(import_node_fs2.write)(1, bytes)).bytesWritten;
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      await (0, import_promises6.setTimeout)(1);
    }
  }
}
async function writeUnlessStalled(bytes, signal) {
  let timer;
  let startTimer = () => {
  };
  const stalled = new Promise((_, reject) => {
    startTimer = () => {
      timer = setTimeout(reject, STALL_MILLISECONDS, systemError("EINTR"));
    };
  });
  if (signal.aborted) startTimer();
  signal.addEventListener("abort", startTimer);
  try {
    return await Promise.race([writeSome(bytes), stalled]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", startTimer);
  }
}
var import_node_fs2, import_node_net, import_promises6, import_node_tty, import_node_util, LONGEST_TIMER, STALL_MILLISECONDS, inputs;
var init_streams = __esm({
  "js/src/bin/streams.js"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_net = require("node:net");
    import_promises6 = require("node:timers/promises");
    import_node_tty = require("node:tty");
    import_node_util = require("node:util");
    init_errno();
    LONGEST_TIMER = 2 ** 31 - 1;
    STALL_MILLISECONDS = 1e3;
    inputs = /* @__PURE__ */ new Map();
  }
});

// js/src/bin/services.js
var services_exports = {};
__export(services_exports, {
  servicesFor: () => servicesFor
});
function servicesFor(cells2) {
  const signals = new Signals(cells2);
  return {
    /** @param {number} status */
    exit: (status) => process.exit(status),
    /** @param {boolean} on */
    catchSignals: (on) => signals.catch(on),
    /** @param {number} number */
    endBySignal: (number) => signals.endBy(number),
    /**
     * @param {number} descriptor
     * @param {number} timeout
     * @param {boolean} [patient]
     */
    nextChunk: (descriptor, timeout, patient) => nextChunk(descriptor, timeout, patient ? void 0 : signals.caught),
    /** @param {Uint8Array} bytes */
    writeUnlessStalled: (bytes) => writeUnlessStalled(bytes, signals.caught),
    isTerminal: import_node_tty2.isatty,
    closeInput,
    writeToTerminal,
    renameOver,
    lockFile,
    inflate,
    endInflating
  };
}
var import_node_tty2;
var init_services = __esm({
  "js/src/bin/services.js"() {
    "use strict";
    import_node_tty2 = require("node:tty");
    init_rename();
    init_gzip();
    init_locks();
    init_signals();
    init_streams();
  }
});

// js/src/bin.js
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_worker_threads = require("node:worker_threads");
init_cells();
function fail(error) {
  try {
    (0, import_node_fs3.writeSync)(2, `isobloom: ${error instanceof Error ? error.message : error}
`);
  } finally {
    process.exit(2);
  }
}
process.on("uncaughtException", fail);
var words = process.argv.slice(2);
if (words.some((word) => word.includes("\uFFFD"))) {
  fail("under Node an argument must be UTF-8, with no U+FFFD: put such a key in a list");
}
var cells = newCells();
var { port1: port, port2 } = new import_node_worker_threads.MessageChannel();
new import_node_worker_threads.Worker((0, import_node_path2.join)(__dirname, "bin-worker.cjs"), {
  workerData: { words, cells, port: port2 },
  transferList: [port2],
  // Otherwise Node would make the real ones non-blocking, for all who share them.
  stdout: true,
  stderr: true,
  trackUnmanagedFds: false
}).on("error", fail);
Promise.resolve().then(() => (init_services(), services_exports)).then(({ servicesFor: servicesFor2 }) => {
  const services = servicesFor2(cells);
  port.on("message", async ([name, ...args]) => {
    try {
      port.postMessage({ value: await services[name](...args) });
    } catch (error) {
      if (!error.syscall) throw error;
      port.postMessage({ code: error.code });
    }
    Atomics.store(cells, ANSWERED, 1);
    Atomics.notify(cells, ANSWERED);
  });
});
