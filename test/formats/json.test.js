// Filter.fromJSON, on what npm's bloom-filters and bloomfilter save.
import assert from "node:assert/strict";
import { test } from "node:test";
import theirs from "bloom-filters";
import { BloomFilter as Bloomfilter } from "bloomfilter";
import { PATHS, testEach, wasm } from "../support/backends.js";
import { JSON_FIXTURES } from "../support/fixtures.js";
import { fault, outOfRange, range, wrongType } from "../support/helpers.js";

const { Filter } = wasm;
const accepted = JSON_FIXTURES.filter((entry) => !entry.refuse);
const savedBy = (scheme) =>
  structuredClone(accepted.find((entry) => entry.scheme === scheme).saved);

for (const { producer, scheme, saved, sizedFor, added, probes, answers } of accepted) {
  testEach(
    `${producer}: its answers are given, and its filter is rebuilt from its keys`,
    (build) => {
      const opened = Filter.fromJSON(saved);
      assert.deepEqual([opened.scheme, opened.keyType], [scheme, "text"]);
      const stored = build.Filter.load(opened.dump());
      assert.equal(stored.hasEach(probes).join(""), answers);
      assert.equal(probes.map((key) => Number(stored.has(key))).join(""), answers);
      assert.equal(stored.hasEach(probes.map((key) => Buffer.from(`${key}`))).join(""), answers);

      const [capacity, errorRate] = sizedFor;
      const seed = producer.includes("seed") ? opened.seed : undefined;
      const rebuilt = new build.Filter({ scheme, capacity, errorRate, seed, sizing: "compatible" });
      rebuilt.addAll(added);
      assert.ok(rebuilt.equals(stored));
    },
    PATHS,
  );
}

test("text is read as the object is, however it was saved", () => {
  for (const { saved } of accepted) {
    const pretty = JSON.stringify(saved, null, 2);
    for (const text of [JSON.stringify(saved), `\ufeff${pretty.replaceAll("\n", "\r\n")}\r\n`]) {
      assert.ok(Filter.fromJSON(text).equals(Filter.fromJSON(saved)));
    }
  }
});

const KEYS = range(3000, (index) => `${"añ🐝".repeat(index % 12)}${index}`);
const PACKAGES = {
  "bloom-filters": {
    create: (capacity, errorRate) => theirs.BloomFilter.create(capacity, errorRate),
    save: (filter) => filter.saveAsJSON(),
    has: (filter, key) => filter.has(key),
  },
  bloomfilter: {
    create: (capacity, errorRate) => Bloomfilter.withTargetError(capacity, errorRate),
    save: (filter) => JSON.stringify(filter),
    has: (filter, key) => filter.test(key),
  },
};

for (const [scheme, { create, save, has }] of Object.entries(PACKAGES)) {
  test(`a filter that ${scheme} has just made takes more keys as it does there`, () => {
    const live = create(1000, 0.02);
    for (const key of KEYS.slice(0, 500)) live.add(key);
    const ours = Filter.fromJSON(save(live));
    ours.addLines(KEYS.slice(500, 1000).join("\n"));
    for (const key of KEYS.slice(500, 1000)) live.add(key);
    assert.ok(ours.equals(Filter.fromJSON(save(live))));
    assert.deepEqual(
      [...ours.hasEach(KEYS)],
      KEYS.map((key) => Number(has(live, key))),
    );
  });

  test(`a compatible filter has the shape that ${scheme} gives its own`, () => {
    for (const capacity of [1, 2, 7, 100, 1000, 54_321]) {
      for (const errorRate of [0.9, 0.5, 0.25, 0.03, 0.01, 2 ** -10, 1e-7]) {
        const ours = new Filter({ scheme, capacity, errorRate, sizing: "compatible" });
        const opened = Filter.fromJSON(save(create(capacity, errorRate)));
        assert.ok(ours.equals(opened), `${capacity} at ${errorRate}`);
      }
    }
  });
}

test("every seed of bloom-filters is answered rightly, or refused", () => {
  const refused = [];
  for (const seed of [
    1,
    0,
    -1,
    -2,
    -3,
    -0.5,
    -1.5,
    7.9,
    2 ** 32 - 2,
    2 ** 32 - 1,
    2 ** 45,
    1e300,
  ]) {
    const live = theirs.BloomFilter.from(KEYS.slice(0, 20), 0.001, seed);
    try {
      assert.ok(
        Filter.fromJSON(live.saveAsJSON()).hasEach(KEYS.slice(0, 20)).every(Boolean),
        `${seed}`,
      );
    } catch (error) {
      assert.equal(error.code, "UNSUPPORTED", error);
      refused.push(seed);
    }
  }
  assert.deepEqual(refused, [-1, -2, -1.5, 1e300]);
});

test("releases whose JSON does not tell their hashing are refused", () => {
  const refused = JSON_FIXTURES.filter((entry) => entry.refuse);
  assert.equal(refused.length, 6);
  for (const { producer, saved, refuse } of refused) {
    assert.throws(() => Filter.fromJSON(saved), fault("UNSUPPORTED", new RegExp(refuse)), producer);
  }
});

