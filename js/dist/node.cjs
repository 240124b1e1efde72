"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
}, __copyProps = (to, from, except, desc) => {
  if (from && typeof from == "object" || typeof from == "function")
    for (let key of __getOwnPropNames(from))
      !__hasOwnProp.call(to, key) && key !== except && __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: !0 }), mod);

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

// js/src/node/open.js
var import_internal = require("./internal.cjs");
function readAt(descriptor, { input }, offset, size) {
  let filled = 0;
  for (let got = 1; filled < size && got > 0; filled += got)
    got = (0, import_node_fs.readSync)(descriptor, input, filled, size - filled, offset + filled);
  return filled;
}
function readHead(descriptor, { arena, address }) {
  let { core } = arena;
  arena.check(core.startDecoder(638736, (0, import_internal.writeOptions)(arena, {}), (0, import_node_fs.fstatSync)(descriptor).size));
  let size = readAt(descriptor, arena, 0, 7296);
  core.feedDecoder(638736, 228544, size, size < 7296 ? 1 : 0), arena.check(core.openLookup(638736, address));
}
function askerOf(descriptor) {
  let lookup = (0, import_internal.allocate)(72);
  readHead(descriptor, lookup);
  let { arena, address } = lookup, { shardBytes } = (0, import_internal.readStruct)(arena, address, LOOKUP), isOpen = !0;
  function headerOf() {
    if (!isOpen) throw new import_internal.FilterError("DISPOSED", "the filter's file was closed");
    return lookup;
  }
  function ask(digest) {
    let size = readAt(descriptor, arena, arena.core.shardOffset(address, digest), shardBytes);
    return arena.check(arena.core.askShard(address, digest, 228544, size));
  }
  return {
    has(key) {
      return (0, import_internal.digestKey)(headerOf(), key), ask(212160) === 1;
    },
    hasEach(keys) {
      let all = new import_internal.Answers(new Uint8Array(0));
      return (0, import_internal.digestKeys)(headerOf, keys, (_, count) => {
        for (let i = 0; i < count; i++) arena.answers[i] = ask(212160 + i * 32);
        all.set(all.end, arena.answers, count);
      }), all.copy(all.end);
    },
    close() {
      isOpen && (isOpen = !1, lookup.release(), (0, import_node_fs.closeSync)(descriptor));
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
var import_promises2 = require("node:fs/promises"), import_internal2 = require("./internal.cjs");
async function* chunksOf(file) {
  let buffer = new Uint8Array(1048576);
  for (; ; ) {
    let { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  let given = (0, import_internal2.readOptions)(options, { ...import_internal2.LOADING, ...import_internal2.STREAMING }), opening = (0, import_promises2.open)(path), isFile = !1;
  try {
    let file = await (0, import_internal2.unlessAborted)(opening, given.signal), status = await file.stat();
    isFile = status.isFile();
    let sized = { size: status.size, stream: () => chunksOf(file) };
    return await import_internal2.Filter.loadStream(isFile ? (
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
var import_node_path4 = require("node:path"), import_node_url = require("node:url"), import_internal4 = require("./internal.cjs");

// js/src/node/links.js
var import_promises3 = require("node:fs/promises"), import_node_path = require("node:path");
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function locate(folder, path) {
  return import_node_path.sep !== "/" ? (0, import_node_path.resolve)(folder, path) : (0, import_node_path.isAbsolute)(path) ? path : `${(0, import_node_path.resolve)(folder)}/${path}`;
}
async function followLinks(path) {
  let real = await (0, import_promises3.realpath)(path).catch(undefinedIfMissing), dangling = real ? void 0 : await (0, import_promises3.readlink)(path).catch(undefinedIfMissing);
  return dangling ? followLinks(locate(await (0, import_promises3.realpath)((0, import_node_path.dirname)(path)), dangling)) : real ?? path;
}

// js/src/node/replace.js
var import_promises7 = require("node:fs/promises"), import_node_path3 = require("node:path"), import_node_util = require("node:util"), import_internal3 = require("./internal.cjs");

// js/src/node/rename.js
var import_promises4 = require("node:fs/promises"), import_promises5 = require("node:timers/promises"), BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"], WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];
async function renameOver(from, to) {
  for (let wait of process.platform === "win32" ? WAITS_IN_MILLISECONDS : [])
    try {
      return await (0, import_promises4.rename)(from, to);
    } catch (error) {
      if (!BUSY_ON_WINDOWS.includes(error.code)) throw error;
      await (0, import_promises5.setTimeout)(wait);
    }
  await (0, import_promises4.rename)(from, to);
}

// js/src/node/temporary.js
var import_node_crypto = require("node:crypto"), import_node_fs2 = require("node:fs"), import_promises6 = require("node:fs/promises"), import_node_os = require("node:os"), import_node_path2 = require("node:path"), NAME = /^\.isobloom-([\da-f]{12})-(\d+)-[\da-f-]{36}\.tmp$/, DAY = 1440 * 60 * 1e3, TIME_GRAIN = 2e3, CROWDED = 1e3, REST_OF_CROWDED = 6e4, nextListings = /* @__PURE__ */ new Map(), ownPlace;
function place() {
  if (ownPlace) return ownPlace;
  let hash = (0, import_node_crypto.createHash)("sha256");
  try {
    hash.update((0, import_node_os.hostname)());
  } catch {
    hash.update((0, import_node_crypto.randomUUID)());
  }
  try {
    hash.update((0, import_node_fs2.readlinkSync)("/proc/self/ns/pid"));
  } catch {
  }
  return ownPlace = hash.digest("hex").slice(0, 12), ownPlace;
}
var temporaryFor = (target) => `${(0, import_node_path2.dirname)(target)}${import_node_path2.sep}.isobloom-${place()}-${process.pid}-${(0, import_node_crypto.randomUUID)()}.tmp`;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== "ESRCH";
  }
}
async function isStale(path, writersPlace, pid) {
  let idle = Date.now() - (await (0, import_promises6.lstat)(path)).mtimeMs;
  return writersPlace !== place() ? idle > DAY : pid === process.pid ? idle > 1e3 * process.uptime() + TIME_GRAIN : !isRunning(pid);
}
async function removeStaleTemporaries(target) {
  let folder = (0, import_node_path2.dirname)(target);
  if (performance.now() < (nextListings.get(folder) ?? 0)) return;
  let names = await (0, import_promises6.readdir)(folder).catch(() => []);
  names.length > CROWDED && nextListings.set(folder, performance.now() + REST_OF_CROWDED);
  for (let name of names) {
    let [, writersPlace, pid] = NAME.exec(name) ?? [], path = `${folder}${import_node_path2.sep}${name}`;
    try {
      pid && await isStale(path, writersPlace, Number(pid)) && await (0, import_promises6.rm)(path);
    } catch {
    }
  }
}

// js/src/node/replace.js
var DESCRIPTOR = /^\/(dev\/(std(in|out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;
async function withFile(path, flags, use, mode) {
  let file = await (0, import_promises7.open)(path, flags, mode);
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
  let { code, errno, syscall } = cause, [, words] = (0, import_node_util.getSystemErrorMap)().get(errno) ?? [], error = new Error(`${code}: ${words}, ${syscall} '${path}'`, { cause });
  return Object.assign(error, { code, errno, syscall, path });
}
async function replaceFile(path, write, signal) {
  let old = await (0, import_promises7.stat)(path).catch(undefinedIfMissing);
  if (old && (!old.isFile() || DESCRIPTOR.test((0, import_node_path3.resolve)(path))))
    return (0, import_internal3.unlessAborted)(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = await (old ? (0, import_promises7.realpath)(path) : followLinks(path));
  await removeStaleTemporaries(target);
  let temporary = temporaryFor(target);
  async function fill(file) {
    old && await copyAccess(file, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted(), await renameOver(temporary, target);
  } catch (error) {
    throw await (0, import_promises7.rm)(temporary).catch(() => {
    }), error?.path === temporary ? errorAbout(error, path) : error;
  }
  await withFile((0, import_node_path3.dirname)(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}

// js/src/node/write.js
var lastWrites = /* @__PURE__ */ new Map();
async function writeFilter(path, filter, options) {
  let absolute = locate(".", typeof path == "string" ? path : (0, import_node_url.fileURLToPath)(path)), { format, signal, onProgress } = (0, import_internal4.readOptions)(options, { ...import_internal4.DUMPING, ...import_internal4.STREAMING }), { stream, size } = (0, import_internal4.dumpStream)((0, import_internal4.storeOf)(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (let chunk of stream)
      signal?.throwIfAborted(), await file.writeFile(chunk), doneBytes += chunk.length, onProgress?.(doneBytes, size);
  }
  let key = (0, import_node_path4.resolve)(absolute), earlier = lastWrites.get(key) ?? Promise.resolve(), done = (0, import_internal4.unlessAborted)(earlier, signal).then(() => replaceFile(absolute, write, signal)), last = Promise.allSettled([earlier, done]).then(() => {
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
