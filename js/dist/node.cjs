"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf, __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
}, __copyProps = (to, from, except, desc) => {
  if (from && typeof from == "object" || typeof from == "function")
    for (let key of __getOwnPropNames(from))
      !__hasOwnProp.call(to, key) && key !== except && __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: !0 }) : target,
  mod
)), __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: !0 }), mod);

// js/src/node.js
var node_exports = {};
__export(node_exports, {
  openFilter: () => openFilter,
  readFilter: () => readFilter,
  writeFilter: () => writeFilter
});
module.exports = __toCommonJS(node_exports);

// js/src/node/open.js
var import_node_fs = require("node:fs"), import_promises = require("node:fs/promises");

// js/dist/layout.js
var LOOKUP = { shardBytes: [48, "Q"] };
var HEADER_FIELDS = { added: [32, "Q"] };

// js/src/node/open.js
var import_internal = require("./internal.cjs"), unclosed = new FinalizationRegistry((descriptor) => (0, import_node_fs.close)(descriptor, () => {
}));
function askerOf(descriptor) {
  let lookup = (0, import_internal.allocate)(72), { arena, address } = lookup;
  function readAt(offset, size) {
    let filled = 0;
    for (let got = 1; filled < size && got > 0; filled += got)
      got = (0, import_node_fs.readSync)(descriptor, arena.input, filled, size - filled, offset + filled);
    return filled;
  }
  arena.check(arena.core.n(638752, (0, import_internal.writeOptions)(arena, {}), (0, import_node_fs.fstatSync)(descriptor).size));
  let headBytes = readAt(0, 7296);
  arena.core.o(638752, 215552, headBytes, headBytes < 7296 ? 1 : 0), arena.check(arena.core.t(638752, address));
  let { shardBytes } = (0, import_internal.readStruct)(arena, address, LOOKUP), isOpen = !0;
  unclosed.register(lookup, descriptor, lookup);
  function headerOf() {
    if (!isOpen) throw new import_internal.FilterError("DISPOSED", "the filter's file was closed");
    return lookup;
  }
  function ask(digest) {
    let size = readAt(arena.core.u(address, digest), shardBytes);
    return arena.check(arena.core.v(address, digest, 215552, size));
  }
  return {
    has(key) {
      return (0, import_internal.digestKey)(headerOf(), key), ask(199168) === 1;
    },
    hasEach(keys) {
      let all = new import_internal.Answers(new Uint8Array(0));
      return (0, import_internal.digestKeys)(headerOf, keys, (_, count) => {
        for (let i = 0; i < count; i++) arena.answers[i] = ask(199168 + i * 32);
        all.set(all.end, arena.answers, count);
      }), all.copy(all.end);
    },
    close() {
      isOpen && (isOpen = !1, unclosed.unregister(lookup), lookup.release(), (0, import_node_fs.closeSync)(descriptor));
    }
  };
}
async function openFilter(path) {
  let found = await (0, import_promises.stat)(path);
  if (!found.isFile() && !found.isDirectory()) {
    let message = "only a regular file can be opened: use readFilter for a pipe or a device";
    throw new import_internal.FilterError("UNSUPPORTED", message);
  }
  let descriptor = (0, import_node_fs.openSync)(path, "r");
  try {
    return askerOf(descriptor);
  } catch (error) {
    throw (0, import_node_fs.closeSync)(descriptor), error;
  }
}

// js/src/node/read.js
var import_promises4 = require("node:fs/promises"), import_node_path3 = require("node:path"), import_internal3 = require("./internal.cjs");

// js/src/node/paths.js
var import_node_fs3 = require("node:fs"), import_node_path2 = require("node:path"), import_node_url = require("node:url"), import_internal2 = require("./internal.cjs");

