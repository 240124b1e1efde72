// A filter that a release stored opens, whole, in every later one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { RedisFilter } from "isobloom/redis";
import { testCommand } from "../support/command.js";
import { keysOf } from "../support/helpers.js";
import { serverFor } from "../support/redis.js";
import { FILES, REDIS_SAMPLES, readSample, UNSIZED, WINDOWED } from "./samples.js";

const allOnes = (keys) => new Uint8Array(keys.length).fill(1);
const inCapitals = (keys) => keys.map((key) => key.toUpperCase());

test("JavaScript finds every key of each file, and writes the same file back", () => {
  for (const { name, keys, flags = "" } of [...FILES, UNSIZED]) {
    const bytes = readSample(name);
    const filter = Filter.load(bytes);
    assert.deepEqual(filter.hasEach(keys), allOnes(keys), name);
    if (flags.includes("--ignore-case")) {
      assert.deepEqual(filter.hasEach(inCapitals(keys)), allOnes(keys), name);
    }
    assert.equal(filter.stats().added, keys.length, name);
    assert.ok(bytes.equals(filter.dump()), name);
  }
});

testCommand("the command finds every key of each file, and builds the same file", ({ ok }) => {
  for (const { name, keys, flags } of FILES) {
    const file = `$PROJECT/test/released/samples/${name}`;
    assert.equal(ok(`isobloom check -c ${file}`, keys.join("\n")), `${keys.length}\n`, name);
    ok(`isobloom build ${flags} -o - | cmp - ${file}`, keys.join("\n"));
  }
});

test("a file that was built with no size keeps its size, and takes any number of keys", () => {
  const filter = Filter.load(readSample(UNSIZED.name));
  const { bits } = filter;
  filter.addAll(keysOf("more", 2000));
  assert.deepEqual([filter.kind, filter.bits], ["classic", bits]);
});

test("a file with a window finds each key for that long after its add, and then forgets it", () => {
  const { name, keys, options, start, step } = WINDOWED;
  const bytes = readSample(name);
  const lastAdd = start + (keys.length - 1) * step;
  let now = lastAdd;
  const filter = Filter.load(bytes, { clock: () => now });
  assert.ok(bytes.equals(filter.dump()));
  for (const [i, key] of inCapitals(keys).entries()) {
    now = start + i * step + options.window;
    assert.ok(filter.has(key), key);
  }
  now = lastAdd + 1.25 * options.window + 1;
  assert.deepEqual(filter.hasEach(keys), new Uint8Array(keys.length));
});

for (const [file, filters] of Object.entries(REDIS_SAMPLES)) {
  test(`each filter of ${file} opens whole, takes more keys, and can be deleted`, async (t) => {
    const server = await serverFor(t);
    const { admin } = server;
    for (const [key, value] of Object.entries(JSON.parse(readSample(file)))) {
      await admin.set(key, Buffer.from(value, "base64"));
    }
    for (const { name, keys, options } of filters) {
      const opened = await RedisFilter.open(admin, name);
      assert.deepEqual(await opened.hasEach(keys), allOnes(keys));
      const attached = await RedisFilter.create(admin, name, options);
      assert.equal(await attached.add("12345"), true);
      const expected = Filter.from([...keys, "12345"], options);
      assert.equal((await opened.snapshot()).dumpHex(), expected.dumpHex());
      await opened.delete();
    }
    assert.deepEqual(await server.keys(), []);
  });
}
