// The bytes of a growing filter: the documented ones, however the keys come, and never misread.
import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { BUILDS, native, PATHS, segmented, testEach, wasm } from "../support/backends.js";
import { assertFlipsRefused } from "../support/files.js";
import { assertSameBytes, fault, filled, keysOf, range } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { inChunks } from "../support/streams.js";
import { assertStats, readVectors } from "../support/vectors.js";
import { wasmSegmented } from "../support/wasm.js";
import { PlainFilter, rowAt } from "./plain.js";
import { assertHasAll, GROWING, manualClock } from "./support.js";

const SEGMENTED_TOO = [...BUILDS, segmented, wasmSegmented];

/** Each adds a list, and gives how many of its keys were absent. */
const WAYS = {
  add: (filter, keys) => keys.filter((key) => filter.add(key)).length,
  addAll: (filter, keys) => filter.addAll(keys),
  addEach: (filter, keys) => filter.addEach(keys).filter(Boolean).length,
  addLines: (filter, keys) => filter.addLines(keys.join("\n")),
  iterator: (filter, keys) => filter.addAll(keys.values()),
};

test("the vectors are what the documented rules give", () => {
  for (const { name, options, steps, hex, probes, answers } of readVectors("growing")) {
    const plain = new PlainFilter(options);
    for (const { time, keys } of steps) {
      plain.setTime(time);
      plain.addEach(keys);
    }
    assert.equal(plain.dump().toString("hex"), hex, name);
    assert.equal(PlainFilter.read(Buffer.from(hex, "hex")).hasEach(probes).join(""), answers, name);
  }
});

testEach(
  "the vectors are written and read",
  ({ Filter }) => {
    for (const { name, options, steps, hex, probes, answers } of readVectors("growing")) {
      const clock = manualClock();
      const filter = new Filter({ ...GROWING, ...options, seed: BigInt(options.seed ?? 0), clock });
      for (const { time, keys } of steps) {
        clock.now = time;
        filter.addAll(keys);
      }
      for (const each of [filter, filter.clone(), Filter.loadHex(hex, { clock })]) {
        assert.equal(each.dumpHex(), hex, name);
        assert.equal(each.hasEach(probes).join(""), answers, name);
        assertStats(each.stats(), PlainFilter.read(each.dump()).stats(), name);
      }
    }
  },
  PATHS,
);

/** Lists with duplicates, at times that repeat, leap and go back; and what the plain filter does. */
const HISTORIES = range(12, (seed) => {
  const random = new Random(seed);
  const options = {
    capacity: random.pick([1, 2, 9, 100]),
    errorRate: [0.9, 0.01, 1e-9][seed % 3],
    seed: random.uint64(),
    ...(seed >= 3 && { window: random.pick([1, 7, 1000, 1000]) }),
  };
  const plain = new PlainFilter(options);
  let time = 10_000;
  const steps = range(12, () => {
    time += random.pick([0, 1, 2, 100, 249, 250, 251, 600, 1001, -300]);
    const keys = range(random.pick([1, 2, 30, 30, 600]), () => `key-${random.below(900)}`);
    plain.setTime(time);
    return { time, keys, answers: plain.addEach(keys) };
  });
  return { options, steps, file: plain.dump() };
});

testEach(
  "keys give the documented bytes one by one, in batches and as lines",
  ({ Filter }) => {
    for (const [seed, { options, steps, file }] of HISTORIES.entries()) {
      for (const [way, add] of Object.entries(WAYS)) {
        const clock = manualClock(steps[0].time);
        const filter = new Filter({ ...GROWING, ...options, clock });
        for (const { time, keys, answers } of steps) {
          clock.now = time;
          assert.equal(add(filter, keys), answers.filter(Boolean).length, `${way}, seed ${seed}`);
        }
        assertSameBytes(filter.dump(), file, `${way}, seed ${seed}`);
      }
    }
  },
  [native, wasm],
);

testEach(
  "a filter that is saved and loaded after each list ends as one that never stopped",
  ({ Filter }) => {
    for (const [seed, { options, steps, file }] of HISTORIES.entries()) {
      const clock = manualClock(steps[0].time);
      let filter = new Filter({ ...GROWING, ...options, clock });
      for (const { time, keys, answers } of steps) {
        clock.now = time;
        assertSameBytes(filter.addEach(keys), answers, `seed ${seed}`);
        filter = Filter.load(filter.dump(), { clock });
      }
      assertSameBytes(filter.dump(), file, `seed ${seed}`);
    }
  },
  SEGMENTED_TOO,
);

test("with no capacity, the layers are the documented ones up to 1.6 million keys", () => {
  const text = range(1_600_000).join("\n");
  const [file, other] = [wasm, native].map(({ Filter }) => {
    const filter = new Filter(GROWING);
    filter.addLines(text);
    return filter.dump();
  });
  assertSameBytes(other, file);
  const plain = PlainFilter.read(file);
  assert.deepEqual(
    plain.layers.map(({ capacity }) => capacity),
    [2048, 7 * 2048, 56 * 2048, 2 ** 20 - 64 * 2048, 2 ** 19 + 1, 3 * 2 ** 18 + 1],
  );
  let left = 0.01;
  for (const [index, { errorRate }] of plain.layers.entries()) {
    assert.equal(errorRate, left / (index < 3 ? 32 : 10));
    left -= errorRate;
  }
  assertHasAll(
    plain,
    range(1600, (index) => `${1000 * index}`),
  );
});

