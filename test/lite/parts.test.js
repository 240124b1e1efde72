// Asking a file without loading it. The same promises hold in C, in Node and over HTTP.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, test } from "node:test";
import { Filter } from "isobloom";
import { open } from "isobloom/lite";
import { openFilter } from "isobloom/node";
import { HEAD_BYTES, Reader } from "../static/reader.js";
import { codeOf } from "../support/driver.js";
import { temporaryFolder } from "../support/folder.js";
import { keysOf, range } from "../support/helpers.js";
import { CHECKED_BUILD, inProject } from "../support/paths.js";
import { sendRange, startHost } from "./host.js";
import { build, buildStatic, hugeFilter, keyForEachShard, shardBytesOf } from "./samples.js";

/** Each takes a test's context, and gives a way to open a path that leads to an async `has`. */
const OPENERS = {
  isobloom_file_open: (t) => async (path) => {
    const child = spawn(inProject(`${CHECKED_BUILD}/test/ask_file`), [path], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    t.after(() => child.stdin.destroy());
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    async function reply() {
      const [answer, status, , message] = (await lines.next()).value.split("\t");
      if (status) throw Object.assign(new Error(message), { code: codeOf(status) });
      return answer === "1";
    }
    await reply();
    return (key) => {
      child.stdin.write(`${key}\n`);
      return reply();
    };
  },

  openFilter: (t) => async (path) => {
    const file = await openFilter(path);
    t.after(() => file.close());
    return async (key) => file.has(key);
  },

  async "open, of isobloom/lite"(t) {
    const host = await startHost(t, {});
    return async (path) => {
      host.files.filter = (request, response) => {
        const descriptor = openSync(path, "r");
        const subarray = (start, end) => {
          const bytes = Buffer.alloc(end - start);
          return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
        };
        sendRange({ length: fstatSync(descriptor).size, subarray }, request, response);
        closeSync(descriptor);
      };
      return (await open(`${host.origin}/filter`)).has;
    };
  },
};

/** `body` is given a file's `path`, and `opened(bytes)`, which writes it if told what, and opens it. */
function testEachWay(title, body) {
  describe(title, () => {
    for (const [name, prepare] of Object.entries(OPENERS)) {
      test(name, async (t) => {
        const path = join(temporaryFolder(t), "filter.ibf");
        const openPath = await prepare(t);
        const opened = (bytes) => {
          if (bytes) writeFileSync(path, bytes);
          return openPath(path);
        };
        await body({ path, opened });
      });
    }
  });
}

const KEYS = keysOf("key ", 40_000);
const FILE = buildStatic(KEYS, 0.01);
const SIZE = shardBytesOf(FILE);
const SHARDS = keyForEachShard(FILE, KEYS.slice(0, 500));
const REPLACED = /was replaced after it was opened/;

function flipped(offset) {
  const copy = Buffer.from(FILE);
  copy[offset] ^= 1 << (offset % 8);
  return copy;
}

function codeOfLoading(bytes) {
  try {
    Filter.load(bytes);
  } catch (error) {
    return error.code;
  }
  assert.fail("the main entry loaded it");
}

testEachWay("the answers are those of a plain reader of the whole file", async ({ opened }) => {
  const probes = [...KEYS.slice(0, 100), ...keysOf("absent ", 900)];
  const has = await opened(FILE);
  const answers = [];
  for (const key of probes) answers.push(Number(await has(key)));
  assert.match(answers.join(""), /^1{100}.*01/, "the answers include a false positive");
  assert.deepEqual(answers, [...new Reader(FILE).hasEach(probes)]);
});

testEachWay("a damaged shard is an error, and the others still answer", async ({ opened }) => {
  assert.ok(SHARDS.length >= 3 && SHARDS.length * SIZE === FILE.length - HEAD_BYTES - 8);
  const [first, second] = SHARDS;
  for (const at of [0, 7, 8, 12, 13, 14, 16, SIZE >> 1, SIZE - 1]) {
    const has = await opened(flipped(second.offset + at));
    await assert.rejects(has(second.key), {
      code: "CORRUPT",
      message: RegExp(`byte ${second.offset} `),
    });
    assert.equal(await has(first.key), true);
  }
});

testEachWay("a shard of zeros, or one from another place, is an error", async ({ opened }) => {
  const [first, second] = SHARDS;
  for (const shard of [Buffer.alloc(SIZE), FILE.subarray(first.offset, second.offset)]) {
    const file = Buffer.from(FILE);
    file.set(shard, second.offset);
    await assert.rejects((await opened(file))(second.key), { code: "CORRUPT" });
  }
});

testEachWay("a spoilt header is refused with the code that loading gives", async ({ opened }) => {
  const spoilt = [
    ...range(22, (i) => flipped(4 * i)),
    ...[0, 5, 63, 87].map((length) => FILE.subarray(0, length)),
    Buffer.from("<!doctype html><title>Welcome</title>".padEnd(500)),
  ];
  for (const bytes of spoilt) await assert.rejects(opened(bytes), { code: codeOfLoading(bytes) });
});

testEachWay(
  "a file that is overwritten after it was opened is an error",
  async ({ path, opened }) => {
    const sameShape = buildStatic(keysOf("other ", KEYS.length), 0.01);
    assert.equal(sameShape.length, FILE.length);
    const oneKeyLess = buildStatic(KEYS.slice(1), 0.01);
    for (const next of [sameShape, oneKeyLess, buildStatic(KEYS, 1e-4), build(KEYS, "-p 0.001")]) {
      const has = await opened(FILE);
      writeFileSync(path, next);
      for (const { key } of SHARDS) {
        await assert.rejects(has(key), { code: /^(CORRUPT|TRUNCATED)$/, message: REPLACED });
      }
    }
  },
);

testEachWay(
  "one that is overwritten with the same keys still answers",
  async ({ path, opened }) => {
    const has = await opened(FILE);
    writeFileSync(path, buildStatic(KEYS.toReversed(), 0.01));
    for (const { key } of SHARDS) assert.equal(await has(key), true);
  },
);

testEachWay(
  "a file that is cut short after it was opened is an error",
  async ({ path, opened }) => {
    const [first, second, third] = SHARDS;
    const has = await opened(FILE);
    writeFileSync(path, FILE.subarray(0, third.offset - 1));
    assert.equal(await has(first.key), true);
    for (const { key } of [second, third]) await assert.rejects(has(key), { code: "TRUNCATED" });
    writeFileSync(path, FILE);
    assert.equal(await has(third.key), true, "a failure is not remembered");
  },
);

testEachWay("another kind, and hex, are unsupported", async ({ opened }) => {
  for (const flags of [
    "--kind classic",
    "--kind counting",
    "--kind growing",
    "--kind static --hex",
  ]) {
    await assert.rejects(opened(build(["ant"], flags)), { code: "UNSUPPORTED", message: /load/ });
  }
});

testEachWay("shards past 4 GiB are found, in a sparse file of 23 GiB", async ({ path, opened }) => {
  const { parts, length, keys, absent } = hugeFilter(23 * 2 ** 30);
  assert.ok([...parts.keys()].filter((offset) => offset > 2 ** 32).length > 30);
  const descriptor = openSync(path, "w");
  ftruncateSync(descriptor, length);
  for (const [offset, bytes] of parts) writeSync(descriptor, bytes, 0, bytes.length, offset);
  closeSync(descriptor);
  const has = await opened();
  for (const key of keys) assert.equal(await has(key), true, key);
  for (const key of absent) assert.equal(await has(key), false, key);
});
