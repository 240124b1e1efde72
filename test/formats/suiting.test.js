// The calls of isobloom/tools that fit a filter to a format.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { dumpWarning, messageParts, suitFormat } from "isobloom/tools";
import { outOfRange, wrongType } from "../support/helpers.js";

const sizing = "compatible";

test("a format gives its kind, scheme and sizing where the options give none", () => {
  for (const [format, kind, scheme] of [
    ["guava", "classic", "guava"],
    ["spark", "classic", "spark-v2"],
    ["dcso", "classic", "dcso"],
    ["parquet", "blocked", "parquet"],
  ]) {
    const options = suitFormat({ errorRate: 0.001 }, format);
    assert.deepEqual(options, { errorRate: 0.001, kind, scheme, sizing });
    const file = Filter.from(["a"], options).dump({ format });
    assert.ok(Filter.load(file, { format, keyType: "text" }).has("a"));
  }
});

test("what the options give stands", () => {
  const exact = { scheme: "spark-v1", bits: 640, hashes: 3 };
  assert.deepEqual(suitFormat(exact, "spark"), { ...exact, kind: "classic" });
  assert.equal(suitFormat({ sizing: "optimal" }, "parquet").sizing, "optimal");
  assert.deepEqual(suitFormat({ kind: "counting" }, "guava"), { kind: "counting" });
  assert.deepEqual(suitFormat({ capacity: 9 }, "isobloom"), { capacity: 9 });
  assert.throws(() => suitFormat({}, "orc"), outOfRange(/format.*orc/));
  assert.throws(() => suitFormat({ size: 9 }, "guava"), wrongType(/size/));
});

test("only a Parquet filter that Arrow would refuse brings a warning", () => {
  const odd = new Filter({ kind: "blocked", bits: 768 });
  const warning = dumpWarning(odd, "parquet");
  assert.match(warning.message, /Arrow/);
  assert.ok(messageParts(warning).some((part) => part.option === "sizing"));
  assert.equal(dumpWarning(odd, "isobloom"), null);
  assert.throws(() => dumpWarning(odd, "parquett"), outOfRange(/format/));
  assert.equal(dumpWarning(new Filter({ kind: "blocked", bits: 1024 }), "parquet"), null);
});
