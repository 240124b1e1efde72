// `ignoreCase`, beside Unicode's own data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { native, PATHS, testEach, wasm } from "../support/backends.js";
import { assertSameBytes, fault, filled, KINDS, MIB, range, utf8 } from "../support/helpers.js";
import { inProject } from "../support/paths.js";
import { Random } from "../support/random.js";
import { sourceOf } from "../support/streams.js";

const DATA = readFileSync(inProject(".tools/unicode/CaseFolding.txt"), "utf8");
assert.match(DATA, /^# CaseFolding-15\.0\.0\.txt/, "the folding is pinned to this version");
const character = (hex) => String.fromCodePoint(Number.parseInt(hex, 16));
const FOLDS = new Map(
  Array.from(DATA.matchAll(/^(\w+); [CS]; (\w+);/gm), (row) => row.slice(1).map(character)),
);
const fold = (text) => Array.from(text, (each) => FOLDS.get(each) ?? each).join("");

const SIZE = { bits: 1 << 16, hashes: 8 };
const IGNORING = { ...SIZE, ignoreCase: true };

/** The filter holds just these keys, each as one that minds case would hash it. */
function assertHolds(filter, keys, options, label) {
  const minding = filled(native.Filter, { ...SIZE, ...options }, keys);
  assertSameBytes(filter.dump().subarray(64, -8), minding.dump().subarray(64, -8), label);
}

testEach(
  "every code point folds as CaseFolding.txt says",
  ({ Filter }) => {
    assert.equal(FOLDS.size, 1454);
    const points = range(0x110000).filter((point) => point < 0xd800 || point > 0xdfff);
    const keys = range(points.length / 256, (at) =>
      String.fromCodePoint(...points.slice(256 * at, 256 * (at + 1))),
    );
    assert.equal(Array.from(keys.join("")).length, points.length);
    const counting = { kind: "counting" };
    assertHolds(filled(Filter, { ...IGNORING, ...counting }, keys), keys.map(fold), counting);
  },
  [native, wasm],
);

/** Of each size that has code of its own, with the neighbours of A and Z, and letters that grow. */
function mixedKeys() {
  const random = new Random(7);
  const alphabets = ["@AZ[`az{Mm09", "AaÉéΣςſKȺȾẞİ𐐀😀"].map((letters) => [...letters]);
  const sizes = [...range(70, (at) => at + 1), 255, 256, 700, 2047, 2049, 5000];
  return alphabets.flatMap((letters) =>
    sizes.map((size) => range(size, () => random.pick(letters)).join("")),
  );
}

const KEYS = mixedKeys();
const WAYS_IN = {
  add: (filter) => KEYS.map((key) => filter.add(key)),
  "add, as bytes": (filter) => KEYS.map((key) => filter.add(utf8(key))),
  addAll: (filter) => filter.addAll(KEYS),
  "addAll, as bytes": (filter) => filter.addAll(KEYS.map(utf8)),
  addLines: (filter) => filter.addLines(KEYS.join("\n")),
  "addLines, raw": (filter) => filter.addLines(KEYS.join("\n"), { raw: true }),
  "addLines, a table": (filter) => filter.addLines(KEYS.join(",1\n"), { field: 1 }),
  addStream: (filter) => filter.addStream(sourceOf([utf8(KEYS.join("\n"))])),
};

testEach(
  "a key is folded on every way in and out, in every kind",
  async ({ Filter }) => {
    const folded = KEYS.map(fold);
    const allFound = Uint8Array.from(KEYS, () => 1);
    for (const kind of KINDS) {
      for (const [name, add] of Object.entries(WAYS_IN)) {
        const filter = new Filter({ ...IGNORING, kind });
        await add(filter);
        assertHolds(filter, folded, { kind }, `${kind}: ${name}`);
      }
      const loaded = Filter.load(filled(Filter, { ...IGNORING, kind }, folded).dump());
      assert.ok(KEYS.every((key) => loaded.has(key) && loaded.has(utf8(key))));
      assert.deepEqual(loaded.hasEach(KEYS), allFound);
      assert.deepEqual(loaded.hasLines(KEYS.join("\n")), allFound);
    }
  },
  PATHS,
);

describe("a filter that is sized for its keys folds them on every way in and out", () => {
  const folded = KEYS.map(fold);
  const list = () => new Blob([KEYS.join("\n")]);
  const table = `k,n\n${KEYS.join(",1\n")}`;
  const allFound = Uint8Array.from(KEYS, () => 1);
  for (const kind of [...KINDS, "growing", "static"]) {
    test(kind, async () => {
      const { Filter } = wasm;
      const options = { kind, errorRate: 1e-4, ignoreCase: true };
      const ofFolded = Filter.from(folded, options).dump();
      for (const filter of [
        Filter.from(KEYS, options),
        Filter.from(KEYS.map(utf8).values(), options),
        await Filter.fromAsync(sourceOf(KEYS), options),
        await Filter.fromStream(list(), options),
        await Filter.fromStream(list(), { ...options, raw: true }),
        await Filter.fromStream(new Blob([table]), { ...options, column: "k" }),
      ]) {
        assertSameBytes(filter.dump(), ofFolded);
      }
      const loaded = Filter.load(ofFolded);
      assert.equal(loaded.ignoreCase, true);
      assert.ok(KEYS.every((key) => loaded.has(key) && loaded.has(utf8(key))));
      assert.deepEqual(loaded.hasEach(KEYS), allFound);
      assert.deepEqual(loaded.hasEach(KEYS.map(utf8)), allFound);
      assert.deepEqual(loaded.hasLines(KEYS.join("\n")), allFound);
      assert.deepEqual(loaded.hasLines(table, { column: "k" }).subarray(1), allFound);
      assert.ok(!loaded.hasEach(KEYS.map((key) => `${key}!`)).includes(1));
    });
  }
});

test("a growing filter knows a key in another case, whichever layer took it", () => {
  const filter = new wasm.Filter({
    kind: "growing",
    capacity: 100,
    errorRate: 1e-9,
    ignoreCase: true,
  });
  const keys = range(20_000, (at) => `Élodie ${at}`);
  assert.ok(!filter.addEach(keys).includes(0));
  const shouted = keys.map((key) => key.toUpperCase());
  assert.ok(!filter.addEach(shouted).includes(1));
  assert.ok(!shouted.some((key) => filter.add(key)));
  assert.equal(filter.addLines(shouted.join("\n")), 0);
});

testEach(
  "a key of megabytes is folded, even if that makes it longer",
  ({ Filter }) => {
    const key = "ȺZ".repeat(MIB);
    assertHolds(filled(Filter, IGNORING, [key]), [fold(key)]);
  },
  [native, wasm],
);

testEach("a filter's case rule cannot be lost or contradicted", ({ Filter }) => {
  const [ignoring, minding] = [IGNORING, SIZE].map((options) => filled(Filter, options, ["A"]));
  const contradiction = { message: /ignoreCase/ };
  assert.throws(() => ignoring.merge(minding), fault("INCOMPATIBLE", /ignoreCase/));
  assert.throws(() => minding.merge(ignoring), fault("INCOMPATIBLE", /ignoreCase/));
  assert.throws(() => Filter.load(ignoring.dump(), { ignoreCase: false }), contradiction);
  assert.throws(() => Filter.load(minding.dump(), { ignoreCase: true }), contradiction);
  assert.throws(() => new Filter({ ...IGNORING, keyType: "integer" }), contradiction);
  const guava = new Filter({ ...IGNORING, scheme: "guava" });
  assert.throws(() => guava.dump({ format: "guava" }), contradiction);
  assert.ok(ignoring.clone().has("A") && ignoring.union(ignoring).has("A"));
});

testEach("a counting filter counts and removes a key in any case", ({ Filter }) => {
  const filter = filled(Filter, { ...IGNORING, kind: "counting" }, ["Élodie", "ÉLODIE"]);
  assert.equal(filter.count("élodie"), 2);
  assert.equal(filter.remove("éLODIE"), true);
  assert.equal(filter.count("Élodie"), 1);
});

testEach("a key is folded before any scheme sees it, one of UTF-16 too", ({ Filter }) => {
  for (const options of [{ scheme: "murmur3" }, { scheme: "meziantou-xxh128" }, { seed: 9 }]) {
    const keys = [...KEYS, "", -12];
    const expected = [...KEYS.map(fold), "", -12];
    assertHolds(filled(Filter, { ...IGNORING, ...options }, keys), expected, options);
  }
});

testEach("bytes that are not UTF-8 stay as they are, beside letters that fold", ({ Filter }) => {
  const latin1 = (text) => Buffer.from(text, "latin1");
  const filter = filled(Filter, IGNORING, [latin1("\xc9A\xc3\x89\xff\xe2\x82Z\0\xc3")]);
  assertHolds(filter, [latin1("\xc9a\xc3\xa9\xff\xe2\x82z\0\xc3")]);
});
