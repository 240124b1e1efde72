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
  readFilter: () => readFilter,
  writeFilter: () => writeFilter
});
module.exports = __toCommonJS(node_exports);
var import_node_crypto = require("node:crypto"), import_promises = require("node:fs/promises"), import_node_path = require("node:path"), import_node_url = require("node:url"), import_internal = require("./internal.cjs"), DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/, lastWrites = /* @__PURE__ */ new Map();
async function* chunksOf(file) {
  let buffer = new Uint8Array(1048576);
  for (; ; ) {
    let { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  let given = (0, import_internal.readOptions)(options, { ...import_internal.LOADING, ...import_internal.STREAMING }), opening = (0, import_promises.open)(path);
  try {
    let file = await (0, import_internal.unlessAborted)(opening, given.signal), status = await file.stat(), sized = { size: status.size, stream: () => chunksOf(file) };
    return await import_internal.Filter.loadStream(
      status.isFile() ? (
        /** @type {any} */
        sized
      ) : chunksOf(file),
      given
    );
  } finally {
    opening.then((file) => file.close()).catch(() => {
    });
  }
}
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function locate(folder, path) {
  return import_node_path.sep !== "/" ? (0, import_node_path.resolve)(folder, path) : (0, import_node_path.isAbsolute)(path) ? path : `${(0, import_node_path.resolve)(folder)}/${path}`;
}
async function followLinks(path) {
  let real = await (0, import_promises.realpath)(path).catch(undefinedIfMissing), dangling = real ? void 0 : await (0, import_promises.readlink)(path).catch(undefinedIfMissing);
  return dangling ? followLinks(locate(await (0, import_promises.realpath)((0, import_node_path.dirname)(path)), dangling)) : real ?? path;
}
async function withFile(path, flags, use, mode) {
  let file = await (0, import_promises.open)(path, flags, mode);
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
function renamed(error, temporary, path) {
  if (error?.path !== temporary) return error;
  for (let field of ["stack", "message", "path"])
    error[field] = error[field].replace(temporary, () => path);
  return error;
}
async function replaceFile(path, write, signal) {
  let old = await (0, import_promises.stat)(path).catch(undefinedIfMissing);
  if (old && (!old.isFile() || DESCRIPTOR.test((0, import_node_path.resolve)(path))))
    return (0, import_internal.unlessAborted)(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = await (old ? (0, import_promises.realpath)(path) : followLinks(path)), temporary = `${(0, import_node_path.dirname)(target)}${import_node_path.sep}.isobloom-${(0, import_node_crypto.randomUUID)()}.tmp`;
  async function fill(file) {
    old && await copyAccess(file, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted(), await (0, import_promises.rename)(temporary, target);
  } catch (error) {
    throw await (0, import_promises.rm)(temporary).catch(() => {
    }), renamed(error, temporary, path);
  }
  await withFile((0, import_node_path.dirname)(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}
async function writeFilter(path, filter, options) {
  let absolute = locate(".", typeof path == "string" ? path : (0, import_node_url.fileURLToPath)(path)), { format, signal, onProgress } = (0, import_internal.readOptions)(options, { ...import_internal.DUMPING, ...import_internal.STREAMING }), { stream, size } = (0, import_internal.dumpStream)((0, import_internal.storeOf)(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (let chunk of stream)
      signal?.throwIfAborted(), await file.writeFile(chunk), doneBytes += chunk.length, onProgress?.(doneBytes, size);
  }
  let key = (0, import_node_path.resolve)(absolute), earlier = lastWrites.get(key) ?? Promise.resolve(), done = (0, import_internal.unlessAborted)(earlier, signal).then(() => replaceFile(absolute, write, signal)), last = Promise.allSettled([earlier, done]).then(() => {
    lastWrites.get(key) === last && lastWrites.delete(key);
  });
  lastWrites.set(key, last), await done;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readFilter,
  writeFilter
});
