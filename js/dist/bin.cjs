#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// js/src/bin/constants.js
var ANSWERED, SIGNAL;
var init_constants = __esm({
  "js/src/bin/constants.js"() {
    "use strict";
    ANSWERED = 0;
    SIGNAL = 1;
  }
});

// js/src/node/lock.js
function attempt(call) {
  try {
    return call();
  } catch {
    return void 0;
  }
}
function copyAccess(descriptor, { uid, gid, mode }) {
  try {
    import_node_fs.default.fchownSync(descriptor, uid, gid);
  } catch {
    attempt(() => import_node_fs.default.fchownSync(descriptor, -1, gid));
  }
  import_node_fs.default.fchmodSync(descriptor, mode & 4095);
}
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
var import_node_fs, import_promises, import_node_path, import_node_timers, import_promises2, HEARTBEAT_MS, STALE_MS, LONGEST_PAUSE_MS, LONGEST_NAME, PREFIX, mtimeOf, Lock, BUSY_ON_WINDOWS, WAITS_IN_MILLISECONDS;
var init_lock = __esm({
  "js/src/node/lock.js"() {
    "use strict";
    import_node_fs = __toESM(require("node:fs"), 1);
    import_promises = require("node:fs/promises");
    import_node_path = require("node:path");
    import_node_timers = require("node:timers");
    import_promises2 = require("node:timers/promises");
    HEARTBEAT_MS = 500;
    STALE_MS = 5e3;
    LONGEST_PAUSE_MS = 20;
    LONGEST_NAME = 240;
    PREFIX = "writer-";
    mtimeOf = (path) => attempt(() => import_node_fs.default.lstatSync(path, { bigint: true }).mtimeNs);
    Lock = class {
      /** Once the lock is taken, the path of a file that exists for as long as the lock is ours. */
      token = "";
      #target;
      #path;
      #tries = 0;
      #started = performance.now();
      /** @type {{ mtime: bigint, at: number, lives: boolean } | undefined} the holder's last touch */
      #seen;
      /** @type {NodeJS.Timeout | undefined} */
      #heartbeat;
      /** @param {string} target no symlink */
      constructor(target) {
        const name = Buffer.byteLength((0, import_node_path.basename)(target)) > LONGEST_NAME ? "" : (0, import_node_path.basename)(target);
        this.#target = target;
        this.#path = `${(0, import_node_path.dirname)(target)}${import_node_path.sep}.isobloom-${name}.lock`;
      }
      /**
       * Unless it takes the lock, it pauses briefly.
       * @returns {Promise<"taken" | "waiting" | "holderLives">}
       */
      async try() {
        if (!this.#makeFolder()) this.#watch();
        else if (this.#enter()) return "taken";
        await (0, import_promises2.setTimeout)(Math.min(++this.#tries, LONGEST_PAUSE_MS));
        return this.#seen?.lives ? "holderLives" : "waiting";
      }
      release() {
        (0, import_node_timers.clearInterval)(this.#heartbeat);
        if (!this.token) return;
        attempt(() => import_node_fs.default.unlinkSync(this.token));
        this.#removeIfEmpty();
        this.token = "";
      }
      #makeFolder() {
        try {
          import_node_fs.default.mkdirSync(this.#path);
          return true;
        } catch (error) {
          if (error.code !== "EEXIST") throw error;
          return false;
        }
      }
      #removeIfEmpty() {
        attempt(() => import_node_fs.default.rmdirSync(this.#path));
      }
      #files() {
        const names = import_node_fs.default.readdirSync(this.#path).filter((name) => name.startsWith(PREFIX));
        return names.map((name) => `${this.#path}${import_node_path.sep}${name}`);
      }
      /** Whoever may replace the file must be able to remove a stale lock. */
      #share() {
        const { O_DIRECTORY, O_NOFOLLOW } = import_node_fs.default.constants;
        const folder = import_node_fs.default.openSync(this.#path, O_DIRECTORY | O_NOFOLLOW);
        attempt(() => copyAccess(folder, import_node_fs.default.statSync((0, import_node_path.dirname)(this.#target))));
        import_node_fs.default.closeSync(folder);
      }
      /**
       * Versions of a file are told apart by mtime, so wait until the file system's clock has moved past
       * the last write. Stop waiting after STALE_MS, in case it never does.
       */
      #isTooSoon() {
        const isPatient = performance.now() - this.#started < STALE_MS;
        return isPatient && mtimeOf(this.token) === mtimeOf(this.#target);
      }
      /**
       * A waiter may have removed our folder while it was empty, and a third writer made it again, so
       * the lock is ours only if our token is alone in it.
       */
      #enter() {
        attempt(() => this.#share());
        const id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
        this.token = `${this.#path}${import_node_path.sep}${PREFIX}${id}`;
        try {
          import_node_fs.default.closeSync(import_node_fs.default.openSync(this.token, "wx", 384));
          if (this.#files().every((file) => file === this.token) && !this.#isTooSoon()) {
            this.#heartbeat = (0, import_node_timers.setInterval)(() => this.#touch(), HEARTBEAT_MS).unref();
            return true;
          }
        } catch (error) {
          this.release();
          if (error.code !== "ENOENT") throw error;
        }
        this.release();
        return false;
      }
      #touch() {
        const now = /* @__PURE__ */ new Date();
        if (import_node_fs.default.existsSync(this.token)) attempt(() => import_node_fs.default.utimesSync(this.#path, now, now));
      }
      /** Only our own clock times the holder, since another machine's may differ. */
      #watch() {
        this.#removeIfEmpty();
        const files = attempt(() => this.#files()) ?? [];
        const [mtime, at] = [mtimeOf(this.#path), performance.now()];
        if (mtime === void 0) return;
        if (mtime !== this.#seen?.mtime) this.#seen = { mtime, at, lives: Boolean(this.#seen) };
        if (at - this.#seen.at < STALE_MS) return;
        this.#seen = void 0;
        if (attempt(() => import_node_fs.default.lstatSync(this.#path).isDirectory())) {
          for (const file of files) attempt(() => import_node_fs.default.unlinkSync(file));
        }
        this.#removeIfEmpty();
        if (mtimeOf(this.#path) === mtime) {
          const error = new Error(`EEXIST: cannot remove the stale lock '${this.#path}'`);
          throw Object.assign(error, { code: "EEXIST", syscall: "rmdir", path: this.#path });
        }
      }
    };
    BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"];
    WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];
  }
});

// js/src/bin/gzip.js
var import_promises3, import_node_zlib, Inflater;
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
    };
  }
});

// js/src/bin/services.js
var services_exports = {};
__export(services_exports, {
  servicesFor: () => servicesFor
});
function openInput(descriptor) {
  const other = () => (0, import_node_tty.isatty)(descriptor) ? new import_node_tty.ReadStream(descriptor) : new import_node_net.Socket({ fd: descriptor, readable: true, writable: false });
  const stream = descriptor === 0 ? process.stdin : other();
  for (const event of ["readable", "end", "error"]) stream.on(event, () => wake());
  inputs.set(descriptor, stream);
  return stream;
}
async function nextChunk(descriptor, timeout) {
  const stream = inputs.get(descriptor) ?? openInput(descriptor);
  const deadline = performance.now() + timeout;
  for (let hasTime = true; ; hasTime = performance.now() < deadline) {
    const chunk = stream.read() ?? (stream.readableEnded ? new Uint8Array() : void 0);
    if (!chunk && stream.errored) throw stream.errored;
    if (chunk || !hasTime) return chunk;
    const timer = setTimeout(() => wake(), Math.max(deadline - performance.now(), 0));
    await new Promise((resolve) => {
      wake = () => resolve(void 0);
    });
    clearTimeout(timer);
  }
}
function closeInput(descriptor) {
  inputs.get(descriptor)?.destroy();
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
function servicesFor(cells2) {
  let lock;
  let inflater;
  let unblocked;
  const note = (name) => Atomics.compareExchange(cells2, SIGNAL, 0, import_node_os.constants.signals[name]);
  function catchSignals(on) {
    for (const name of ENDING) {
      if (!on) process.off(name, note);
      else if (!process.listeners(name).includes(note)) process.on(name, note);
    }
  }
  return {
    /** @param {number} status */
    exit: (status) => process.exit(status),
    /** @param {number} number */
    endBySignal(number) {
      if (process.platform !== "win32") {
        catchSignals(false);
        unblocked?._handle?.setBlocking?.(true);
        process.on("SIGPIPE", note).off("SIGPIPE", note);
        process.kill(process.pid, number);
      }
      process.exit(128 + number);
    },
    /** Node makes a pipe non-blocking when it opens a stream on it, and undoes that on exit. */
    unblockOutput() {
      unblocked = process.stdout;
    },
    /** @param {string} target */
    async tryLock(target) {
      lock ??= new Lock(target);
      return { turn: await lock.try(), token: lock.token };
    },
    unlock: () => lock?.release(),
    startInflating() {
      inflater = new Inflater();
    },
    /**
     * @param {Uint8Array} input
     * @param {boolean} isLast
     */
    async inflate(input, isLast) {
      const result = await inflater.decode(input, isLast);
      return { result, output: inflater.takeOutput() };
    },
    isTerminal: import_node_tty.isatty,
    catchSignals,
    nextChunk,
    closeInput,
    writeToTerminal,
    renameOver
  };
}
var import_node_net, import_node_os, import_node_tty, ENDING, inputs, wake;
var init_services = __esm({
  "js/src/bin/services.js"() {
    "use strict";
    import_node_net = require("node:net");
    import_node_os = require("node:os");
    import_node_tty = require("node:tty");
    init_lock();
    init_constants();
    init_gzip();
    ENDING = /** @type {const} */
    ["SIGHUP", "SIGINT", "SIGTERM"];
    inputs = /* @__PURE__ */ new Map();
    wake = () => {
    };
  }
});

// js/src/bin.js
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_worker_threads = require("node:worker_threads");
init_constants();
function fail(error) {
  try {
    (0, import_node_fs2.writeSync)(2, `isobloom: ${error instanceof Error ? error.message : error}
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
var cells = new Int32Array(new SharedArrayBuffer(8));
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
