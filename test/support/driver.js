// Talks to test/c/driver.c. Named pipes make each call synchronous, as a call into wasm is.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./folder.js";

// In the order of isobloom_status, after its first three.
const CODES = [
  "NOT_A_FILTER",
  "TRUNCATED",
  "CORRUPT",
  "UNSUPPORTED",
  "INCOMPATIBLE",
  "BAD_LINE",
  "TOO_LARGE",
  "OUT_OF_MEMORY",
  "IO_ERROR",
];

export const codeOf = (status) => CODES[status - 3];

/** The error that JavaScript throws for a status, with the C error's `position`. */
function toError({ status, position, message }) {
  const Type = [TypeError, RangeError][status - 1];
  const error = new (Type ?? Error)(Buffer.from(message, "hex").toString());
  return Object.assign(error, { position }, !Type && { name: "FilterError", code: codeOf(status) });
}

function openPipe() {
  const path = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  // While this is open, opening one end does not wait for the other.
  const both = openSync(path, "r+");
  const ends = { reader: openSync(path, "r"), writer: openSync(path, "w") };
  closeSync(both);
  return ends;
}

export class Driver {
  #command;
  #running;
  #buffer = Buffer.alloc(1 << 16);

  /** @param {string[]} command The program and its arguments. It starts at the first call. */
  constructor(command) {
    this.#command = command;
  }

  #start() {
    const [calls, results] = [openPipe(), openPipe()];
    const [program, ...args] = this.#command;
    const child = spawn(program, args, { stdio: [calls.reader, results.writer, "inherit"] });
    closeSync(calls.reader);
    closeSync(results.writer);
    return { calls: calls.writer, results: results.reader, exited: once(child, "exit") };
  }

  call(name, words) {
    this.#running ??= this.#start();
    writeFileSync(this.#running.calls, `${[name, ...words].join(" ")}\n`);
    const parts = [];
    do {
      const size = readSync(this.#running.results, this.#buffer);
      assert.ok(size > 0, `${this.#command.join(" ")} died in ${name}`);
      parts.push(this.#buffer.latin1Slice(0, size));
    } while (!parts.at(-1).endsWith("\n"));
    const reply = JSON.parse(parts.join(""));
    if (reply.status) throw toError(reply);
    return reply.result[0];
  }

  /** Ends the program and its filters. It fails on a leak, if the program is sanitized. */
  async stop() {
    if (!this.#running) return;
    const { calls, results, exited } = this.#running;
    this.#running = undefined;
    closeSync(calls);
    const ending = await exited;
    closeSync(results);
    assert.deepEqual(ending, [0, null], `${this.#command.join(" ")} failed`);
  }
}
