// Runs the C command. It ends by asking the main thread to end the process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { Descriptors } from "./files.js";
import { nodeCalls } from "./imports.js";
import { Memory } from "./memory.js";
import { wasiCalls } from "./wasi.js";

const memory = new Memory();
const descriptors = new Descriptors();
const compiled = new WebAssembly.Module(readFileSync(join(__dirname, "bin.wasm")));
/** @type {any} */
const command = new WebAssembly.Instance(compiled, {
  env: { emscripten_notify_memory_growth() {} },
  node: nodeCalls(memory, descriptors),
  wasi_snapshot_preview1: wasiCalls(memory, descriptors),
}).exports;
memory.exports = command;
command._initialize();

const words = ["isobloom", ...workerData.words].map((word) => memory.allocateText(word));
command.run(words.length, memory.allocate(new Uint8Array(Uint32Array.from([...words, 0]).buffer)));
