// `load` of isobloom/lite, beside the vectors and the main entry.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { resealed } from "../static/reader.js";
import { patched, withBitFlipped } from "../support/files.js";
import { FIXTURES, hasSignature } from "../support/fixtures.js";
import { fault, keysOf, MIB, range, utf8, wrongType } from "../support/helpers.js";
import { readVectors } from "../support/vectors.js";
import { build, buildStatic } from "./samples.js";

const TO_MAIN_ENTRY = /Filter\.load from "isobloom"/;

function codeOf(loader, bytes) {
  try {
    loader(bytes);
    return "loaded";
  } catch (error) {
    return error.code;
  }
}

const mainCodeOf = (bytes) => codeOf((file) => Filter.load(file).dispose(), bytes);

test("each vector gives its answers, or is unsupported and points to the main entry", () => {
  const supported = [];
  for (const { name, options, hex, probes, answers } of readVectors("files")) {
    const { kind = "classic", scheme = "xxh128" } = options;
    const bytes = Buffer.from(hex, "hex");
    if (["classic", "static"].includes(kind) && scheme === "xxh128") {
      supported.push(name);
      assert.equal(probes.map(load(bytes).has).map(Number).join(""), answers, name);
    } else {
      assert.throws(() => load(bytes), fault("UNSUPPORTED", TO_MAIN_ENTRY), name);
    }
  }
  assert.ok(supported.length >= 3, `${supported}`);
});

for (const kind of ["classic", "static"]) {
  test(`${kind}: the answers are the main entry's, at every size and rate`, () => {
    const shapes = [
      [0, 0.01],
      [1, 0.5],
      [9, 0.1],
      [70, 0.03],
      [1000, 1e-9],
      [30_000, 0.02],
    ];
    for (const [count, errorRate] of shapes) {
      const keys = keysOf("key ", count);
      const filter = Filter.from(keys, { kind, errorRate });
      const { has } = load(filter.dump());
      assert.ok(keys.every(has));
      const absent = keysOf("absent ", 3000);
      assert.deepEqual(absent.map(has).map(Number), [...filter.hasEach(absent)]);
    }
  });

  test(`${kind}: keys of every length are found, with any seed`, () => {
    const lengths = [...range(300), 1023, 1024, 1025, 2048, 2049, 5000, 70_000, 7];
    const keys = lengths.map((size) => Uint8Array.from(range(size, (i) => i * 37 + size)));
    for (const seed of [0n, 1n, 2n ** 32n, 2n ** 64n - 1n]) {
      const { has } = load(Filter.from(keys, { kind, seed, errorRate: 1e-9 }).dump());
      for (const key of keys) {
        assert.ok(has(key) && !has(Uint8Array.of(...key, 1, 2, 3)), `${key.length}, seed ${seed}`);
      }
    }
  });

  test(`${kind}: any flipped bit, cut or addition has the main entry's code`, () => {
    const file = build(keysOf("key ", 20), `--kind ${kind}`);
    const spoilt = [
      ...range(8 * file.length, (bit) => withBitFlipped(file, bit)),
      ...range(file.length, (length) => file.subarray(0, length)),
      Buffer.concat([file, Buffer.alloc(1)]),
    ];
    spoilt.forEach((bytes, i) => {
      assert.notEqual(codeOf(load, bytes), "loaded");
      assert.equal(codeOf(load, bytes), mainCodeOf(bytes), `case ${i}`);
    });
  });
}

