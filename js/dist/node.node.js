// js/src/node/open.js
import { close, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { stat } from "node:fs/promises";

// js/dist/layout.js
var LOOKUP = { shardBytes: [48, "Q"] };
var HEADER_FIELDS = { added: [32, "Q"] };

// js/src/node/open.js
import {
  Answers,
  allocate,
  digestKey,
  digestKeys,
  FilterError,
  readStruct,
  writeOptions
} from "./internal.node.js";
var unclosed = new FinalizationRegistry((descriptor) => close(descriptor, () => {
}));
function askerOf(descriptor) {
  let lookup = allocate(72), { arena, address } = lookup;
  function readAt(offset, size) {
    let filled = 0;
    for (let got = 1; filled < size && got > 0; filled += got)
      got = readSync(descriptor, arena.input, filled, size - filled, offset + filled);
    return filled;
  }
  arena.check(arena.core.n(638752, writeOptions(arena, {}), fstatSync(descriptor).size));
  let headBytes = readAt(0, 7296);
  arena.core.o(638752, 215552, headBytes, headBytes < 7296 ? 1 : 0), arena.check(arena.core.t(638752, address));
  let { shardBytes } = readStruct(arena, address, LOOKUP), isOpen = !0;
  unclosed.register(lookup, descriptor, lookup);
  function headerOf() {
    if (!isOpen) throw new FilterError("DISPOSED", "the filter's file was closed");
    return lookup;
  }
  function ask(digest) {
    let size = readAt(arena.core.u(address, digest), shardBytes);
    return arena.check(arena.core.v(address, digest, 215552, size));
  }
  return {
    has(key) {
      return digestKey(headerOf(), key), ask(199168) === 1;
    },
    hasEach(keys) {
      let all = new Answers(new Uint8Array(0));
      return digestKeys(headerOf, keys, (_, count) => {
        for (let i = 0; i < count; i++) arena.answers[i] = ask(199168 + i * 32);
        all.set(all.end, arena.answers, count);
      }), all.copy(all.end);
    },
    close() {
      isOpen && (isOpen = !1, unclosed.unregister(lookup), lookup.release(), closeSync(descriptor));
    }
  };
}
async function openFilter(path) {
  let found = await stat(path);
  if (!found.isFile() && !found.isDirectory()) {
    let message = "only a regular file can be opened: use readFilter for a pipe or a device";
    throw new FilterError("UNSUPPORTED", message);
  }
  let descriptor = openSync(path, "r");
  try {
    return askerOf(descriptor);
  } catch (error) {
    throw closeSync(descriptor), error;
  }
}

// js/src/node/read.js
import { open, realpath } from "node:fs/promises";
import { resolve as resolve2 } from "node:path";
import { Filter, LOADING, readOptions, STREAMING, storeOf, unlessAborted } from "./internal.node.js";

// js/src/node/paths.js
import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename as basename2, dirname as dirname2, isAbsolute, join, resolve, sep as sep2 } from "node:path";
import { fileURLToPath } from "node:url";
import { FilterError as FilterError2 } from "./internal.node.js";

