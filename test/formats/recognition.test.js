// What is said of input that has no signature, or not the one that was asked for.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { testEach } from "../support/backends.js";
import {
  FIXTURES,
  fixture,
  hasSignature,
  JSON_FIXTURES,
  readFixture,
} from "../support/fixtures.js";
import { inChunks } from "../support/streams.js";

const FORMATS = ["isobloom", ...new Set(FIXTURES.map((entry) => entry.format))];
const RAW = { format: "raw", scheme: "murmur3", bits: 58, hashes: 3 };

const notAFilter = (message) => ({ code: "NOT_A_FILTER", message });

function strangers(Filter) {
  const filter = new Filter({ capacity: 100 });
  const file = Buffer.from(filter.dump());
  return [
    [gzipSync(file), /gzip: decompress/],
    ["<!DOCTYPE html><title>404 Not Found</title>", /HTML/],
    ["\ufeff\r\n  <html><body>Sign in</body></html>", /HTML/],
    ['{"error":"rate limited"}', /JSON/],
    ["\n[\n  1,\n  2\n]\n", /JSON/],
    [JSON.stringify(JSON_FIXTURES[0].saved), /JSON: Filter.fromJSON/],
    [readFixture("duckdb-whole.parquet"), /whole Parquet file: .*bloom_filter_offset/],
    [Buffer.from(`\ufeff${filter.dumpHex()}`, "utf16le"), /UTF-16/],
    [Buffer.from(`\ufeff${filter.dumpHex()}`, "utf16le").swap16(), /UTF-16/],
    [Buffer.from(`fffe0000${"38000000".repeat(20)}`, "hex"), /UTF-32/],
    [Buffer.from(`d0cf11e0a1b11ae1${"00".repeat(16)}3e000300feff0900`, "hex"), /old Excel file/],
  ].map(([input, hint]) => [Buffer.from(input), notAFilter(hint)]);
}

testEach("other input is named, whatever format is asked for", async ({ Filter }) => {
  for (const [bytes, expected] of strangers(Filter)) {
    assert.throws(() => Filter.load(bytes, RAW), expected);
    for (const format of [undefined, ...FORMATS]) {
      assert.throws(
        () => Filter.load(bytes, { format }),
        expected,
        `${format}: ${expected.message}`,
      );
    }
    await assert.rejects(Filter.loadStream(inChunks(bytes, 3)), expected);
  }
});

testEach("input that looks like nothing is told which formats need naming", ({ Filter }) => {
  for (const bytes of [Buffer.from("alice\nbob\n"), Buffer.alloc(100), Buffer.alloc(100, 255)]) {
    assert.throws(
      () => Filter.load(bytes),
      notAFilter(/\(raw, jennifer, guava, spark, bits-and-blooms, dcso files.*format/),
    );
    assert.throws(() => Filter.load(bytes, { format: "libbloom" }), notAFilter(/no libbloom sig/));
  }
});

testEach("files with no signature are pointed out, and never loaded on a guess", async (build) => {
  const { Filter } = build;
  for (const { bytes, format } of FIXTURES.filter((entry) => !hasSignature(entry.format))) {
    const expected = notAFilter(new RegExp(` ${format} file.*format.? ${format}`, "i"));
    assert.throws(() => Filter.load(bytes), expected);
    assert.throws(() => Filter.loadHex(bytes.toString("hex")), expected);
    await assert.rejects(Filter.loadStream(inChunks(bytes, 7)), expected);
    const longer = Buffer.concat([bytes, Buffer.of(0)]);
    const unknown = notAFilter(/no known signature/);
    assert.throws(() => Filter.load(longer), format === "dcso" ? expected : unknown);
  }
});

testEach("a filter in another format than the one asked for is named", ({ Filter }) => {
  const own = { format: "isobloom", bytes: new Filter({ capacity: 10 }).dump() };
  for (const { bytes, format } of [own, ...FIXTURES]) {
    const expected = notAFilter(new RegExp(`format.? ${format}$`));
    assert.throws(() => Filter.load(bytes, RAW), expected);
    for (const other of FORMATS.filter((name) => name !== format)) {
      assert.throws(() => Filter.load(bytes, { format: other }), expected, `${format} as ${other}`);
    }
  }
});

testEach("a stream of Spark, Go or DCSO is named, whatever it is loaded as", async ({ Filter }) => {
  for (const [format, scheme] of [
    ["spark", "spark-v1"],
    ["spark", "spark-v2"],
    ["bits-and-blooms"],
    ["dcso"],
  ]) {
    const bytes = new Filter({ scheme: scheme ?? format, capacity: 1000 }).dump({ format });
    for (const other of FORMATS.filter((name) => name !== format)) {
      const loading = Filter.loadStream(inChunks(bytes, 100), { format: other });
      await assert.rejects(loading, notAFilter(new RegExp(`format.? ${format}$`)), other);
    }
  }
});

testEach("an error page is named when it is loaded as hex", ({ Filter }) => {
  assert.throws(() => Filter.loadHex("<!DOCTYPE html><title>404</title>"), notAFilter(/HTML/));
});

testEach("hex with a typo is damaged", ({ Filter }) => {
  const mistyped = new Filter({ capacity: 10 }).dumpHex().replace("0", "O");
  assert.throws(() => Filter.loadHex(mistyped), { code: "CORRUPT", message: /not a hex digit/ });
});

testEach("a Jennifer file is not taken for what its size happens to spell", async ({ Filter }) => {
  // A Parquet filter, gzip, HTML, and the start of a Meziantou file.
  for (const size of ["15401c1c", "1580041c", "1f8b0800", "3c68746d", "4d5a4200"]) {
    const start = Buffer.from(`${size}00000007${"00".repeat(100)}`, "hex");
    await assert.rejects(Filter.loadStream(inChunks(start, 1)), notAFilter(/Jennifer/), size);
    const loading = Filter.loadStream(inChunks(start, 1), { format: "jennifer" });
    await assert.rejects(loading, { code: "TRUNCATED" }, size);
  }
});

testEach("a raw payload may begin like anything", ({ Filter }) => {
  for (const { bytes } of [fixture("meziantou"), { bytes: Buffer.from("<html></html>") }]) {
    const filter = Filter.load(bytes, { ...RAW, bits: 8 * bytes.length });
    assert.equal(filter.dumpHex({ format: "raw" }), bytes.toString("hex"));
  }
});

testEach("input that ends inside a signature is truncated", ({ Filter }) => {
  for (const start of ["", "\x89IB", "MZ", "libbloom", "\x15", "\x15\x80", "\x15\x80\x04"]) {
    assert.throws(() => Filter.load(Buffer.from(start, "latin1")), { code: "TRUNCATED" }, start);
  }
  for (const start of ["\x15\x40\x00", "\x15\x80\x80\x80\x80\x80\x1c", "libbloom3"]) {
    assert.throws(() => Filter.load(Buffer.from(start, "latin1")), { code: "NOT_A_FILTER" }, start);
  }
});
