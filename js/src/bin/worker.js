// Runs the C command. It ends by asking the main thread to end the process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { nodeCalls } from "./imports.js";
import { allocate, allocateText, bytesAt, useMemoryOf } from "./memory.js";
import { withErrno } from "./rpc.js";
import { wasiCalls } from "./wasi.js";

/** @param {number} errno */
function failAsPosix(errno) {
  bytesAt(command.__errno_location(), 4).writeInt32LE(errno);
  return -1;
}

const compiled = new WebAssembly.Module(readFileSync(join(__dirname, "bin.wasm")));
/** @type {any} */
const command = new WebAssembly.Instance(compiled, {
  env: withErrno(nodeCalls, failAsPosix),
  wasi_snapshot_preview1: withErrno(wasiCalls, (errno) => errno),
}).exports;
useMemoryOf(command);
command._initialize();

const words = ["isobloom", ...workerData.words].map(allocateText);
command.run(words.length, allocate(new Uint8Array(Uint32Array.from([...words, 0]).buffer)));
