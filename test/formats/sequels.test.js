// What follows a filter in its input: the rest of a Parquet file, and DCSO's attached data.
import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { testEach, wasm } from "../support/backends.js";
import { fixture, readFixture } from "../support/fixtures.js";
import { assertSameBytes } from "../support/helpers.js";
import { dumpAsStream, inChunks } from "../support/streams.js";

// DuckDB's parquet_metadata gives this range for the column s.
const [OFFSET, LENGTH] = [8582, 272];
const fromOffset = readFixture("duckdb-whole.parquet").subarray(OFFSET);

testEach(
  "a Parquet filter loads from its offset on, once its format is named",
  async ({ Filter }) => {
    const exact = Filter.load(fromOffset.subarray(0, LENGTH));
    const format = "parquet";
    for (const filter of [
      Filter.load(fromOffset, { format }),
      Filter.loadHex(fromOffset.toString("hex"), { format }),
      await Filter.loadStream(new Blob([fromOffset]), { format }),
      await Filter.loadStream(inChunks(fromOffset, LENGTH), { format }),
      await Filter.loadStream(inChunks(fromOffset, 1), { format }),
    ]) {
      assert.ok(filter.equals(exact));
      assert.ok(filter.has(Buffer.from("yol-364657")));
    }
    assert.throws(() => Filter.load(fromOffset), {
      code: "CORRUPT",
      message: /too long.*format.? parquet, loading stops there/,
    });
  },
);

test("the rest of a Parquet file is not read, and its source is closed", async () => {
  let chunks = 0;
  let cancelled = false;
  const source = new ReadableStream({
    pull: (queue) => (++chunks < 1000 ? queue.enqueue(fromOffset) : queue.close()),
    cancel: () => (cancelled = true),
  });
  const filter = await wasm.Filter.loadStream(source, { format: "parquet" });
  assert.ok(filter.has(Buffer.from("yol-364657")));
  assert.ok(chunks < 5, `${chunks} chunks`);
  assert.ok(cancelled);
});

const format = "dcso";
const plain = fixture("dcso-string");
const attached = readFixture("dcso-attached.bloom");
const longData = Buffer.from(Array.from({ length: 200_001 }, (_, index) => index % 251));

testEach("DCSO's attached data outlasts a change, and a copy", async ({ Filter }) => {
  assert.match(attached.subarray(plain.bytes.length).toString(), /"source":"café"/);
  for (const file of [attached, Buffer.concat([plain.bytes, longData])]) {
    const data = file.subarray(plain.bytes.length);
    const other = Filter.load(plain.bytes, { format });
    for (const filter of [
      Filter.load(file, { format }),
      Filter.load(file, { format }).clone(),
      Filter.load(file, { format }).union(other),
      Filter.loadHex(file.toString("hex"), { format }),
      await Filter.loadStream(inChunks(file, 87), { format }),
    ]) {
      assert.equal(filter.hasEach(plain.probes).join(""), plain.answers);
      assert.ok(filter.add("a new key"));
      const bytes = Buffer.from(filter.dump({ format }));
      assertSameBytes(bytes.subarray(plain.bytes.length), data);
      assertSameBytes(await buffer(dumpAsStream(filter, { format })), bytes);
      assertSameBytes(Buffer.from(filter.dumpHex({ format }), "hex"), bytes);
      assert.ok(Filter.load(bytes, { format }).has("a new key"));
    }
  }
});

testEach("attached data goes into no other format", ({ Filter }) => {
  const [withData, without] = [attached, plain.bytes].map((file) => Filter.load(file, { format }));
  assert.equal(withData.dumpHex(), without.dumpHex());
  assert.equal(withData.dumpHex({ format: "raw" }), without.dumpHex({ format: "raw" }));
});

testEach("attached data counts towards maxBytes", async ({ Filter }) => {
  const file = Buffer.concat([plain.bytes, longData]);
  const maxBytes = Math.ceil(plain.bits / 8) + longData.length;
  assert.equal(Filter.load(file, { format, maxBytes }).bits, plain.bits);
  await assert.rejects(
    Filter.loadStream(inChunks(file, 9999), { format, maxBytes: maxBytes - 1 }),
    {
      code: "TOO_LARGE",
      message: /attached data/,
    },
  );
});