/** As many layers as a file can have, each full with one key. */
function longestChain() {
  const chain = new PlainFilter({ errorRate: 0.5, added: 128 });
  const one = new PlainFilter({ capacity: 1, errorRate: 1e-6 });
  one.addEach(["ant"]);
  chain.layers = range(128, () => one.layers[0]);
  return chain;
}

testEach(
  "a file of 128 layers loads in chunks of any size, and cannot grow",
  async ({ Filter }) => {
    const file = longestChain().dump();
    for (const size of [1, 100, 8000]) {
      const filter = await Filter.loadStream(inChunks(file, size));
      assert.throws(() => filter.add("bee"), fault("TOO_LARGE", /128 layers/));
      assertSameBytes(filter.clone().dump(), file);
      assert.equal(filter.add("ant"), false);
    }
  },
);

test("a stream gives the bytes of a dump, with no layer and with several", async () => {
  for (const count of [0, 200_000]) {
    const filter = filled(wasm.Filter, GROWING, keysOf("key-", count));
    assertSameBytes(await buffer(filter.dumpStream()), filter.dump());
    assert.ok((await wasm.Filter.loadStream(filter.dumpStream())).equals(filter));
  }
});

function twoLayers() {
  const plain = new PlainFilter({ capacity: 1, window: 1000 });
  plain.setTime(5000);
  plain.addEach(["ant", "bee"]);
  return plain;
}

testEach("any flipped bit, cut or extra byte is refused", ({ Filter }) => {
  const file = twoLayers().dump();
  assertFlipsRefused(Filter, file);
  for (let size = 1; size < file.length; size++) {
    assert.throws(() => Filter.load(file.subarray(0, size)), fault("TRUNCATED"), `${size} bytes`);
  }
  assert.throws(() => Filter.load(Buffer.concat([file, Buffer.of(0)])), fault("CORRUPT"));
  assert.equal(file.length, rowAt(2) + 8 + Filter.load(file, { clock: () => 5000 }).byteLength + 8);
});

const IMPOSSIBLE = Object.entries({
  "a layer of no bits": { layer: { bits: 0, payload: Buffer.alloc(0) } },
  "a later layer that is not whole words": {
    both: true,
    layer: { bits: 72, payload: Buffer.alloc(9) },
  },
  "a layer of no hashes": { layer: { hashes: 0 } },
  "257 hashes": { layer: { hashes: 257 } },
  "a count over the capacity": { layer: { count: 2 } },
  "a capacity of 2^53": { layer: { capacity: 2 ** 53 } },
  "layers that use up the rate": { layer: { errorRate: 0.01 } },
  "a layer's rate that is no number": { layer: { errorRate: Number.NaN } },
  "an add before its slice": { layer: { opened: 5001 } },
  "an add so late that its end would wrap around": { layer: { touched: 2n ** 64n - 1n } },
  "a window of 2^53": { whole: { window: 2 ** 53 } },
  "a time of 2^53": { whole: { time: 2 ** 53 } },
  "no error rate": { whole: { errorRate: 0, layers: [] } },
  "integer keys that ignore case": { whole: { keyType: "integer", ignoreCase: true } },
  "bits that are not the layers' sum": { header: { bits: 64 } },
  "hashes that are not the newest layer's": { header: { hashes: 1 } },
  "another scheme": { header: { start: "894942460d0a1a0a01000503" } },
}).map(([name, { both, layer, whole, header }]) => {
  const plain = twoLayers();
  for (const each of plain.layers.slice(0, both ? 2 : 1)) Object.assign(each, layer);
  return [name, Object.assign(plain, whole).dump(header)];
});

testEach("impossible fields are refused, though the checksums hold", ({ Filter }) => {
  for (const [name, file] of IMPOSSIBLE) {
    assert.throws(() => Filter.load(file), fault("CORRUPT", /damaged/), name);
  }
  const longer = longestChain();
  longer.layers.push(longer.layers[0]);
  assert.throws(() => Filter.load(longer.dump()), fault("UNSUPPORTED", /layer count 129/));
});

testEach("a load counts all layers against maxBytes", ({ Filter }) => {
  const file = longestChain().dump();
  assert.throws(() => Filter.load(file, { maxBytes: 128 * 8 - 1 }), fault("TOO_LARGE"));
  assert.equal(Filter.load(file, { maxBytes: 128 * 8 }).byteLength, 128 * 8);
});

testEach("no other format takes a growing filter", ({ Filter }) => {
  const filter = filled(Filter, GROWING, ["ant"]);
  const others = "raw jennifer meziantou libbloom guava parquet spark bits-and-blooms dcso";
  for (const format of others.split(" ")) {
    assert.throws(() => filter.dump({ format }), fault("INCOMPATIBLE"), format);
  }
  const raw = { ...GROWING, format: "raw", scheme: "xxh128", bits: 64, hashes: 3 };
  assert.throws(() => Filter.load(new Uint8Array(8), raw), /growing/);
});