// js/src/node/lock.js
import fs from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, sep } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";
var HEARTBEAT_MS = 500, STALE_MS = 5e3, LONGEST_PAUSE_MS = 20, LONGEST_NAME = 240, PREFIX = "writer-";
function attempt(call) {
  try {
    return call();
  } catch {
    return;
  }
}
function copyAccess(descriptor, { uid, gid, mode }) {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    attempt(() => fs.fchownSync(descriptor, -1, gid));
  }
  fs.fchmodSync(descriptor, mode & 4095);
}
var mtimeOf = (path) => attempt(() => fs.lstatSync(path, { bigint: !0 }).mtimeNs), Lock = class {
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
    let name = Buffer.byteLength(basename(target)) > LONGEST_NAME ? "" : basename(target);
    this.#target = target, this.#path = `${dirname(target)}${sep}.isobloom-${name}.lock`;
  }
  /**
   * Unless it takes the lock, it pauses briefly.
   * @returns {Promise<"taken" | "waiting" | "holderLives">}
   */
  async try() {
    if (!this.#makeFolder()) this.#watch();
    else if (this.#enter()) return "taken";
    return await sleep(Math.min(++this.#tries, LONGEST_PAUSE_MS)), this.#seen?.lives ? "holderLives" : "waiting";
  }
  release() {
    clearInterval(this.#heartbeat), this.token && (attempt(() => fs.unlinkSync(this.token)), this.#removeIfEmpty(), this.token = "");
  }
  #makeFolder() {
    try {
      return fs.mkdirSync(this.#path), !0;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
      return !1;
    }
  }
  #removeIfEmpty() {
    attempt(() => fs.rmdirSync(this.#path));
  }
  #files() {
    return fs.readdirSync(this.#path).filter((name) => name.startsWith(PREFIX)).map((name) => `${this.#path}${sep}${name}`);
  }
  /** Whoever may replace the file must be able to remove a stale lock. */
  #share() {
    let { O_DIRECTORY, O_NOFOLLOW } = fs.constants, folder = fs.openSync(this.#path, O_DIRECTORY | O_NOFOLLOW);
    attempt(() => copyAccess(folder, fs.statSync(dirname(this.#target)))), fs.closeSync(folder);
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
    this.token = `${this.#path}${sep}${PREFIX}${id}`;
    try {
      if (fs.closeSync(fs.openSync(this.token, "wx", 384)), this.#files().every((file) => file === this.token) && !this.#isTooSoon())
        return this.#heartbeat = setInterval(() => this.#touch(), HEARTBEAT_MS).unref(), !0;
    } catch (error) {
      if (this.release(), error.code !== "ENOENT") throw error;
    }
    return this.release(), !1;
  }
  #touch() {
    let now = /* @__PURE__ */ new Date();
    fs.existsSync(this.token) && attempt(() => fs.utimesSync(this.#path, now, now));
  }
  /** Only our own clock times the holder, since another machine's may differ. */
  #watch() {
    this.#removeIfEmpty();
    let files = attempt(() => this.#files()) ?? [], [mtime, at] = [mtimeOf(this.#path), performance.now()];
    if (mtime !== void 0 && (mtime !== this.#seen?.mtime && (this.#seen = { mtime, at, lives: !!this.#seen }), !(at - this.#seen.at < STALE_MS))) {
      if (this.#seen = void 0, attempt(() => fs.lstatSync(this.#path).isDirectory()))
        for (let file of files) attempt(() => fs.unlinkSync(file));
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
      return await rename(from, to);
    } catch (error) {
      if (!BUSY_ON_WINDOWS.includes(error.code)) throw error;
      await sleep(wait);
    }
  await rename(from, to);
}

// js/src/node/paths.js
function locate(folder, path) {
  return sep2 !== "/" ? resolve(folder, path) : isAbsolute(path) ? path : `${resolve(folder)}/${path}`;
}
var absolutePath = (path) => locate(
  ".",
  typeof path == "string" || path instanceof Uint8Array ? `${path}` : fileURLToPath(path)
);
function followLinks(path) {
  let folder = attempt(() => realpathSync.native(dirname2(path)));
  return !folder || path.endsWith(sep2) ? path : lstatSync(path, { throwIfNoEntry: !1 })?.isSymbolicLink() ? followLinks(locate(folder, readlinkSync(path))) : join(folder, basename2(path));
}
var versionOf = ({ dev, ino, size, mtimeNs }) => `${dev} ${ino} ${size} ${mtimeNs}`, latest = /* @__PURE__ */ new WeakMap();
function remember(store, paths, file) {
  store.versions = { ...store.versions };
  for (let path of paths) store.versions[path] = [versionOf(file)];
  latest.set(store, { ...latest.get(store), [paths[0]]: versionOf(file) });
}
function isUnseen(store, versions, paths) {
  let [target, given] = paths, file = statSync(target, { bigint: !0, throwIfNoEntry: !1 });
  if (!file) return !1;
  let known = [versions?.[target] ?? versions?.[given], latest.get(store)?.[target]].flat();
  if (known.includes(versionOf(file))) return !1;
  if (!known.some(Boolean)) return file.size > 0;
  let advice = "read it again, and add your keys again";
  throw new FilterError2("MODIFIED", `another writer has replaced ${given}: ${advice}`);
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
  let given = readOptions(options, { ...LOADING, ...STREAMING }), absolute = absolutePath(path), opening = open(path), isFile = !1;
  try {
    let file = await unlessAborted(opening, given.signal), status = await file.stat({ bigint: !0 });
    if (isFile = status.isFile(), !isFile) return await Filter.loadStream(chunksOf(file), given);
    let paths = [await realpath(absolute).catch(() => absolute), resolve2(absolute)], sized = { size: Number(status.size), stream: () => chunksOf(file) }, filter = await Filter.loadStream(
      /** @type {any} */
      sized,
      given
    );
    return remember(storeOf(filter, "filter"), paths, status), filter;
  } finally {
    let closing = opening.then((file) => file.close()).catch(() => {
    });
    isFile && await closing;
  }
}

// js/src/node/write.js
import { resolve as resolve4 } from "node:path";
import {
  DUMPING,
  dumpStream,
  FilterError as FilterError4,
  readOptions as readOptions2,
  readStruct as readStruct2,
  STREAMING as STREAMING2,
  storeOf as storeOf2,
  unlessAborted as unlessAborted3
} from "./internal.node.js";

// js/src/node/replace.js
import { closeSync as closeSync2, fsync, openSync as openSync2, realpathSync as realpathSync2, statSync as statSync2, unlinkSync } from "node:fs";
import { open as open2 } from "node:fs/promises";
import { dirname as dirname3, resolve as resolve3 } from "node:path";
import { getSystemErrorMap, promisify } from "node:util";
import { FilterError as FilterError3, unlessAborted as unlessAborted2 } from "./internal.node.js";
var DESCRIPTOR = /^\/(dev\/(std(in|out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;
async function withFile(path, flags, use, mode) {
  let file = await open2(path, flags, mode);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
function errorAbout(cause, path) {
  let { code, errno, syscall } = cause, [, words] = getSystemErrorMap().get(errno) ?? [], error = new Error(`${code}: ${words}, ${syscall} '${path}'`, { cause });
  return Object.assign(error, { code, errno, syscall, path });
}
async function syncFolder(path) {
  let folder;
  try {
    folder = openSync2(path, "r"), await promisify(fsync)(folder);
  } catch (error) {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  } finally {
    folder !== void 0 && closeSync2(folder);
  }
}
async function replaceLocked(target, token, { write, replaced, signal }) {
  let temporary = `${token}.tmp`, old = statSync2(target, { throwIfNoEntry: !1 });
  async function fill(file) {
    statSync2(token), old && copyAccess(file.fd, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted();
    let written = statSync2(temporary, { bigint: !0 });
    await renameOver(temporary, target), replaced(target, written);
  } catch (error) {
    if (attempt(() => unlinkSync(temporary)), error?.code !== "ENOENT" || !error.path?.startsWith(token)) throw error;
    let message = `this write stalled for 5 seconds, and another writer took its turn at ${target}`;
    throw new FilterError3("MODIFIED", message, { cause: error });
  }
}
async function replaceFile(path, replacement) {
  let { write, check, signal } = replacement, old = statSync2(path, { throwIfNoEntry: !1 });
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve3(path))))
    return unlessAborted2(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = old ? realpathSync2.native(path) : followLinks(path), lock = new Lock(target);
  try {
    for (; await lock.try() !== "taken"; ) signal?.throwIfAborted();
    await check(target), await replaceLocked(target, lock.token, replacement);
  } catch (error) {
    throw error?.errno && error.path?.includes(".isobloom-") ? errorAbout(error, path) : error;
  } finally {
    lock.release();
  }
  await syncFolder(dirname3(target));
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
  return readStruct2(arena, address, HEADER_FIELDS).added === 0 && store.stats().added === 0;
}
async function refuseIfItHasKeys(path, format) {
  let old = await readFilter(path, { format }).catch(() => {
  }), health = old?.health();
  if (old?.dispose(), health === "empty") return;
  let advice = "To write an empty filter, give it a `capacity`, or delete the file first";
  throw new FilterError4("INCOMPATIBLE", `the filter has no keys, so ${path} was kept. ${advice}`);
}
async function writeFilter(path, filter, options) {
  let absolute = absolutePath(path), { format, signal, onProgress } = readOptions2(options, { ...DUMPING, ...STREAMING2 }), store = storeOf2(filter, "filter"), { versions } = store, isBlank = !store.sizeChosen && isEmpty(store), { stream, size } = dumpStream(store, { format }), key = resolve4(absolute), replacement = {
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
  }, earlier = lastWrites.get(key) ?? Promise.resolve(), done = unlessAborted3(earlier, signal).then(() => replaceFile(absolute, replacement)), last = Promise.allSettled([earlier, done]).then(() => {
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
export {
  openFilter,
  readFilter,
  writeFilter
};
