// Dumps of our own filters in the other systems' formats.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { fixture } from "../support/fixtures.js";
import { dumpAsStream, inChunks } from "../support/streams.js";

const HOLDS = {
  jennifer: ["classic jennifer"],
  libbloom: ["classic libbloom"],
  guava: ["classic guava", "classic guava-32"],
  spark: ["classic spark-v1", "classic spark-v2"],
  "bits-and-blooms": ["classic bits-and-blooms"],
  dcso: ["classic dcso"],
  parquet: ["blocked parquet"],
  meziantou: ["classic", "counting"].flatMap((kind) =>
    ["xxh128", "xxh64", "xxh32", "xxh3"].map((hash) => `${kind} meziantou-${hash}`),
  ),
};
const OTHERS = ["classic xxh128", "classic murmur3", "counting guava", "counting jennifer"];
const SHAPES = [...Object.values(HOLDS).flat(), ...OTHERS, "counting libbloom"];

function parse(shape) {
  const [kind, scheme] = shape.split(" ");
  return { kind, scheme };
}

const KEYS = Array.from({ length: 2000 }, (_, index) => `kéy ${index}`);

testEach("a format that cannot hold a filter says what it needs", ({ Filter }) => {
  for (const shape of SHAPES) {
    const { kind, scheme } = parse(shape);
    const filter = new Filter({ kind, scheme, capacity: 10 });
    for (const [format, shapes] of Object.entries(HOLDS)) {
      if (shapes.includes(shape)) continue;
      const needed = parse(shapes[0]);
      const message = new RegExp(
        `needs.* ${needed.kind}.* ${needed.scheme}.*not ${kind} and ${scheme}`,
      );
      assert.throws(() => filter.dump({ format }), { code: "INCOMPATIBLE", message });
      assert.throws(() => filter.dumpHex({ format }), { code: "INCOMPATIBLE", message });
    }
  }
  const seeded = new Filter({ kind: "blocked", capacity: 10, seed: 7 });
  assert.throws(() => seeded.dump({ format: "parquet" }), {
    code: "INCOMPATIBLE",
    message: /seed.? 0, not 7/,
  });
  const wide = new Filter({ scheme: "spark-v2", capacity: 10, seed: 2 ** 32 });
  assert.throws(() => wide.dump({ format: "spark" }), {
    code: "INCOMPATIBLE",
    message: /seed.? below 2\^32, not 4294967296/,
  });
});

testEach("a payload of 2 GiB does not fit Parquet's header", ({ Filter }) => {
  const filter = new Filter({ kind: "blocked", bits: 2 ** 34 });
  assert.throws(() => filter.dump({ format: "parquet" }), {
    code: "INCOMPATIBLE",
    message: /bits.? below 2\^34/,
  });
  filter.dispose();
});

testEach("a filter of several pieces comes back from every format", async ({ Filter }) => {
  for (const [format, shapes] of Object.entries(HOLDS)) {
    const { kind, scheme } = parse(shapes.at(-1));
    const capacity = kind === "counting" ? 15_001 : 120_001;
    const filter = new Filter({ kind, scheme, capacity });
    filter.addAll(KEYS);
    const bytes = filter.dump({ format });
    const raw = { format: "raw", kind, scheme, bits: filter.bits, hashes: filter.hashes };
    for (const copy of [
      Filter.load(bytes, { format }),
      Filter.loadHex(filter.dumpHex({ format }), { format }),
      await Filter.loadStream(inChunks(bytes, 65_533), { format }),
      await Filter.loadStream(dumpAsStream(filter, { format }), { format }),
      Filter.load(filter.dump({ format: "raw" }), raw),
    ]) {
      assert.ok(copy.equals(filter), format);
      assert.ok(Filter.load(copy.dump(), { keyType: "text" }).hasEach(KEYS).every(Boolean), format);
    }
  }
});