test("a wrong field under right checksums is judged as the main entry judges it", () => {
  const file = buildStatic(keysOf("key ", 20));
  const fields = [
    [8, "02"],
    [10, "00"],
    [10, "09"],
    [11, "00"],
    [11, "ff"],
    [12, "00"],
    [12, "02"],
    [13, "00"],
    [13, "09"],
    [13, "0201"],
    [14, "02"],
    [15, "01"],
    [16, "0000"],
    [16, "01"],
    [16, Buffer.from(BigUint64Array.of(2n * file.readBigUInt64LE(16)).buffer).toString("hex")],
    [21, "01"],
    [23, "80"],
    [39, "01"],
    [47, "7f"],
    [47, "bf"],
    [55, "01"],
    [72, "0000"],
    [72, "10"],
    [72, "19"],
    [79, "80"],
    [100, "0000"],
    [100, "ffff"],
  ];
  const codes = fields.map(([at, hex]) => {
    const bytes = resealed(patched(file, at, hex));
    assert.equal(codeOf(load, bytes), mainCodeOf(bytes), `${hex} at ${at}`);
    return codeOf(load, bytes);
  });
  assert.deepEqual(new Set(codes), new Set(["UNSUPPORTED", "CORRUPT", "TRUNCATED", "loaded"]));
});

test("other kinds, hex and other systems' files point to the main entry", () => {
  for (const flags of ["--kind growing", "--kind blocked", "--hex"]) {
    assert.throws(() => load(build(["ant"], flags)), fault("UNSUPPORTED", TO_MAIN_ENTRY), flags);
  }
  for (const { file, format, bytes } of FIXTURES) {
    const code = hasSignature(format) ? "UNSUPPORTED" : "NOT_A_FILTER";
    assert.throws(() => load(bytes), fault(code, TO_MAIN_ENTRY), file);
  }
});

test("what is no filter is named", () => {
  assert.throws(() => load(utf8("<!doctype html>")), fault("NOT_A_FILTER", /HTML/));
  assert.throws(() => load(gzipSync(buildStatic(["ant"]))), fault("NOT_A_FILTER", /gzip/));
  assert.throws(() => load(new Uint8Array(512 * MIB + 1)), fault("TOO_LARGE", TO_MAIN_ENTRY));
  for (const value of [undefined, "8949", [137], new Response("")]) {
    assert.throws(() => load(value), wrongType(/Uint8Array or an ArrayBuffer/));
  }
});

test("the bytes are copied, from a buffer or a view of any realm", () => {
  const file = buildStatic(["ant"], 1e-9);
  const foreign = runInNewContext(`new Uint8Array(${file.length})`);
  const view = new Uint8Array(file.length + 3).subarray(3);
  for (const bytes of [foreign, view]) bytes.set(file);
  const filters = [foreign, foreign.buffer, view].map((bytes) => load(bytes));
  for (const bytes of [foreign, view]) bytes.fill(0);
  const other = load(buildStatic(["bee"], 1e-9));
  for (const { has } of filters) assert.ok(has("ant") && !has("bee") && other.has("bee"));
});

test("2,000 small filters take under 10 MB, and each keeps its own keys and rules", () => {
  const used = () => process.memoryUsage().arrayBuffers;
  const files = range(2000, (i) =>
    Filter.from([`Key ${i}`], {
      capacity: 40,
      errorRate: 1e-9,
      seed: i,
      ignoreCase: i % 2 === 1,
    }).dump(),
  );
  const before = used();
  const filters = files.map(load);
  assert.ok(used() - before < 10e6, `${used() - before} bytes`);
  filters.forEach(({ has }, i) => {
    assert.deepEqual([`Key ${i}`, `KEY ${i}`, `Key ${i + 1}`].map(has), [true, i % 2 === 1, false]);
  });
});

test("a filter is not disturbed by another's failed load or long key", () => {
  const [ants, bees] = ["ant", "bee"].map((key) => buildStatic([key], 1e-9));
  const { has } = load(ants);
  const disturbances = [
    () => assert.throws(() => load(withBitFlipped(bees, 8 * bees.length - 1)), fault("CORRUPT")),
    () => load(bees).has("b".repeat(2000)),
    () => load(bees).has("b".repeat(MIB)),
  ];
  for (const disturb of [() => {}, ...disturbances]) {
    disturb();
    assert.deepEqual(["ant", "bee"].map(has), [true, false]);
  }
});

test("a filter has no JSON, and says what to keep", () => {
  const filter = load(buildStatic(["ant"]));
  assert.throws(() => JSON.stringify({ filter }), { name: "TypeError", message: /file's bytes/ });
});
