// A native blocked filter hashes and probes in its own vector code. The general prober, which calls
// the xxHash library and sets a bit at a time, says what must come of it.
import assert from "node:assert/strict";
import { general, native, PATHS, sanitized, testEach } from "../support/backends.js";
import { assertSameBytes, range } from "../support/helpers.js";
import { readVectors } from "../support/vectors.js";

const VECTORISED = [native, sanitized];

const bytesOf = (size, index) => Buffer.from(range(size, (at) => index * 131 + at * 59 + 200));
const LISTS = {
  "bytes of every short size": ["bytes", range(1300, (index) => bytesOf((index * 7) % 32, index))],
  "short and long bytes": ["bytes", range(700, (index) => bytesOf(index % 71, index))],
  "text among bytes": ["text", range(600, (i) => (i % 5 ? `clé ${i % 400}` : bytesOf(i % 9, i)))],
  integers: ["integer", range(4500, (i) => BigInt.asIntN(64, BigInt(i % 4400) ** 7n) >> 1n)],
  "integers among digits": ["integer", range(1500, (i) => (i % 700 === 99 ? `${-i}` : i - 50))],
};

function assertAsGeneral({ Filter }, options, keys) {
  const [ours, expected] = [Filter, general.Filter].map((Class) => {
    const filter = new Class({ kind: "blocked", bits: 256 * 97, ...options });
    const third = Math.floor(keys.length / 3);
    const answers = [
      [...filter.addEach(keys.slice(0, third))],
      keys.slice(third, third + 80).map((key) => filter.add(key)),
      [...filter.hasEach(keys)],
      keys.slice(third, third + 160).map((key) => filter.has(key)),
      filter.addAll(keys),
    ];
    return { answers, bytes: filter.dump() };
  });
  assert.deepEqual(ours.answers, expected.answers);
  assertSameBytes(ours.bytes, expected.bytes);
}

for (const [name, [keyType, keys]] of Object.entries(LISTS)) {
  testEach(
    `a blocked filter of ${name} has the general prober's answers and bytes`,
    (build) => {
      for (const scheme of ["parquet", "xxh3"]) {
        for (const seed of [0, 2n ** 64n - 3n]) {
          assertAsGeneral(build, { keyType, scheme, seed }, keys);
        }
      }
    },
    VECTORISED,
  );
}

testEach(
  "a batch may end anywhere in a group of keys",
  ({ Filter }) => {
    const keys = range(75, (index) => `key ${index}`);
    const shape = { kind: "blocked", bits: 256 * 97 };
    const expected = new general.Filter(shape);
    for (const [last, key] of keys.entries()) {
      expected.add(key);
      const filter = new Filter(shape);
      assert.equal(filter.addAll(keys.slice(0, last + 1)), last + 1);
      assertSameBytes(filter.dump(), expected.dump());
      const upToNext = keys.slice(0, last + 2);
      assert.deepEqual(filter.hasEach(upToNext), expected.hasEach(upToNext));
      filter.dispose();
    }
  },
  VECTORISED,
);

testEach(
  "a batch stops at a bad key, with just those before it added",
  ({ Filter }) => {
    for (const bad of [0, 7, 8, 61, 130]) {
      const keys = range(200, (index) => (index === bad ? "no number" : index));
      const filter = new Filter({ kind: "blocked", keyType: "integer", capacity: 1e4 });
      assert.throws(() => filter.addAll(keys), /no number/);
      assert.equal(filter.stats().added, bad);
      assert.equal(filter.hasEach(range(200)).join(""), "1".repeat(bad).padEnd(200, "0"));
    }
  },
  VECTORISED,
);

testEach(
  "with xxh3, a key sets the bits of its vector, alone and in a batch",
  ({ Filter }) => {
    const rows = readVectors("positions").filter((row) => row.scheme === "xxh3" && row.bits < 1e5);
    for (const { key: written, positions, seed, ...shape } of rows) {
      const key = shape.keyType === "bytes" ? Buffer.from(written, "hex") : written;
      const expected = new Uint8Array(shape.bits / 8);
      for (const position of positions) expected[position >> 3] |= 1 << (position % 8);
      const options = { ...shape, kind: "blocked", seed: BigInt(seed) };
      const [alone, batched] = [new Filter(options), new Filter(options)];
      alone.add(key);
      batched.addAll(Array(9).fill(key));
      for (const filter of [alone, batched]) {
        assertSameBytes(filter.dump({ format: "raw" }), expected);
        const file = filter.dump();
        assert.equal(file[11], 18, "the scheme's id");
        assert.ok(Filter.load(file).has(key));
        filter.dispose();
      }
    }
  },
  PATHS,
);

testEach("xxh3 goes only with the blocked kind, and never passes for Parquet's", ({ Filter }) => {
  for (const kind of [undefined, "classic", "counting", "growing"]) {
    assert.throws(() => new Filter({ kind, scheme: "xxh3", capacity: 9 }), /xxh3 does not go with/);
  }
  const filter = new Filter({ kind: "blocked", scheme: "xxh3", bits: 1024 });
  assert.throws(() => filter.dump({ format: "parquet" }), { code: "INCOMPATIBLE" });
  assert.throws(() => filter.merge(new Filter({ kind: "blocked", bits: 1024 })), {
    code: "INCOMPATIBLE",
  });
});
