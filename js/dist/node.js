// js/src/node/open.js
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { stat } from "node:fs/promises";

// js/dist/layout.js
var LOOKUP = { shardBytes: [48, "Q"] };

// js/src/node/open.js
import {
  Answers,
  allocate,
  digestKey,
  digestKeys,
  FilterError,
  readStruct,
  writeOptions
} from "./internal.js";
function readAt(descriptor, { input }, offset, size) {
  let filled = 0;
  for (let got = 1; filled < size && got > 0; filled += got)
    got = readSync(descriptor, input, filled, size - filled, offset + filled);
  return filled;
}
function readHead(descriptor, { arena, address }) {
  let { core } = arena;
  arena.check(core.startDecoder(638736, writeOptions(arena, {}), fstatSync(descriptor).size));
  let size = readAt(descriptor, arena, 0, 7296);
  core.feedDecoder(638736, 228544, size, size < 7296 ? 1 : 0), arena.check(core.openLookup(638736, address));
}
function askerOf(descriptor) {
  let lookup = allocate(72);
  readHead(descriptor, lookup);
  let { arena, address } = lookup, { shardBytes } = readStruct(arena, address, LOOKUP), isOpen = !0;
  function headerOf() {
    if (!isOpen) throw new FilterError("DISPOSED", "the filter's file was closed");
    return lookup;
  }
  function ask(digest) {
    let size = readAt(descriptor, arena, arena.core.shardOffset(address, digest), shardBytes);
    return arena.check(arena.core.askShard(address, digest, 228544, size));
  }
  return {
    has(key) {
      return digestKey(headerOf(), key), ask(212160) === 1;
    },
    hasEach(keys) {
      let all = new Answers(new Uint8Array(0));
      return digestKeys(headerOf, keys, (_, count) => {
        for (let i = 0; i < count; i++) arena.answers[i] = ask(212160 + i * 32);
        all.set(all.end, arena.answers, count);
      }), all.copy(all.end);
    },
    close() {
      isOpen && (isOpen = !1, lookup.release(), closeSync(descriptor));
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
import { open } from "node:fs/promises";
import { Filter, LOADING, readOptions, STREAMING, unlessAborted } from "./internal.js";
async function* chunksOf(file) {
  let buffer = new Uint8Array(1048576);
  for (; ; ) {
    let { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  let given = readOptions(options, { ...LOADING, ...STREAMING }), opening = open(path), isFile = !1;
  try {
    let file = await unlessAborted(opening, given.signal), status = await file.stat();
    isFile = status.isFile();
    let sized = { size: status.size, stream: () => chunksOf(file) };
    return await Filter.loadStream(isFile ? (
      /** @type {any} */
      sized
    ) : chunksOf(file), given);
  } finally {
    let closing = opening.then((file) => file.close()).catch(() => {
    });
    isFile && await closing;
  }
}

// js/src/node/write.js
import { resolve as resolve3 } from "node:path";
import { fileURLToPath } from "node:url";
import {
  DUMPING,
  dumpStream,
  readOptions as readOptions2,
  STREAMING as STREAMING2,
  storeOf,
  unlessAborted as unlessAborted3
} from "./internal.js";

// js/src/node/links.js
import { readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, resolve, sep } from "node:path";
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function locate(folder, path) {
  return sep !== "/" ? resolve(folder, path) : isAbsolute(path) ? path : `${resolve(folder)}/${path}`;
}
async function followLinks(path) {
  let real = await realpath(path).catch(undefinedIfMissing), dangling = real ? void 0 : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(locate(await realpath(dirname(path)), dangling)) : real ?? path;
}

// js/src/node/replace.js
import { open as open2, realpath as realpath2, rm as rm2, stat as stat2 } from "node:fs/promises";
import { dirname as dirname3, resolve as resolve2 } from "node:path";
import { getSystemErrorMap } from "node:util";
import { unlessAborted as unlessAborted2 } from "./internal.js";

// js/src/node/rename.js
import { rename } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
var BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"], WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];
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

// js/src/node/temporary.js
import { createHash, randomUUID } from "node:crypto";
import { readlinkSync } from "node:fs";
import { lstat, readdir, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname as dirname2, sep as sep2 } from "node:path";
var NAME = /^\.isobloom-([\da-f]{12})-(\d+)-[\da-f-]{36}\.tmp$/, DAY = 1440 * 60 * 1e3, TIME_GRAIN = 2e3, CROWDED = 1e3, REST_OF_CROWDED = 6e4, nextListings = /* @__PURE__ */ new Map(), ownPlace;
function place() {
  if (ownPlace) return ownPlace;
  let hash = createHash("sha256");
  try {
    hash.update(hostname());
  } catch {
    hash.update(randomUUID());
  }
  try {
    hash.update(readlinkSync("/proc/self/ns/pid"));
  } catch {
  }
  return ownPlace = hash.digest("hex").slice(0, 12), ownPlace;
}
var temporaryFor = (target) => `${dirname2(target)}${sep2}.isobloom-${place()}-${process.pid}-${randomUUID()}.tmp`;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== "ESRCH";
  }
}
async function isStale(path, writersPlace, pid) {
  let idle = Date.now() - (await lstat(path)).mtimeMs;
  return writersPlace !== place() ? idle > DAY : pid === process.pid ? idle > 1e3 * process.uptime() + TIME_GRAIN : !isRunning(pid);
}
async function removeStaleTemporaries(target) {
  let folder = dirname2(target);
  if (performance.now() < (nextListings.get(folder) ?? 0)) return;
  let names = await readdir(folder).catch(() => []);
  names.length > CROWDED && nextListings.set(folder, performance.now() + REST_OF_CROWDED);
  for (let name of names) {
    let [, writersPlace, pid] = NAME.exec(name) ?? [], path = `${folder}${sep2}${name}`;
    try {
      pid && await isStale(path, writersPlace, Number(pid)) && await rm(path);
    } catch {
    }
  }
}

// js/src/node/replace.js
var DESCRIPTOR = /^\/(dev\/(std(in|out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;
async function withFile(path, flags, use, mode) {
  let file = await open2(path, flags, mode);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
async function copyAccess(file, { uid, gid, mode }) {
  await file.chown(uid, gid).catch(() => file.chown(-1, gid)).catch(() => {
  }), await file.chmod(mode & 4095);
}
function errorAbout(cause, path) {
  let { code, errno, syscall } = cause, [, words] = getSystemErrorMap().get(errno) ?? [], error = new Error(`${code}: ${words}, ${syscall} '${path}'`, { cause });
  return Object.assign(error, { code, errno, syscall, path });
}
async function replaceFile(path, write, signal) {
  let old = await stat2(path).catch(undefinedIfMissing);
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve2(path))))
    return unlessAborted2(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = await (old ? realpath2(path) : followLinks(path));
  await removeStaleTemporaries(target);
  let temporary = temporaryFor(target);
  async function fill(file) {
    old && await copyAccess(file, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted(), await renameOver(temporary, target);
  } catch (error) {
    throw await rm2(temporary).catch(() => {
    }), error?.path === temporary ? errorAbout(error, path) : error;
  }
  await withFile(dirname3(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}

// js/src/node/write.js
var lastWrites = /* @__PURE__ */ new Map();
async function writeFilter(path, filter, options) {
  let absolute = locate(".", typeof path == "string" ? path : fileURLToPath(path)), { format, signal, onProgress } = readOptions2(options, { ...DUMPING, ...STREAMING2 }), { stream, size } = dumpStream(storeOf(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (let chunk of stream)
      signal?.throwIfAborted(), await file.writeFile(chunk), doneBytes += chunk.length, onProgress?.(doneBytes, size);
  }
  let key = resolve3(absolute), earlier = lastWrites.get(key) ?? Promise.resolve(), done = unlessAborted3(earlier, signal).then(() => replaceFile(absolute, write, signal)), last = Promise.allSettled([earlier, done]).then(() => {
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