test("the other structures of bloom-filters are refused by name", () => {
  for (const [name, ...sizes] of [
    ["CountingBloomFilter", 10, 2],
    ["PartitionedBloomFilter", 100, 2, 0.5],
    ["ScalableBloomFilter", 10, 0.1],
    ["InvertibleBloomFilter", 10, 2],
    ["CuckooFilter", 10, 2, 2],
    ["XorFilter", 10],
    ["CountMinSketch", 10, 2],
    ["HyperLogLog", 16],
    ["MinHash", 1, [{ a: 1, b: 2, c: 3 }]],
    ["TopK", 3, 0.1, 0.9],
  ]) {
    const saved = new theirs[name](...sizes).saveAsJSON();
    assert.throws(() => Filter.fromJSON(saved), fault("UNSUPPORTED", new RegExp(`' ${name} is`)));
  }
});

const DAMAGE = {
  "bloom-filters": [
    [{ _size: 200 }, "CORRUPT", /_size/],
    [{ _size: 400 }, "CORRUPT", /_size/],
    [{ _size: "292" }, "CORRUPT", /_size/],
    [{ _size: 291.5 }, "UNSUPPORTED", /_size, 291.5/],
    [{ _size: 2 ** 32 }, "UNSUPPORTED", /_size, 4294967296/],
    [{ _nbHashes: 0 }, "CORRUPT", /_nbHashes/],
    [{ _nbHashes: 256 }, "UNSUPPORTED", /_nbHashes, 256/],
    [{ _seed: undefined }, "CORRUPT", /_seed/],
    [{ _filter: null }, "CORRUPT", /_filter/],
    [{ _filter: { size: 296, content: "not base64!" } }, "CORRUPT", /content/],
    [{ _filter: { size: 296, content: "AAAA" } }, "CORRUPT", /length/],
  ],
  bloomfilter: [
    [{ version: 2 }, "UNSUPPORTED", /version 2/],
    [{ m: 64 }, "CORRUPT", /buckets/],
    [{ k: -1 }, "CORRUPT", /its k/],
    [{ k: 256 }, "UNSUPPORTED", /k, 256/],
    [{ m: 32, buckets: { 0: 1 } }, "CORRUPT", /buckets/],
    ...[-1, 2 ** 32, 0.5, "1", null].map((bad) => [
      { m: 64, buckets: [1, bad] },
      "CORRUPT",
      /bucket 1/,
    ]),
  ],
};

test("damage is refused for its cause", () => {
  for (const [scheme, cases] of Object.entries(DAMAGE)) {
    for (const [change, code, message] of cases) {
      const open = () => Filter.fromJSON({ ...savedBy(scheme), ...change });
      assert.throws(open, fault(code, message), JSON.stringify(change));
    }
  }
});

test("any cut or changed character gives a refusal or a working filter", () => {
  for (const scheme of Object.keys(PACKAGES)) {
    const text = JSON.stringify(savedBy(scheme));
    for (let at = 0; at < text.length; at++) {
      assert.throws(() => Filter.fromJSON(text.slice(0, at)), fault("NOT_A_FILTER", /cut short/));
      for (const put of ["", "0", "9", "-", ".", "e9", '"', "[", "é"]) {
        const damaged = text.slice(0, at) + put + text.slice(at + 1);
        let filter;
        try {
          filter = Filter.fromJSON(damaged);
        } catch (error) {
          assert.match(`${error.code}`, /^(NOT_A_FILTER|CORRUPT|UNSUPPORTED)$/, damaged);
          continue;
        }
        filter.add("key");
        assert.ok(filter.has("key"), damaged);
        filter.dispose();
      }
    }
  }
});

test("what is no saved filter is refused", () => {
  const fromGo = { m: 64, k: 3, b: "AAAAAAAAAEAAAAAAAAAAAA==" };
  const { file: _, ...properties } = Filter.from(["a"]).toJSON();
  for (const other of ["null", "[1]", { type: "Feature" }, fromGo, properties]) {
    assert.throws(() => Filter.fromJSON(other), fault("NOT_A_FILTER", /has no file/));
  }
  for (const other of [undefined, null, 7, Buffer.from("{}")]) {
    assert.throws(() => Filter.fromJSON(other), wrongType(/object or a string/));
  }
});

test("fromJSON takes a key type and a limit", () => {
  const live = theirs.BloomFilter.from([Buffer.from("ff00", "hex")], 0.001);
  assert.ok(Filter.fromJSON(live.saveAsJSON(), { keyType: "bytes" }).has("ff00"));
  assert.throws(() => Filter.fromJSON(savedBy("bloomfilter"), { maxBytes: 1 }), fault("TOO_LARGE"));
  const asIntegers = () => Filter.fromJSON(savedBy("bloomfilter"), { keyType: "integer" });
  assert.throws(asIntegers, outOfRange(/keyType.* text, since/));
  assert.throws(() => Filter.fromJSON(savedBy("bloomfilter"), { seed: 1 }), wrongType(/seed/));
});