// js/src/node/lock.js
var import_node_fs2 = __toESM(require("node:fs"), 1), import_promises2 = require("node:fs/promises"), import_node_path = require("node:path"), import_node_timers = require("node:timers"), import_promises3 = require("node:timers/promises"), HEARTBEAT_MS = 500, STALE_MS = 5e3, LONGEST_PAUSE_MS = 20, LONGEST_NAME = 240, PREFIX = "writer-";
function attempt(call) {
  try {
    return call();
  } catch {
    return;
  }
}
function copyAccess(descriptor, { uid, gid, mode }) {
  try {
    import_node_fs2.default.fchownSync(descriptor, uid, gid);
  } catch {
    attempt(() => import_node_fs2.default.fchownSync(descriptor, -1, gid));
  }
  import_node_fs2.default.fchmodSync(descriptor, mode & 4095);
}
var mtimeOf = (path) => attempt(() => import_node_fs2.default.lstatSync(path, { bigint: !0 }).mtimeNs), Lock = class {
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
    let name = Buffer.byteLength((0, import_node_path.basename)(target)) > LONGEST_NAME ? "" : (0, import_node_path.basename)(target);
    this.#target = target, this.#path = `${(0, import_node_path.dirname)(target)}${import_node_path.sep}.isobloom-${name}.lock`;
  }
  /**
   * Unless it takes the lock, it pauses briefly.
   * @returns {Promise<"taken" | "waiting" | "holderLives">}
   */
  async try() {
    if (!this.#makeFolder()) this.#watch();
    else if (this.#enter()) return "taken";
    return await (0, import_promises3.setTimeout)(Math.min(++this.#tries, LONGEST_PAUSE_MS)), this.#seen?.lives ? "holderLives" : "waiting";
  }
  release() {
    (0, import_node_timers.clearInterval)(this.#heartbeat), this.token && (attempt(() => import_node_fs2.default.unlinkSync(this.token)), this.#removeIfEmpty(), this.token = "");
  }
  #makeFolder() {
    try {
      return import_node_fs2.default.mkdirSync(this.#path), !0;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      return !1;
    }
  }
  #removeIfEmpty() {
    attempt(() => import_node_fs2.default.rmdirSync(this.#path));
  }
  #files() {
    return import_node_fs2.default.readdirSync(this.#path).filter((name) => name.startsWith(PREFIX)).map((name) => `${this.#path}${import_node_path.sep}${name}`);
  }
  /** Whoever may replace the file must be able to remove a stale lock. */
  #share() {
    let { O_DIRECTORY, O_NOFOLLOW } = import_node_fs2.default.constants, folder = import_node_fs2.default.openSync(this.#path, O_DIRECTORY | O_NOFOLLOW);
    attempt(() => copyAccess(folder, import_node_fs2.default.statSync((0, import_node_path.dirname)(this.#target)))), import_node_fs2.default.closeSync(folder);
  }
  /**
   * Versions of a file are told apart by mtime, so wait until the file system's clock has moved past
   * the last write. Stop waiting after STALE_MS, in case it never does.
   */
  #isTooSoon() {
    return performance.now() - this.#started < STALE_MS && mtimeOf(this.token) === mtimeOf(this.#target);
  }
  /**
   * A waiter may have removed our folder while it was empty, and a third writer made it again, so
   * the lock is ours only if our token is alone in it.
   */
  #enter() {
    attempt(() => this.#share());
    let id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    this.token = `${this.#path}${import_node_path.sep}${PREFIX}${id}`;
    try {
      if (import_node_fs2.default.closeSync(import_node_fs2.default.openSync(this.token, "wx", 384)), this.#files().every((file) => file === this.token) && !this.#isTooSoon())
        return this.#heartbeat = (0, import_node_timers.setInterval)(() => this.#touch(), HEARTBEAT_MS).unref(), !0;
    } catch (error) {
      if (this.release(), error.code !== "ENOENT") throw error;
    }
    return this.release(), !1;
  }
  #touch() {
    let now = /* @__PURE__ */ new Date();
    import_node_fs2.default.existsSync(this.token) && attempt(() => import_node_fs2.default.utimesSync(this.#path, now, now));
  }
  /** Only our own clock times the holder, since another machine's may differ. */
  #watch() {
    this.#removeIfEmpty();
    let files = attempt(() => this.#files()) ?? [], [mtime, at] = [mtimeOf(this.#path), performance.now()];
    if (mtime !== void 0 && (mtime !== this.#seen?.mtime && (this.#seen = { mtime, at, lives: !!this.#seen }), !(at - this.#seen.at < STALE_MS))) {
      if (this.#seen = void 0, attempt(() => import_node_fs2.default.lstatSync(this.#path).isDirectory()))
        for (let file of files) attempt(() => import_node_fs2.default.unlinkSync(file));
      if (this.#removeIfEmpty(), mtimeOf(this.#path) === mtime) {
        let error = new Error(`EEXIST: cannot remove the stale lock '${this.#path}'`);
        throw Object.assign(error, { code: "EEXIST", syscall: "rmdir", path: this.#path });
      }
    }
  }
}, BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"], WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];
async function renameOver(from, to) {
  for (let wait of process.platform === "win32" ? WAITS_IN_MILLISECONDS : [])
    try {
      return await (0, import_promises2.rename)(from, to);
    } catch (error) {
      if (!BUSY_ON_WINDOWS.includes(error.code)) throw error;
      await (0, import_promises3.setTimeout)(wait);
    }
  await (0, import_promises2.rename)(from, to);
}

// js/src/node/paths.js
function locate(folder, path) {
  return import_node_path2.sep !== "/" ? (0, import_node_path2.resolve)(folder, path) : (0, import_node_path2.isAbsolute)(path) ? path : `${(0, import_node_path2.resolve)(folder)}/${path}`;
}
var absolutePath = (path) => locate(
  ".",
  typeof path == "string" || path instanceof Uint8Array ? `${path}` : (0, import_node_url.fileURLToPath)(path)
);
function followLinks(path) {
  let folder = attempt(() => import_node_fs3.realpathSync.native((0, import_node_path2.dirname)(path)));
  return !folder || path.endsWith(import_node_path2.sep) ? path : (0, import_node_fs3.lstatSync)(path, { throwIfNoEntry: !1 })?.isSymbolicLink() ? followLinks(locate(folder, (0, import_node_fs3.readlinkSync)(path))) : (0, import_node_path2.join)(folder, (0, import_node_path2.basename)(path));
}
var versionOf = ({ dev, ino, size, mtimeNs }) => `${dev} ${ino} ${size} ${mtimeNs}`, latest = /* @__PURE__ */ new WeakMap();
function remember(store, paths, file) {
  store.versions = { ...store.versions };
  for (let path of paths) store.versions[path] = [versionOf(file)];
  latest.set(store, { ...latest.get(store), [paths[0]]: versionOf(file) });
}
function isUnseen(store, versions, paths) {
  let [target, given] = paths, file = (0, import_node_fs3.statSync)(target, { bigint: !0, throwIfNoEntry: !1 });
  if (!file) return !1;
  let known = [versions?.[target] ?? versions?.[given], latest.get(store)?.[target]].flat();
  if (known.includes(versionOf(file))) return !1;
  if (!known.some(Boolean)) return file.size > 0;
  let advice = "read it again, and add your keys again";
  throw new import_internal2.FilterError("MODIFIED", `another writer has replaced ${given}: ${advice}`);
}

// js/src/node/read.js
async function* chunksOf(file) {
  let buffer = new Uint8Array(1048576);
  for (; ; ) {
    let { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  let given = (0, import_internal3.readOptions)(options, { ...import_internal3.LOADING, ...import_internal3.STREAMING }), absolute = absolutePath(path), opening = (0, import_promises4.open)(path), isFile = !1;
  try {
    let file = await (0, import_internal3.unlessAborted)(opening, given.signal), status = await file.stat({ bigint: !0 });
    if (isFile = status.isFile(), !isFile) return await import_internal3.Filter.loadStream(chunksOf(file), given);
    let paths = [await (0, import_promises4.realpath)(absolute).catch(() => absolute), (0, import_node_path3.resolve)(absolute)], sized = { size: Number(status.size), stream: () => chunksOf(file) }, filter = await import_internal3.Filter.loadStream(
      /** @type {any} */
      sized,
      given
    );
    return remember((0, import_internal3.storeOf)(filter, "filter"), paths, status), filter;
  } finally {
    let closing = opening.then((file) => file.close()).catch(() => {
    });
    isFile && await closing;
  }
}

// js/src/node/write.js
var import_node_path5 = require("node:path");
var import_internal5 = require("./internal.cjs");

// js/src/node/replace.js
var import_node_fs4 = require("node:fs"), import_promises5 = require("node:fs/promises"), import_node_path4 = require("node:path"), import_node_util = require("node:util"), import_internal4 = require("./internal.cjs");
var DESCRIPTOR = /^\/(dev\/(std(in|out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;
async function withFile(path, flags, use, mode) {
  let file = await (0, import_promises5.open)(path, flags, mode);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
function errorAbout(cause, path) {
  let { code, errno, syscall } = cause, [, words] = (0, import_node_util.getSystemErrorMap)().get(errno) ?? [], error = new Error(`${code}: ${words}, ${syscall} '${path}'`, { cause });
  return Object.assign(error, { code, errno, syscall, path });
}
async function syncFolder(path) {
  let folder;
  try {
    folder = (0, import_node_fs4.openSync)(path, "r"), await (0, import_node_util.promisify)(import_node_fs4.fsync)(folder);
  } catch (error) {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  } finally {
    folder !== void 0 && (0, import_node_fs4.closeSync)(folder);
  }
}
async function replaceLocked(target, token, { write, replaced, signal }) {
  let temporary = `${token}.tmp`, old = (0, import_node_fs4.statSync)(target, { throwIfNoEntry: !1 });
  async function fill(file) {
    (0, import_node_fs4.statSync)(token), old && copyAccess(file.fd, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted();
    let written = (0, import_node_fs4.statSync)(temporary, { bigint: !0 });
    await renameOver(temporary, target), replaced(target, written);
  } catch (error) {
    if (attempt(() => (0, import_node_fs4.unlinkSync)(temporary)), error?.code !== "ENOENT" || !error.path?.startsWith(token)) throw error;
    let message = `this write stalled for 5 seconds, and another writer took its turn at ${target}`;
    throw new import_internal4.FilterError("MODIFIED", message, { cause: error });
  }
}
async function replaceFile(path, replacement) {
  let { write, check, signal } = replacement, old = (0, import_node_fs4.statSync)(path, { throwIfNoEntry: !1 });
  if (old && (!old.isFile() || DESCRIPTOR.test((0, import_node_path4.resolve)(path))))
    return (0, import_internal4.unlessAborted)(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = old ? import_node_fs4.realpathSync.native(path) : followLinks(path), lock = new Lock(target);
  try {
    for (; await lock.try() !== "taken"; ) signal?.throwIfAborted();
    await check(target), await replaceLocked(target, lock.token, replacement);
  } catch (error) {
    throw error?.errno && error.path?.includes(".isobloom-") ? errorAbout(error, path) : error;
  } finally {
    lock.release();
  }
  await syncFolder((0, import_node_path4.dirname)(target));
}

// js/src/node/write.js
var WRITE_BYTES = 1 << 20, lastWrites = /* @__PURE__ */ new Map();
async function* joined(chunks, size) {
  let buffer = new Uint8Array(Math.min(size, WRITE_BYTES)), filled = 0;
  for await (let chunk of chunks)
    filled > 0 && filled + chunk.length > buffer.length && (yield buffer.subarray(0, filled), filled = 0), buffer.set(chunk, filled), filled += chunk.length;
  yield buffer.subarray(0, filled);
}
function isEmpty(store) {
  let { arena, address } = store.header;
  return (0, import_internal5.readStruct)(arena, address, HEADER_FIELDS).added === 0 && store.stats().added === 0;
}
async function refuseIfItHasKeys(path, format) {
  let old = await readFilter(path, { format }).catch(() => {
  }), health = old?.health();
  if (old?.dispose(), health === "empty") return;
  let advice = "To write an empty filter, give it a `capacity`, or delete the file first";
  throw new import_internal5.FilterError("INCOMPATIBLE", `the filter has no keys, so ${path} was kept. ${advice}`);
}
async function writeFilter(path, filter, options) {
  let absolute = absolutePath(path), { format, signal, onProgress } = (0, import_internal5.readOptions)(options, { ...import_internal5.DUMPING, ...import_internal5.STREAMING }), store = (0, import_internal5.storeOf)(filter, "filter"), { versions } = store, isBlank = !store.sizeChosen && isEmpty(store), { stream, size } = (0, import_internal5.dumpStream)(store, { format }), key = (0, import_node_path5.resolve)(absolute), replacement = {
    signal,
    async check(target) {
      isUnseen(store, versions, [target, key]) && isBlank && await refuseIfItHasKeys(target, format);
    },
    async write(file) {
      let doneBytes = 0;
      for await (let bytes of joined(stream, size)) {
        signal?.throwIfAborted();
        for (let at = 0; at < bytes.length; ) at += (await file.write(bytes, at)).bytesWritten;
        doneBytes += bytes.length, onProgress?.(doneBytes, size);
      }
    },
    replaced: (target, file) => remember(store, [target, key], file)
  }, earlier = lastWrites.get(key) ?? Promise.resolve(), done = (0, import_internal5.unlessAborted)(earlier, signal).then(() => replaceFile(absolute, replacement)), last = Promise.allSettled([earlier, done]).then(() => {
    lastWrites.get(key) === last && lastWrites.delete(key);
  });
  lastWrites.set(key, last);
  try {
    await done;
  } finally {
    stream.cancel().catch(() => {
    });
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  openFilter,
  readFilter,
  writeFilter
});
