// What is particular to a file on disk. parts.test.js has what it shares with a hosted one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Filter, FilterError } from "isobloom";
import { openFilter } from "isobloom/node";
import { Reader } from "../static/reader.js";
import { temporaryFolder } from "../support/folder.js";
import { fault, keysOf } from "../support/helpers.js";
import { inProject } from "../support/paths.js";
import { buildStatic, offsetsOf, shardBytesOf } from "./samples.js";

const KEYS = keysOf("key ", 40_000);
const FILE = buildStatic(KEYS);

function written(t, bytes = FILE) {
  const path = join(temporaryFolder(t), "filter.ibf");
  writeFileSync(path, bytes);
  return path;
}

async function opened(t, path = written(t)) {
  const file = await openFilter(path);
  t.after(() => file.close());
  return file;
}

const IN_NODE = `const file = await (await import("isobloom/node")).openFilter(process.argv[1]);
  console.log(file.has("key 7") && "key 7");`;
const PROGRAMS = {
  openFilter: (path) => [process.execPath, "--input-type=module", "-e", IN_NODE, path],
  "check -k": (path) => [inProject("build/isobloom"), "check", path, "-k", "key 7"],
};

for (const [name, command] of Object.entries(PROGRAMS)) {
  test(`${name} makes one read of at most 16 KiB, after the header's`, (t) => {
    const path = written(t);
    const calls = "trace=read,pread64,readv,preadv,preadv2,mmap";
    const strace = ["-f", "-s0", "-P", path, "-e", calls, "-o", `${path}.log`, ...command(path)];
    const options = { cwd: inProject(""), encoding: "utf8" };
    assert.equal(execFileSync(inProject(".tools/bin/strace"), strace, options), "key 7\n");
    const log = readFileSync(`${path}.log`, "utf8");
    const [head, ...rest] = log.match(/\w+\(.*/g).map((line) => {
      const [, size, offset] = /^pread64\(.*, (\d+), (\d+)\)/.exec(line) ?? assert.fail(log);
      return { offset: Number(offset), size: Number(size) };
    });
    assert.ok(head.offset === 0 && head.size <= 16384 && shardBytesOf(FILE) <= 16384);
    assert.deepEqual(rest, [{ offset: offsetsOf(FILE, ["key 7"])[0], size: shardBytesOf(FILE) }]);
  });
}

test("hasEach takes any list, and keys of any length", async (t) => {
  const long = ["x".repeat(70_000), "é".repeat(300_000)];
  const bytes = buildStatic([...KEYS, ...long]);
  const file = await opened(t, pathToFileURL(written(t, bytes)));
  const probes = [...KEYS.slice(0, 700), ...long, `${long[0]}y`, ...keysOf("absent ", 700)];
  const expected = new Reader(bytes).hasEach(probes);
  for (const list of [probes, new Set(probes), probes.values()]) {
    assert.deepEqual(file.hasEach(list), expected);
  }
  assert.deepEqual(file.hasEach([]), new Uint8Array(0));
  assert.throws(() => file.hasEach(["a", null]), { name: "TypeError", index: 1 });
  assert.throws(() => file.hasEach("key 1"), TypeError);
});

test("a list that uses other filters while it is read gets its own answers", async (t) => {
  const file = await opened(t);
  const other = await opened(t, written(t, buildStatic(["ant"])));
  function* busy() {
    for (const key of KEYS.slice(0, 50)) {
      assert.ok(other.has("ant") && Filter.from(["bee"]).has("bee"));
      yield key;
    }
  }
  assert.deepEqual(file.hasEach(busy()), new Uint8Array(50).fill(1));
});

test("after a new file is renamed over it, the old one goes on answering", async (t) => {
  const path = written(t);
  const old = await opened(t, path);
  writeFileSync(`${path}.new`, buildStatic(["ant"], 1e-9));
  renameSync(`${path}.new`, path);
  assert.ok(old.hasEach(KEYS.slice(0, 500)).every(Boolean));
  assert.deepEqual([...(await opened(t, path)).hasEach(["ant", KEYS[0]])], [1, 0]);
});

test("a closed file refuses lookups, and closing it again closes no other", async (t) => {
  const file = await openFilter(written(t));
  file.close();
  const next = await opened(t);
  file.close();
  assert.throws(() => file.has("key 1"), fault("DISPOSED"));
  assert.throws(() => file.hasEach(["key 1"]), FilterError);
  assert.equal(next.has("key 1"), true);
});

test("what cannot be opened is refused at once, and leaves no descriptor", async (t) => {
  const folder = temporaryFolder(t);
  execFileSync("mkfifo", [join(folder, "pipe")]);
  const descriptors = () => readdirSync("/dev/fd").length;
  const before = descriptors();
  await assert.rejects(openFilter(join(folder, "missing")), { code: "ENOENT" });
  await assert.rejects(openFilter(folder), { code: "EISDIR" });
  await assert.rejects(openFilter(join(folder, "pipe")), fault("UNSUPPORTED", /readFilter/));
  await assert.rejects(openFilter(written(t, FILE.subarray(0, -1))), fault("TRUNCATED"));
  await assert.rejects(openFilter(written(t, Buffer.concat([FILE, FILE]))), fault("CORRUPT"));
  assert.equal(descriptors(), before);
});
