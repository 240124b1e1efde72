// A key that another system's filter could hold as other bytes is refused, and never called absent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { testEach, wasm } from "../support/backends.js";
import { fixture } from "../support/fixtures.js";
import { fault, outOfRange, range, wrongType } from "../support/helpers.js";

const eightBytes = (id) => new Uint8Array(BigInt64Array.of(BigInt(id)).buffer);

const OF_IDS = [
  [{ scheme: "guava" }, "guava"],
  [{ kind: "blocked" }, "parquet"],
  [{ scheme: "meziantou-xxh64", kind: "counting" }, "meziantou"],
];

function loadIds(Filter, options, format) {
  const made = new Filter({ ...options, capacity: 100, keyType: "integer" });
  made.add(42);
  return Filter.load(made.dump({ format }), { format });
}

testEach("a filter of unknown key type takes only bytes, also once converted", ({ Filter }) => {
  for (const [options, format] of OF_IDS) {
    const loaded = loadIds(Filter, options, format);
    for (const filter of [loaded, Filter.load(loaded.dump())]) {
      assert.equal(filter.keyType, null);
      assert.ok(filter.has(eightBytes(42)));
      for (const key of ["42", "", 42, 42n]) {
        for (const call of ["has", "add"]) {
          assert.throws(() => filter[call](key), wrongType(/`keyType`/));
        }
        for (const call of ["hasEach", "addAll"]) {
          assert.throws(() => filter[call]([key]), wrongType(/`keyType`/));
        }
      }
      if (Filter === wasm.Filter)
        assert.throws(() => filter.hasLines("42\n"), wrongType(/`keyType`/));
      assert.ok(filter.equals(loadIds(Filter, options, format)));
    }
    assert.ok(Filter.load(loaded.dump(), { keyType: "integer" }).has("42"));
  }
});

testEach("it combines only with another of unknown key type", ({ Filter }) => {
  for (const [options, format] of OF_IDS) {
    const unknown = loadIds(Filter, options, format);
    for (const keyType of ["text", "integer", "bytes"]) {
      const known = new Filter({ ...options, capacity: 100, keyType });
      assert.throws(() => known.merge(unknown), fault("INCOMPATIBLE", /`keyType`/));
      assert.throws(() => unknown.merge(known), fault("INCOMPATIBLE", /`keyType`/));
    }
    unknown.merge(loadIds(Filter, options, format));
    assert.equal(unknown.keyType, null);
  }
});

testEach("Jennifer's and DCSO's files load as text, unless told otherwise", ({ Filter }) => {
  for (const name of ["jennifer-unicode", "dcso-string"]) {
    const { bytes, format } = fixture(name);
    assert.equal(Filter.load(bytes, { format }).keyType, "text");
    assert.equal(Filter.load(bytes, { format, keyType: "bytes" }).keyType, "bytes");
  }
});

testEach("a Meziantou filter of text refuses bytes and raw lines", ({ Filter }) => {
  const filter = new Filter({ scheme: "meziantou-xxh128", capacity: 100 });
  filter.add("ant");
  assert.throws(() => filter.has(Buffer.from("ant")), wrongType(/UTF-16.*`raw`/));
  assert.throws(() => filter.addLines("ant\n", { raw: true }), /UTF-16.*`raw`/);
});

test("a lone surrogate is refused where the scheme's system hashes it in its own way", async () => {
  const { Filter } = wasm;
  const schemes = "guava guava-32 spark-v1 spark-v2 bloom-filters bloomfilter meziantou-xxh3";
  const refused = outOfRange(/lone surrogate/);
  for (const scheme of schemes.split(" ")) {
    const filter = new Filter({ scheme, capacity: 10_000, errorRate: 1e-9 });
    for (const key of ["hi\uD83D", "\uDE00hi", `${"x".repeat(100_000)}\uD83D`]) {
      assert.throws(() => filter.has(key), refused);
      assert.throws(() => filter.add(key), refused);
      assert.throws(() => filter.hasEach(new Set([key]).values()), refused);
      assert.throws(() => Filter.from([key], { scheme }), refused);
      await assert.rejects(Filter.fromAsync([key], { scheme }), refused);
    }
    assert.throws(() => filter.addLines("ant\nhi\uD83D\n"), refused);
    const before = [...range(1500, String), "hi😀", "hi\uFFFD"];
    assert.throws(() => filter.addAll([...before, "hi\uD83D", "after"]), { index: before.length });
    assert.ok(filter.hasEach(before).every(Boolean));
    assert.ok(!filter.has("after"));
  }
  assert.ok(Filter.from(["hi\uD83D"]).has("hi\uD83D"));
});

testEach("compatible Parquet sizing refuses what Arrow's 128 MiB cannot hold", ({ plan }) => {
  const options = { kind: "blocked", sizing: "compatible" };
  // Arrow's rule gives 9.68 bits a key at 1%, so 2^30 bits hold 110.9 million.
  assert.equal(plan({ ...options, capacity: 110e6 }).byteLength, 2 ** 27);
  for (const capacity of [111e6, 1e9]) {
    assert.throws(() => plan({ ...options, capacity }), fault("TOO_LARGE", /128 MiB.*`sizing`/));
  }
});
