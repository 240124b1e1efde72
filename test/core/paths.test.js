// Every path through the core writes the same bytes: fast or general prober, one segment or many.
import assert from "node:assert/strict";
import { test } from "node:test";
import { general, native, PATHS, testEach, wasm } from "../support/backends.js";
import { assertSameBytes, filled, KINDS, range, sum } from "../support/helpers.js";
import { Random } from "../support/random.js";

const OTHER_PATHS = PATHS.filter((path) => path !== general);

for (const kind of KINDS) {
  testEach(
    `a ${kind} filter has the bytes and the answers of the general prober`,
    ({ Filter }) => {
      const random = new Random(kind.length);
      for (const keyType of ["text", "integer", "bytes"]) {
        const options = { kind, keyType, capacity: 700, errorRate: 0.2, seed: random.uint64() };
        const keys = range(8, () => random.keys(keyType, 150)).flat();
        const [added, single] = [keys.slice(0, 600), keys.slice(600, 640)];
        const [filter, expected] = [new Filter(options), new general.Filter(options)];
        assert.equal(filter.addAll(added), expected.addAll(added));
        for (const key of single) assert.equal(filter.add(key), expected.add(key));
        assertSameBytes(filter.dump(), expected.dump());
        const answers = expected.hasEach(keys);
        assert.ok(sum(answers) > 640 && sum(answers) < keys.length, "both answers occur");
        assertSameBytes(filter.hasEach(keys), answers);
        for (let i = 0; i < keys.length; i += 17)
          assert.equal(filter.has(keys[i]), answers[i] === 1);
      }
    },
    OTHER_PATHS,
  );
}

testEach(
  "every count of hashes and every size of key has the bytes and answers of the general prober",
  ({ Filter }) => {
    const random = new Random(7);
    const keys = range(1300, (i) => random.bytes(i < 1000 ? random.below(40) : i - 1000));
    // Two thirds of the bits are set, so that keys drop out of every round of tests.
    const classic = range(13, (i) => ({ bits: 600 * (i + 1), hashes: i + 1 }));
    for (const shape of [...classic, { kind: "blocked", capacity: 400 }]) {
      const added = keys.filter((_, i) => i % 2);
      const [filter, expected] = [new Filter(shape), filled(general.Filter, shape, added)];
      filter.addAll(added.slice(30));
      for (const key of added.slice(0, 30)) filter.add(key);
      assertSameBytes(filter.dump(), expected.dump());
      const answers = expected.hasEach(keys);
      assertSameBytes(filter.hasEach(keys), answers);
      for (let i = 0; i < 60; i++) assert.equal(filter.has(keys[i]), answers[i] === 1);
    }
  },
  OTHER_PATHS,
);

testEach("a key of any size is found alone as it was added in a list", ({ Filter }) => {
  const random = new Random(8);
  const keys = range(260, (size) => random.bytes(size));
  for (const kind of ["classic", "blocked"]) {
    for (const seed of [0, random.uint64()]) {
      const options = { kind, seed, capacity: 1000 };
      const expected = filled(general.Filter, options, keys).dump();
      const alone = new Filter(options);
      for (const key of keys) alone.add(key);
      assertSameBytes(alone.dump(), expected);
      assertSameBytes(filled(Filter, options, keys).dump(), expected);
      assert.ok(keys.every((key) => alone.has(key)));
    }
  }
});

test("native C, which fetches ahead in a filter of over 4 MiB, has wasm's bytes and answers", () => {
  const keys = range(1100, (i) => `key ${i}`);
  const added = keys.slice(0, 557);
  for (const shape of [{ bits: 4e7 }, { bits: 5e6, kind: "counting" }]) {
    const options = { ...shape, hashes: 7 };
    const filter = filled(native.Filter, options, added);
    assertSameBytes(filter.dump(), filled(wasm.Filter, options, added).dump());
    assertSameBytes(
      filter.hasEach(keys),
      Uint8Array.from(keys, (_, i) => i < added.length),
    );
  }
});

// In a filter this large, the low half of a hash often moves a position by one.
test("wasm sets the positions of native C up to the last size that it scales in 64 bits", () => {
  const keys = range(300, (i) => `key ${i}`);
  for (const bits of [2 ** 26 - 1, 2 ** 26, 3e9 + 1, 2 ** 32 - 1, 2 ** 32]) {
    const options = { bits, hashes: 7 };
    const filter = filled(wasm.Filter, options, keys.slice(100));
    for (const key of keys.slice(0, 100)) filter.add(key);
    const payload = filter.dump({ format: "raw" });
    for (const position of keys.flatMap((key) => native.positions(options, key)).map(Number)) {
      assert.equal((payload[Math.floor(position / 8)] >> (position % 8)) & 1, 1);
    }
    assert.equal(sum(filter.hasEach(keys)), keys.length);
    assert.ok(keys.every((key) => filter.has(key)));
    filter.dispose();
  }
});

testEach(
  "payloads that end at, before and after a segment's edge keep every key",
  ({ Filter }) => {
    const keys = range(100);
    for (const byteLength of [31, 32, 33, 63, 64, 65, 255, 256, 257]) {
      for (const size of [
        { bits: 8 * byteLength },
        { bits: 8 * byteLength - 7 },
        { bits: byteLength, kind: "counting" },
      ]) {
        const options = { ...size, hashes: 4 };
        const filter = filled(Filter, options, keys);
        assertSameBytes(filter.clone().dump(), filled(general.Filter, options, keys).dump());
        assert.equal(sum(Filter.load(filter.dump()).hasEach(keys)), keys.length);
      }
    }
  },
  OTHER_PATHS,
);

testEach("the order of the keys leaves no trace, and a duplicate does", ({ Filter }) => {
  const keys = new Random(1).keys("text", 200);
  for (const kind of KINDS) {
    const dumpOf = (list) => filled(Filter, { kind, capacity: 200 }, list).dump();
    assertSameBytes(dumpOf(keys.toReversed()), dumpOf(keys));
    assert.notDeepEqual(dumpOf([...keys, keys[0]]), dumpOf(keys));
  }
});
