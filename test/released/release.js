// What the release stored and printed, and how to have a checkout of any version do that again.

import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { range } from "../support/helpers.js";
import { inProject } from "../support/paths.js";

const COMMIT = "e9de0ab";

/** Writes the release's files into a folder, from the repository's history. */
export function unpackRelease(folder) {
  const settings = { cwd: inProject("."), stdio: "pipe", maxBuffer: 2 ** 26 };
  let input;
  try {
    input = execFileSync("git", ["archive", COMMIT], settings);
  } catch (cause) {
    const remedy = "In a shallow clone, run `git fetch --unshallow`";
    throw new Error(`this needs the first release, commit ${COMMIT}. ${remedy}.`, { cause });
  }
  execFileSync("tar", ["-x", "-C", folder], { input });
}

export const recorded = (name) => readFileSync(inProject(`test/released/${name}`));

const COUNT = 200;
const KEYS = {
  text: range(COUNT, (i) => `Clé ${i}`),
  integer: range(COUNT, (i) => `${BigInt(i - 100) * 7n ** 19n}`),
  bytes: range(COUNT, (i) => (i * 257 + 2 ** 16).toString(16).padStart(6, "0")),
};

const sample = (name, keyType, flags) => ({
  name,
  keys: KEYS[keyType],
  flags: `--key-type ${keyType} ${flags}`,
});

/** Each file in samples/, with the keys and the flags that `isobloom build` was given. */
export const FILES = [
  sample("classic.ibf", "text", "-p 0.001"),
  sample("classic-integer-seeded.ibf", "integer", "-n 500 --seed 18446744073709551615"),
  sample("classic-bytes-exact.ibf", "bytes", "--bits 4099 --hashes 5"),
  sample("classic-murmur3.ibf", "text", "--scheme murmur3 --sizing textbook"),
  sample("classic-guava.ibf", "integer", "--scheme guava"),
  sample("counting.ibf", "text", "--kind counting"),
  sample("blocked.ibf", "text", "--kind blocked"),
];

/** The filters in samples/redis.json, which maps each Redis key to its value in base64. */
export const REDIS_FILTERS = [
  { name: "app:{é}", keys: KEYS.text, options: { capacity: COUNT, errorRate: 0.001 } },
  {
    name: "ids",
    keys: KEYS.integer,
    options: { capacity: 500, kind: "blocked", keyType: "integer" },
  },
];

const PROGRAMS = "$PROJECT/test/released/programs";

export const runScript = (scratch) => scratch.ok(`bash ${PROGRAMS}/script.sh`);

/** `checkout` stands in for the installed package. */
export function runJavaScript(scratch, checkout, redis) {
  scratch.ok(`mkdir node_modules; cp ${PROGRAMS}/program.js program.mjs`);
  symlinkSync(checkout, scratch.path("node_modules/isobloom"));
  symlinkSync(inProject("node_modules/ioredis"), scratch.path("node_modules/ioredis"));
  return scratch.ok(`REDIS_URL=redis://127.0.0.1:${redis.port} node program.mjs`);
}

/** Compiles with the header in the folder `headers`, and runs with `checkout`'s shared library. */
export function runC(scratch, checkout, headers) {
  const library = join(checkout, "build/libisobloom.so.*.*");
  return scratch.ok(`cp ${library} libisobloom.so.0
    cc -std=c11 -Wall -Wextra -Werror -I ${headers} ${PROGRAMS}/program.c libisobloom.so.0 -o program
    LD_LIBRARY_PATH=. ./program`);
}

export const RELEASED_HEADER = PROGRAMS;
