#!/usr/bin/env node
// The package's `isobloom` command: the C command, compiled to WebAssembly. It blocks as C does, so
// it runs in a worker (bin/worker.js), and this thread does for it whatever needs an event loop.
import { writeSync } from "node:fs";
import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { ANSWERED } from "./bin/constants.js";

/**
 * Node's own status for a crash, 1, would pass for "no line was selected".
 * @param {unknown} error
 */
function fail(error) {
  try {
    writeSync(2, `isobloom: ${error instanceof Error ? error.message : error}\n`);
  } finally {
    process.exit(2);
  }
}
process.on("uncaughtException", fail);

const words = process.argv.slice(2);
// Node puts this character for bytes that are not UTF-8, and the key would then be another.
if (words.some((word) => word.includes("\uFFFD"))) {
  fail("under Node an argument must be UTF-8, with no U+FFFD: put such a key in a list");
}

const cells = new Int32Array(new SharedArrayBuffer(8));
const { port1: port, port2 } = new MessageChannel();
new Worker(join(__dirname, "bin-worker.cjs"), {
  workerData: { words, cells, port: port2 },
  transferList: [port2],
  // Otherwise Node would make the real ones non-blocking, for all who share them.
  stdout: true,
  stderr: true,
  trackUnmanagedFds: false,
}).on("error", fail);

// Loaded while the worker starts.
import("./bin/services.js").then(({ servicesFor }) => {
  /** @type {Record<string, Function>} */
  const services = servicesFor(cells);
  port.on("message", async ([name, ...args]) => {
    try {
      port.postMessage({ value: await services[name](...args) });
    } catch (/** @type {any} */ error) {
      if (!error.syscall) throw error;
      port.postMessage({ code: error.code });
    }
    Atomics.store(cells, ANSWERED, 1);
    Atomics.notify(cells, ANSWERED);
  });
});