testEach("Go's words are whole, wherever in one the bits end", async ({ Filter }) => {
  const format = "bits-and-blooms";
  for (const bits of [1, 8, 9, 63, 64, 65, 2 ** 19 - 1, 2 ** 19, 2 ** 19 + 1]) {
    const last = Buffer.alloc(Math.ceil(bits / 8));
    last[last.length - 1] = 1 << ((bits - 1) % 8);
    const filter = Filter.load(last, { format: "raw", scheme: format, bits, hashes: 1 });
    const bytes = Buffer.from(filter.dump({ format }));
    assert.equal(bytes.length, 24 + 8 * Math.ceil(bits / 64));
    assert.equal(bytes.readBigUInt64BE(bytes.length - 8), 1n << BigInt((bits - 1) % 64));
    const copy = await Filter.loadStream(inChunks(bytes, bytes.length - 3), { format });
    assert.ok(copy.equals(filter), `${bits} bits`);
  }
});

testEach("compatible Parquet sizes are powers of two, up to 128 MiB", ({ plan }) => {
  const size = (capacity) => plan({ kind: "blocked", sizing: "compatible", capacity }).byteLength;
  assert.deepEqual([1, 1000, 1e6, 1e8].map(size), [32, 2048, 2 ** 21, 2 ** 27]);
});

testEach("Parquet's length is a varint, on both sides of each of its sizes", ({ Filter }) => {
  const varints = { 32: "40", 64: "8001", 8160: "c07f", 8192: "808001", 1048576: "80808001" };
  for (const [size, varint] of Object.entries(varints)) {
    const bytes = new Filter({ kind: "blocked", bits: 8 * size }).dump({ format: "parquet" });
    const head = Buffer.from(bytes.subarray(0, -size)).toString("hex");
    assert.equal(head, `15${varint}1c1c00001c1c00001c1c000000`);
    assert.equal(Filter.load(bytes).byteLength, Number(size));
  }
});

// bloom_merge compares only these and the number of bytes, so they must imply the bits and hashes.
testEach(
  "libbloom's capacity and error rate are written only beside its own size",
  ({ Filter }) => {
    const fields = (options) => {
      const filter = new Filter({ scheme: "libbloom", ...options });
      const bytes = Buffer.from(filter.dump({ format: "libbloom" }));
      return [bytes.readUInt32LE(11), bytes.readDoubleLE(43), bytes.readDoubleLE(59)];
    };
    const { bytes, capacity, errorRate } = fixture("libbloom-bytes");
    const sizing = "compatible";
    assert.deepEqual(fields({ capacity, errorRate, sizing }), [
      capacity,
      errorRate,
      bytes.readDoubleLE(59),
    ]);
    // One bit more than libbloom's 14,377, in the same number of bytes.
    assert.deepEqual(fields({ capacity: 1000, errorRate: 0.001 }), [0, 0, 0]);
    assert.deepEqual(fields({ bits: 99, hashes: 2 }), [0, 0, 0]);
    assert.deepEqual(fields({ capacity: 2 ** 32 + 5, errorRate: 0.9999, sizing }), [0, 0, 0]);
  },
);

testEach("raw needs its shape, and no other format takes one", ({ Filter }) => {
  const raw = { format: "raw", scheme: "murmur3", bits: 58, hashes: 3, keyType: "text" };
  const filter = Filter.loadHex("0221000000111000", raw);
  assert.deepEqual([...filter.hasEach(["ant", "bee", "cat"])], [1, 1, 0]);
  for (const name of ["scheme", "bits", "hashes"]) {
    const load = () => Filter.loadHex("0221000000111000", { ...raw, [name]: undefined });
    assert.throws(load, { name: "TypeError", message: new RegExp(name) });
  }
  assert.throws(() => Filter.loadHex("02210000001110", raw), { code: "TRUNCATED" });
  assert.throws(() => Filter.loadHex("022100000011100000", raw), { code: "CORRUPT" });
  assert.throws(() => Filter.load(filter.dump(), { bits: 58 }), TypeError);
});
