// js/src/node.js
import { randomUUID } from "node:crypto";
import { open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import {
  DUMPING,
  dumpStream,
  Filter,
  LOADING,
  readOptions,
  STREAMING,
  storeOf,
  unlessAborted
} from "./internal.js";
var DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/, lastWrites = /* @__PURE__ */ new Map();
async function* chunksOf(file) {
  let buffer = new Uint8Array(1048576);
  for (; ; ) {
    let { bytesRead } = await file.read(buffer, 0, buffer.length);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  let given = readOptions(options, { ...LOADING, ...STREAMING }), opening = open(path);
  try {
    let file = await unlessAborted(opening, given.signal), status = await file.stat(), sized = { size: status.size, stream: () => chunksOf(file) };
    return await Filter.loadStream(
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
  return sep !== "/" ? resolve(folder, path) : isAbsolute(path) ? path : `${resolve(folder)}/${path}`;
}
async function followLinks(path) {
  let real = await realpath(path).catch(undefinedIfMissing), dangling = real ? void 0 : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(locate(await realpath(dirname(path)), dangling)) : real ?? path;
}
async function withFile(path, flags, use, mode) {
  let file = await open(path, flags, mode);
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
  let old = await stat(path).catch(undefinedIfMissing);
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve(path))))
    return unlessAborted(withFile(path, old.isFile() ? "a" : "w", write), signal);
  let target = await (old ? realpath(path) : followLinks(path)), temporary = `${dirname(target)}${sep}.isobloom-${randomUUID()}.tmp`;
  async function fill(file) {
    old && await copyAccess(file, old), await write(file), await file.sync();
  }
  try {
    await withFile(temporary, "wx", fill, old ? 384 : 438), signal?.throwIfAborted(), await rename(temporary, target);
  } catch (error) {
    throw await rm(temporary).catch(() => {
    }), renamed(error, temporary, path);
  }
  await withFile(dirname(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}
async function writeFilter(path, filter, options) {
  let absolute = locate(".", typeof path == "string" ? path : fileURLToPath(path)), { format, signal, onProgress } = readOptions(options, { ...DUMPING, ...STREAMING }), { stream, size } = dumpStream(storeOf(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (let chunk of stream)
      signal?.throwIfAborted(), await file.writeFile(chunk), doneBytes += chunk.length, onProgress?.(doneBytes, size);
  }
  let key = resolve(absolute), earlier = lastWrites.get(key) ?? Promise.resolve(), done = unlessAborted(earlier, signal).then(() => replaceFile(absolute, write, signal)), last = Promise.allSettled([earlier, done]).then(() => {
    lastWrites.get(key) === last && lastWrites.delete(key);
  });
  lastWrites.set(key, last), await done;
}
export {
  readFilter,
  writeFilter
};
