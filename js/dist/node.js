// js/src/node.js
import { randomUUID } from "node:crypto";
import { open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DUMPING, dumpStream, Filter, readOptions, STREAMING, storeOf } from "./internal.js";
var lastWrites = /* @__PURE__ */ new Map();
async function* chunksOf(file) {
  const buffer = new Uint8Array(1 << 20);
  for (; ; ) {
    const { bytesRead } = await file.read(buffer);
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readFilter(path, options) {
  const file = await open(path);
  try {
    const status = await file.stat();
    const sized = { size: status.size, stream: () => chunksOf(file) };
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
  return void 0;
}
async function followLinks(path) {
  const real = await realpath(path).catch(undefinedIfMissing);
  const dangling = real ? void 0 : await readlink(path).catch(undefinedIfMissing);
  return dangling ? followLinks(resolve(await realpath(dirname(path)), dangling)) : real ?? path;
}
async function withFile(path, flags, use) {
  const file = await open(path, flags);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}
async function replaceFile(path, write, signal) {
  const old = await stat(path).catch(undefinedIfMissing);
  if (old && !old.isFile()) return withFile(path, "w", write);
  const target = await followLinks(path);
  const temporary = join(dirname(target), `.isobloom-${randomUUID()}.tmp`);
  try {
    await withFile(temporary, "wx", async (file) => {
      if (old && process.getuid?.() === 0) await file.chown(old.uid, old.gid);
      if (old) await file.chmod(old.mode & 4095);
      await write(file);
      await file.sync();
    });
    signal?.throwIfAborted();
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  if (process.platform !== "win32") await withFile(dirname(target), "r", (folder) => folder.sync());
}
async function writeFilter(path, filter, options) {
  const absolute = resolve(path instanceof URL ? fileURLToPath(path) : path);
  const { format, signal, onProgress } = readOptions(options, { ...DUMPING, ...STREAMING });
  const { stream, size } = dumpStream(storeOf(filter, "filter"), { format });
  async function write(file) {
    let doneBytes = 0;
    for await (const chunk of stream) {
      signal?.throwIfAborted();
      await file.writeFile(chunk);
      doneBytes += chunk.length;
      onProgress?.(doneBytes, size);
    }
  }
  const start = () => replaceFile(absolute, write, signal);
  const done = (lastWrites.get(absolute) ?? Promise.resolve()).then(start, start);
  lastWrites.set(absolute, done);
  try {
    await done;
  } finally {
    if (lastWrites.get(absolute) === done) lastWrites.delete(absolute);
  }
}
export {
  readFilter,
  writeFilter
};
