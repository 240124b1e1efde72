// The other systems' schemes, beyond what the vectors show.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { PATHS, testEach } from "../support/backends.js";
import { fault, outOfRange } from "../support/helpers.js";
import { FOREIGN_SCHEMES, MULTIPLES, NARROW, SEEDED } from "../support/schemes.js";

testEach("SHA-256 agrees with Node's at every length across its padding edges", ({ positions }) => {
  const bits = 2 ** 32 - 1;
  const message = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index * 167 + 13));
  for (const size of [...Array(330).keys(), 8191, 8192, 65_536, 70_000]) {
    const key = message.subarray(0, size);
    const hash = createHash("sha256").update(key).digest();
    const [start, stride] = [hash.readUInt32BE(0), hash.readUInt32BE(4)];
    const actual = positions({ scheme: "jennifer", bits, hashes: 2 }, key);
    assert.deepEqual(actual, [start % bits, (start + stride) % bits], `${size} bytes`);
  }
});

const KEYS = Array.from({ length: 300 }, (_, index) => `${"ü🐝x".repeat(index % 20)}${index}`);

for (const scheme of FOREIGN_SCHEMES) {
  testEach(
    `${scheme} counts, removes and combines`,
    ({ Filter, positions }) => {
      const shape = { scheme, bits: 1984, hashes: 5 };
      const counters = (keys) => {
        const counts = new Uint8Array(shape.bits);
        for (const at of keys.flatMap((key) => positions(shape, key))) counts[at]++;
        return counts;
      };
      const [first, second] = [KEYS.slice(0, 100), KEYS.slice(100)];
      const filter = new Filter({ ...shape, kind: "counting" });
      const other = filter.clone();
      filter.addAll(first);
      other.addLines(second.join("\r\n"));
      const counts = counters(KEYS);
      assert.deepEqual(filter.merge(other).dump({ format: "raw" }), counts);
      assert.ok(filter.intersection(other).equals(other));
      for (const key of first) {
        const smallest = Math.min(...positions(shape, key).map((at) => counts[at]));
        assert.equal(filter.count(key), smallest);
      }
      for (const key of first) assert.ok(filter.remove(key));
      assert.deepEqual(filter.dump({ format: "raw" }), counters(second));
      assert.ok(filter.hasLines(second.join("\n")).every(Boolean));
    },
    PATHS,
  );
}

testEach("a shape that a scheme cannot take is refused", ({ plan, Filter }) => {
  function refused(options, error) {
    assert.throws(() => plan(options), error, JSON.stringify(options));
    assert.throws(() => new Filter(options), error, JSON.stringify(options));
  }
  for (const scheme of FOREIGN_SCHEMES) {
    const seeded = { scheme, capacity: 10, seed: 1 };
    if (SEEDED.includes(scheme)) assert.doesNotThrow(() => plan(seeded));
    else refused(seeded, outOfRange(/seed/));
    refused({ scheme, capacity: 10, kind: "blocked" }, outOfRange(/^(?=.*scheme).*blocked/));
    const wide = { scheme, bits: 2 ** 32, hashes: 1 };
    if (NARROW.includes(scheme)) {
      refused(wide, outOfRange(/bits/));
      refused({ scheme, capacity: 5e8 }, fault("TOO_LARGE"));
    } else assert.equal(plan(wide).bits, 2 ** 32);
  }
  for (const scheme of FOREIGN_SCHEMES.filter((name) => MULTIPLES[name] === 64)) {
    refused({ scheme, bits: 100, hashes: 1 }, outOfRange(/bits.*multiple of 64.*100/));
    const size = { bits: 9600, hashes: 7, byteLength: 1200 };
    assert.deepEqual(plan({ scheme, capacity: 1000, sizing: "textbook" }), size);
  }
  // This takes between 2^31 and 2^32 bits.
  for (const scheme of ["guava-32", "spark-v1"])
    refused({ scheme, capacity: 3e8 }, fault("TOO_LARGE"));
  assert.ok(plan({ scheme: "murmur3", capacity: 3e8 }).bits > 2 ** 31);
});
