// The bytes of a filter whose size nobody chose: the documented ones, and never misread.
import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { Filter } from "isobloom";
import { load as loadLite } from "isobloom/lite";
import { PlainFilter } from "../growing/plain.js";
import { assertHasAll } from "../growing/support.js";
import { BUILDS, segmented, testEach, wasm } from "../support/backends.js";
import { assertFlipsRefused, forge } from "../support/files.js";
import { assertSameBytes, fault, keysOf } from "../support/helpers.js";
import { inChunks } from "../support/streams.js";
import { wasmSegmented } from "../support/wasm.js";
import { PlainFitted } from "./plain.js";

const SEGMENTED_TOO = [...BUILDS, segmented, wasmSegmented];
const FIRST = keysOf("first", 300);
/** A third of them are repeats. */
const LATER = keysOf("later", 400).flatMap((key, at) => (at % 2 ? [key] : [key, FIRST[at / 2]]));

function outgrown(first, later) {
  const plain = PlainFitted.from(first, 0.01);
  plain.addEach(later);
  return plain.grown;
}

test("each way to build with no size gives the documented bytes", async () => {
  for (const errorRate of [0.3, 0.01, 1e-6]) {
    for (const count of [0, 1, 2, 5, 100, 4000]) {
      const keys = keysOf("k", count);
      const expected = PlainFitted.from(keys, errorRate);
      for (const filter of [
        Filter.from(keys, { errorRate }),
        Filter.from(keys.values(), { errorRate }),
        await Filter.fromAsync(keys, { errorRate }),
        await Filter.fromStream(new Blob([keys.join("\n")]), { errorRate }),
      ]) {
        assertSameBytes(filter.dump(), expected.dump(), `${count} keys at ${errorRate}`);
        assert.equal(filter.capacity, expected.capacity);
        assert.equal(PlainFitted.read(filter.dump()).capacity, filter.capacity);
      }
    }
  }
});

/** Each adds LATER, and gives the filter and how many keys were absent. */
const WAYS = {
  add: (filter) => [filter, LATER.filter((key) => filter.add(key)).length],
  addAll: (filter) => [filter, filter.addAll(LATER)],
  addLines: (filter) => [filter, filter.addLines(LATER.join("\n"))],
  "a save after every seventh key"(filter) {
    let absent = 0;
    for (let at = 0; at < LATER.length; at += 7) {
      absent += filter.addAll(LATER.slice(at, at + 7));
      const saved = filter;
      filter = at % 2 ? saved.clone() : saved.constructor.load(saved.dump());
      saved.dispose();
    }
    return [filter, absent];
  },
};

testEach(
  "it changes its kind at the documented key, however the keys come",
  ({ Filter }) => {
    for (const first of [[], FIRST]) {
      const plain = PlainFitted.from(first, 0.01);
      const start = plain.dump();
      const answers = plain.addEach(LATER);
      assertSameBytes(Filter.load(start).addEach(LATER), answers, "answers");
      for (const [name, way] of Object.entries(WAYS)) {
        const [filter, absent] = way(Filter.load(start));
        assert.equal(absent, answers.filter(Boolean).length, name);
        assertSameBytes(filter.dump(), plain.dump(), name);
        assert.deepEqual([filter.kind, filter.errorRate], ["growing", 0.01]);
        assertHasAll(filter, [...first, ...LATER], name);
        assert.ok(LATER.every((key) => filter.has(key)));
        assert.ok(!PlainFilter.read(filter.dump()).hasEach(LATER).includes(0));
      }
    }
  },
  SEGMENTED_TOO,
);

testEach(
  "a dump that began before the change of kind has the keys of that moment",
  async ({ Filter }) => {
    const keys = keysOf("k", 300);
    const filter = Filter.from(keys);
    const stream = filter.dumpStream();
    filter.addAll(LATER);
    assert.equal(filter.kind, "growing");
    const copy = Filter.load(await buffer(stream));
    assert.equal(copy.kind, "classic");
    assertHasAll(copy, keys);
  },
  [wasm, wasmSegmented],
);

test("a dump, a list and an iterator all go on through the change of kind", async () => {
  const [keys, later] = [keysOf("k", 120_000), keysOf("later", 40_000)];
  const [filter, listed, iterated] = [0, 1, 2].map(() => Filter.from(keys));
  const chunks = [];
  for await (const chunk of filter.dumpStream()) {
    if (chunks.push(chunk) === 1) filter.addAll(later);
  }
  assert.ok(chunks.length > 1);
  assertHasAll(Filter.load(Buffer.concat(chunks)), keys);
  await listed.addStream(new Blob([later.join("\n")]));
  iterated.addAll(later.values());
  assert.equal(filter.kind, "growing");
  for (const other of [listed, iterated]) assertSameBytes(other.dump(), filter.dump());
});

testEach("a file with a capacity has a chosen size, and never changes its kind", ({ Filter }) => {
  for (const size of [{ capacity: 20n, errorRate: 0.01 }, {}]) {
    const filter = Filter.load(forge(size));
    filter.addAll(LATER);
    assert.deepEqual([filter.kind, filter.bits], ["classic", 256]);
  }
});

testEach("damage is refused", async ({ Filter }) => {
  assertFlipsRefused(Filter, PlainFitted.from(["ant", "bee"], 0.01).dump());
  const small = PlainFitted.from([], 0.01).dump();
  for (let size = 1; size < small.length; size++) {
    assert.throws(() => Filter.load(small.subarray(0, size)), fault("TRUNCATED"));
  }

  const grown = outgrown([], keysOf("k", 10));
  const [first, second] = grown.layers;
  assert.ok(first.bits % 8 > 0);
  Object.assign(second, { bits: 64, payload: Buffer.alloc(8, 0xff) });
  assert.equal(Filter.load(grown.dump()).bits, first.bits + 64);
  assertFlipsRefused(Filter, grown.dump());
  assert.throws(() => Filter.load(grown.dump({ flags: 0 })), fault("UNSUPPORTED", /flags 0/));
  assert.throws(() => Filter.load(forge({ flags: 2 })), fault("UNSUPPORTED", /flags 2/));

  first.payload[first.payload.length - 1] |= 0x80;
  assert.throws(() => Filter.load(grown.dump()), fault("CORRUPT", /unused bits/));
  await assert.rejects(Filter.loadStream(inChunks(grown.dump(), 3)), fault("CORRUPT"));
  grown.layers.reverse();
  assert.throws(() => Filter.load(grown.dump({ flags: 2 })), fault("CORRUPT", /layers/));
});

test("isobloom/lite reads it until it has grown, and then refuses it", () => {
  assert.ok(FIRST.every((key) => loadLite(Filter.from(FIRST).dump()).has(key)));
  assert.throws(() => loadLite(outgrown(FIRST, LATER).dump()), { code: "UNSUPPORTED" });
});
