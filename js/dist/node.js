// js/src/node.js
import { randomUUID } from "node:crypto";
import { open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DUMPING, dumpStream, Filter, readOptions, STREAMING, storeOf } from "./internal.js";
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
  let file = await open(path);
  try {
    let status = await file.stat(), sized = { size: status.size, stream: () => chunksOf(file) };
    return await Filter.loadStream(
      status.isFile() ? (
        /** @type {any} */
        sized
      ) : chunksOf(file),
      options
    );
  } finally {
    file.close().catch(() => {
    });
  }
}
function undefinedIfMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
async function followLinks(path) {
  let real = await realpath(path).catch(undefinedIfMissing), dangling = real ? void 0 : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(resolve(await realpath(dirname(path)), dangling)) : real ?? path;
}
async function withFile(path, flags, use) {
  let file = await open(path, flags);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
async function replaceFile(path, write, signal) {
  let old = await stat(path).catch(undefinedIfMissing);
  if (old && (!old.isFile() || DESCRIPTOR.test(path)))
    return withFile(path, old.isFile() ? "a" : "w", write);
  let target = await followLinks(path), temporary = join(dirname(target), `.isobloom-${randomUUID()}.tmp`);
  try {
    await withFile(temporary, "wx", async (file) => {
      old && await file.chown(old.uid, old.gid).catch(() => {
      }), old && await file.chmod(old.mode & 4095), await write(file), await file.sync();
    }), signal?.throwIfAborted(), await rename(temporary, target);
  } catch (error) {
    throw await rm(temporary, { force: !0 }), error;
  }
  await withFile(dirname(target), "r", (folder) => folder.sync()).catch((error) => {
    if (!["EACCES", "EINVAL", "EISDIR", "EPERM"].includes(error.code)) throw error;
  });
}
async function writeFilter(path, filter, options) {
  let absolute = resolve(typeof path == "string" ? path : fileURLToPath(path)), { format, signal, onProgress } = readOptions(options, { ...DUMPING, ...STREAMING }), { stream, size } = dumpStream(storeOf(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (let chunk of stream)
      signal?.throwIfAborted(), await file.writeFile(chunk), doneBytes += chunk.length, onProgress?.(doneBytes, size);
  }
  let start = () => replaceFile(absolute, write, signal), done = (lastWrites.get(absolute) ?? Promise.resolve()).then(start, start);
  lastWrites.set(absolute, done);
  try {
    await done;
  } finally {
    lastWrites.get(absolute) === done && lastWrites.delete(absolute);
  }
}
export {
  readFilter,
  writeFilter
};
