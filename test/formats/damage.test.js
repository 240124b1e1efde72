// Other systems' files that are cut, too long, inconsistent or beyond what is supported.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { patched, withBitFlipped } from "../support/files.js";
import { FIXTURES, fixture } from "../support/fixtures.js";
import { inChunks } from "../support/streams.js";

const REFUSALS = ["NOT_A_FILTER", "TRUNCATED", "CORRUPT", "UNSUPPORTED"];
const PARQUET_CHOICES = `${"1c1c0000".repeat(3)}00`;

const ONE_A_FORMAT = [...new Map(FIXTURES.toReversed().map((one) => [one.format, one])).values()];

testEach("every proper prefix of a file is truncated", async ({ Filter }) => {
  for (const { file, bytes, format } of FIXTURES.filter((entry) => entry.bytes.length < 1200)) {
    for (let size = 0; size < bytes.length; size++) {
      const load = () => Filter.load(bytes.subarray(0, size), { format });
      assert.throws(load, { code: "TRUNCATED" }, `${size} bytes of ${file}`);
    }
  }
  for (const { file, bytes, format } of ONE_A_FORMAT) {
    for (let size = 0; size < bytes.length; size++) {
      const loading = Filter.loadStream(inChunks(bytes.subarray(0, size), 33), { format });
      await assert.rejects(loading, { code: "TRUNCATED" }, `${size} bytes of ${file}`);
    }
  }
});

testEach("long hex that is cut says how many bytes it has", ({ Filter }) => {
  const hex = new Filter({ scheme: "jennifer", bits: 8e6, hashes: 1 }).dumpHex({
    format: "jennifer",
  });
  assert.throws(() => Filter.loadHex(hex.slice(0, 1e6), { format: "jennifer" }), {
    code: "TRUNCATED",
    message: /500000 of its 1000008 bytes/,
  });
});

testEach("every flipped bit of a Meziantou file is refused", ({ Filter }) => {
  for (const { file, bytes } of FIXTURES.filter((entry) => entry.format === "meziantou")) {
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      const expected = bit < 8 * 32 ? REFUSALS : ["CORRUPT"];
      const load = () => Filter.load(withBitFlipped(bytes, bit));
      assert.throws(load, ({ code }) => expected.includes(code), `bit ${bit} of ${file}`);
    }
  }
});

testEach("a flipped bit in any header gives a refusal or a working filter", async ({ Filter }) => {
  for (const { file, bytes, format } of ONE_A_FORMAT) {
    for (let bit = 0; bit < 8 * Math.min(76, bytes.length); bit++) {
      const damaged = withBitFlipped(bytes, bit);
      const options = { format, maxBytes: 1 << 20 };
      for (const load of [
        async () => Filter.load(damaged, options),
        () => Filter.loadStream(inChunks(damaged, 50), options),
      ]) {
        await load().then(
          (filter) => {
            const key = filter.keyType ? "key" : Uint8Array.of(1);
            filter.add(key);
            assert.ok(filter.has(key), `bit ${bit} of ${file}`);
            filter.dispose();
          },
          (error) => assert.ok([...REFUSALS, "TOO_LARGE"].includes(error.code), error),
        );
      }
    }
  }
});

testEach(
  "bytes after the end are corrupt, unless the format has a use for them",
  async ({ Filter }) => {
    for (const { bytes, format } of ONE_A_FORMAT) {
      for (const extra of [1, 70_000]) {
        const longer = Buffer.concat([bytes, Buffer.alloc(extra, 0xff)]);
        for (const load of [
          async () => Filter.load(longer, { format }),
          async () => Filter.loadHex(longer.toString("hex"), { format }),
          () => Filter.loadStream(inChunks(longer, bytes.length), { format }),
        ]) {
          if (["libbloom", "parquet", "dcso"].includes(format)) {
            assert.ok((await load()).equals(Filter.load(bytes, { format })), format);
          } else {
            await assert.rejects(load, { code: "CORRUPT", message: /too long/ }, format);
          }
        }
      }
    }
  },
);

testEach("set bits past the last position are cleared, or corrupt", ({ Filter }) => {
  for (const { bytes, format } of [fixture("jennifer-unicode"), fixture("libbloom-string")]) {
    const filter = Filter.load(withBitFlipped(bytes, 8 * bytes.length - 1), { format });
    assert.equal(filter.dumpHex(), Filter.load(bytes, { format }).dumpHex());
  }
  for (const [name, byte] of [
    ["dcso-string", -1],
    ["bits-and-blooms-bytes", -8],
  ]) {
    const { bytes, format } = fixture(name);
    const filter = Filter.load(withBitFlipped(bytes, 8 * (bytes.length + byte) + 7), { format });
    assert.equal(filter.dumpHex({ format }), bytes.toString("hex"), name);
  }
  const raw = { format: "raw", scheme: "murmur3", bits: 58, hashes: 3 };
  assert.equal(Filter.loadHex("0000000000000002", raw).stats().setBits, 1);
  assert.throws(() => Filter.loadHex("0000000000000004", raw), { code: "CORRUPT" });
});

const FAULTS = {
  "jennifer-unicode": [
    [0, "00000000", "CORRUPT", /bits/],
    [0, "ffffffff", "TRUNCATED", /134 of its 536870920 bytes/],
    [4, "00000000", "CORRUPT", /hashes/],
    [4, "00000100", "UNSUPPORTED", /hashes, 256/],
    [4, "00000104", "UNSUPPORTED", /hashes, 260/],
  ],
  "guava-string.bin": [
    [0, "02", "UNSUPPORTED", /strategy, 2/],
    [1, "00", "CORRUPT", /hashes/],
    [2, "00000000", "CORRUPT", /bits/],
    [2, "80000017", "CORRUPT", /length/],
    [2, "7fffffff", "TRUNCATED", /190 of its 17179869182 bytes/],
    [0, "000504000000", "UNSUPPORTED", /bits, 4294967296/],
  ],
  "spark-v1-string": [
    [0, "00000003", "UNSUPPORTED", /version, 3/],
    [4, "00000000", "CORRUPT", /hashes/],
    [4, "00000100", "UNSUPPORTED", /hashes, 256/],
    [8, "00000000", "CORRUPT", /bits/],
    [8, "80000004", "CORRUPT", /length/],
    [8, "7fffffff", "TRUNCATED", /44 of its 17179869188 bytes/],
  ],
  "spark-v2-string": [
    [12, "ffffffff", "CORRUPT", /length/],
    [12, "00000006", "TRUNCATED", /56 of its 64 bytes/],
  ],
  "bits-and-blooms-string": [
    [0, "ffffffffffffffff", "UNSUPPORTED", /bits, 18446744073709551615/],
    [8, "0000000100000007", "UNSUPPORTED", /hashes, 4294967303/],
    [15, "00", "CORRUPT", /hashes/],
    [22, "0151", "CORRUPT", /length/],
    [6, `0000${"00".repeat(7)}07${"00".repeat(8)}`, "CORRUPT", /bits/],
  ],
  "dcso-string": [
    [0, "02", "UNSUPPORTED", /version, 2/],
    [15, "01", "CORRUPT", /capacity/],
    [16, "000000000000f87f", "CORRUPT", /errorRate/],
    [24, "00", "CORRUPT", /hashes/],
    [28, "01", "UNSUPPORTED", /hashes, 4294967302/],
    [32, "0000", "CORRUPT", /bits/],
    [32, "0010", "TRUNCATED", /88 of its 560 bytes/],
    [39, "ff", "UNSUPPORTED", /bits/],
  ],
  "libbloom-string": [
    [9, "3000", "UNSUPPORTED", /struct size, 48/],
    [52, "03", "UNSUPPORTED", /version, 3/],
    [19, "00000000010000000000002000000000", "UNSUPPORTED", /bits, 4294967296/],
    [19, "f8ffffff00000000ffffff1f00000000", "TRUNCATED", /436 of its/],
    [19, "00".repeat(16), "CORRUPT", /bits/],
    [27, "68", "CORRUPT", /length/],
    [35, "00", "CORRUPT", /hashes/],
    [43, "000000000000f03f", "CORRUPT", /errorRate/],
    [43, "000000000000f87f", "CORRUPT", /errorRate/],
  ],
  "meziantou-classic-xxh128": [
    [4, "0200", "UNSUPPORTED", /version, 2/],
    [6, "03", "UNSUPPORTED", /blocked/],
    [6, "04", "UNSUPPORTED", /kind, 4/],
    [7, "00", "UNSUPPORTED", /hash, 0/],
    [7, "05", "UNSUPPORTED", /Crc64/],
    [7, "07", "UNSUPPORTED", /Adler32/],
    [7, "08", "UNSUPPORTED", /hash, 8/],
    [8, "0200", "UNSUPPORTED", /derivation version, 2/],
    [10, "02", "UNSUPPORTED", /byte order, 2/],
    [11, "01", "CORRUPT", /reserved/],
    [12, "00000000", "CORRUPT", /hashes/],
    [12, "07010000", "UNSUPPORTED", /hashes, 263/],
    [24, "98", "CORRUPT", /length/],
    [16, "00000000000100000000000020000000", "TRUNCATED", /184 of its 137438953512 bytes/],
    [16, "ffffffffffffffff0000000000000000", "CORRUPT", /bits/],
  ],
  "parquet-duckdb-string": [
    [1, "81", "CORRUPT", /length/],
    [1, "82", "CORRUPT", /length/],
    [1, `00${PARQUET_CHOICES}`, "CORRUPT", /bits/],
    [1, `8080808010${PARQUET_CHOICES}`, "CORRUPT", /length/],
    [1, `c0ffffff0f${PARQUET_CHOICES}`, "TRUNCATED", /272 of its 2147483635 bytes/],
    [4, "2c", "UNSUPPORTED", /algorithm/],
    [8, "2c", "UNSUPPORTED", /hash/],
    [12, "2c", "UNSUPPORTED", /compression/],
  ],
};

testEach("a bad header is refused for its cause, before the size limit", ({ Filter }) => {
  for (const [name, faults] of Object.entries(FAULTS)) {
    const { bytes, format } = fixture(name);
    for (const [offset, hex, code, message] of faults) {
      const load = () => Filter.load(patched(bytes, offset, hex), { format, maxBytes: 1 });
      assert.throws(load, { code, message }, `${name} with ${hex} at ${offset}`);
    }
    assert.throws(() => Filter.load(bytes, { format, maxBytes: 1 }), { code: "TOO_LARGE" });
  }
});

testEach("libbloom's minor version, bits per key and pointer are ignored", ({ Filter }) => {
  const { bytes } = fixture("libbloom-string");
  const changed = patched(patched(bytes, 53, "09"), 59, "ff".repeat(16));
  assert.equal(Filter.load(changed).dumpHex(), Filter.load(bytes).dumpHex());
});

testEach("a Go filter whose bit set runs to the end of its last word is read", ({ Filter }) => {
  const { bytes, format } = fixture("bits-and-blooms-string");
  const filter = Filter.load(patched(bytes, 22, "0180"), { format });
  assert.ok(filter.equals(Filter.load(bytes, { format })));
});
