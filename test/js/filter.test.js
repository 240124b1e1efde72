// The class itself: its properties, its copies, its end and its errors.
import assert from "node:assert/strict";
import { constants } from "node:buffer";
import { test } from "node:test";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import * as isobloom from "isobloom";
import { native } from "../support/backends.js";
import { forge } from "../support/files.js";
import {
  assertSameBytes,
  fault,
  filled,
  outOfRange,
  range,
  wrongType,
} from "../support/helpers.js";
import { sourceOf } from "../support/streams.js";

const { Filter, FilterError } = isobloom;

const PROPERTIES = {
  kind: "counting",
  keyType: "integer",
  scheme: "xxh128",
  bits: 9586,
  hashes: 7,
  seed: 2n ** 64n - 1n,
  capacity: 1000,
  errorRate: 0.01,
  byteLength: 9586,
  ignoreCase: false,
  window: null,
};
const described = () =>
  new Filter({
    capacity: 1000,
    sizing: "textbook",
    kind: "counting",
    keyType: "integer",
    seed: PROPERTIES.seed,
  });

test("the package exports Filter, FilterError and plan", () => {
  assert.deepEqual(Object.keys(isobloom), ["Filter", "FilterError", "plan"]);
});

test("the properties are read-only, and null when unknown", () => {
  const filter = described();
  for (const [name, value] of Object.entries(PROPERTIES)) {
    assert.throws(() => Object.assign(filter, { [name]: 1 }), TypeError);
    assert.equal(filter[name], value);
  }
  const { capacity, errorRate, seed } = new Filter({ bits: 9, hashes: 1, seed: 2 ** 53 - 1 });
  assert.deepEqual([capacity, errorRate, seed], [null, null, 2n ** 53n - 1n]);
});

test("JSON has the properties and the file, and console.log only the properties", () => {
  const filter = described();
  filter.toJSON().bits = 1;
  assert.deepEqual(JSON.parse(JSON.stringify(filter)), {
    ...PROPERTIES,
    seed: `${PROPERTIES.seed}`,
    file: Buffer.from(filter.dump()).toString("base64"),
  });
  assert.equal(inspect(filter), `Filter ${inspect(PROPERTIES)}`);
  filter.dispose();
  assert.match(inspect(filter), /disposed/);
});

test("from sizes for the number of keys, duplicates included, and at least 1", () => {
  const keys = ["a", "b", "a"];
  for (const list of [keys, keys.values()]) {
    assert.equal(Filter.from(list).capacity, 3);
  }
  assert.equal(Filter.from(new Set(keys)).capacity, 2);
  assert.equal(Filter.from(new Int32Array(5)).capacity, 5);
  assert.equal(Filter.from([]).capacity, 1);
  const blocked = { errorRate: 0.2, kind: "blocked", seed: 4 };
  const sized = filled(Filter, { ...blocked, capacity: 3 }, keys);
  assert.ok(Filter.from(keys.values(), blocked).equals(sized));
  for (const options of [{ capacity: 1 }, { bits: 50, hashes: 2 }]) {
    const expected = filled(native.Filter, options, keys);
    assertSameBytes(Filter.from(keys.values(), options).dump(), expected.dump());
  }
});

test("from checks its options before it takes a key", () => {
  const keys = ["a"].values();
  assert.throws(() => Filter.from(keys, { errorRate: 2 }), outOfRange(/errorRate/));
  assert.equal(keys.next().value, "a");
});

test("hasLines answers a list of any length, whatever the call before it left", () => {
  const filter = filled(Filter, { capacity: 99 }, ["a"]);
  const assertBlanksAreAbsent = () =>
    assertSameBytes(filter.hasLines("\n".repeat(5000)), new Uint8Array(5000));
  // Answers gather in 2 MiB that are kept between calls.
  for (const lines of [3, 2 ** 21, 2 ** 21 + 1]) {
    const answers = filter.hasLines("a\n".repeat(lines));
    assertBlanksAreAbsent();
    assertSameBytes(answers, new Uint8Array(lines).fill(1));
  }
  assert.throws(() => filter.hasLines(`${"a\n".repeat(2000)}\0`), fault("BAD_LINE", /line 2001/));
  assertBlanksAreAbsent();

  // A timeout runs no `finally`. It lands in a call, since the loop spends its time there.
  const context = { filter, list: Buffer.from("a\n".repeat(2 ** 20)) };
  const interrupt = () =>
    runInNewContext("for (;;) filter.hasLines(list)", context, { timeout: 30 });
  assert.throws(interrupt, { code: "ERR_SCRIPT_EXECUTION_TIMEOUT" });
  assertBlanksAreAbsent();
});

test("bytes of a subclass are read whole, even if its methods use a filter", () => {
  const filter = filled(Filter, { capacity: 99_000 }, ["a"]);
  const file = filter.dump();
  class Busy extends Uint8Array {
    subarray(start, end) {
      Filter.load(file).hasLines("b\nb");
      return super.subarray(start, end);
    }
  }
  const list = new Busy(Buffer.from("a\n".repeat(60_000)));
  assertSameBytes(filter.hasLines(list), new Uint8Array(60_000).fill(1));
  assertSameBytes(Filter.load(new Busy(file)).dump(), file);
});

test("clones, results, dumps and answers share nothing with their filter", () => {
  const filter = filled(Filter, { capacity: 99 }, ["a"]);
  const [file, input] = [filter.dump(), filter.dump()];
  const copies = [
    filter.clone(),
    filter.union(filter),
    filter.intersection(filter),
    Filter.load(input),
  ];
  const answers = [filter.hasEach(["a"]), filter.hasLines("a")];
  for (const bytes of [file, ...answers]) assert.equal(bytes.buffer.byteLength, bytes.length);
  input.fill(0);
  filter.clear();
  assert.deepEqual([...filter.hasEach(["a"]), ...answers[0], ...answers[1]], [0, 1, 1]);
  filter.dispose();
  for (const copy of [...copies, Filter.load(file.buffer)]) assert.equal(copy.has("a"), true);
});

test("merge returns its filter, and the other argument must be a Filter", () => {
  const filter = new Filter({ capacity: 9 });
  assert.equal(filter.merge(filter.clone()), filter);
  for (const method of ["merge", "union", "intersection", "equals"]) {
    for (const other of [null, filter.toJSON(), filter.dump()]) {
      assert.throws(() => filter[method](other), wrongType(/other/));
    }
  }
});

test("load takes bytes, and loadHex a string", () => {
  const filter = new Filter({ capacity: 9 });
  for (const bytes of [filter.dumpHex(), [...filter.dump()], null]) {
    assert.throws(() => Filter.load(bytes), wrongType(/bytes/));
  }
  assert.throws(() => Filter.loadHex(filter.dump()), wrongType(/text/));
});

test("a dump past what the engine can hold is TOO_LARGE, and names dumpStream", () => {
  const filter = new Filter({ bits: 4 * constants.MAX_STRING_LENGTH, hashes: 1 });
  assert.throws(() => filter.dumpHex(), fault("TOO_LARGE", /dumpStream/));
});

test("after dispose, which is harmless twice, every use is DISPOSED", async () => {
  const [filter, live] = range(2, () => new Filter({ capacity: 9, kind: "counting" }));
  filter.dispose();
  filter[Symbol.dispose]();
  const uses = [
    ...Object.keys(PROPERTIES).map((name) => () => filter[name]),
    ...["add", "has", "remove", "count", "addLines", "hasLines"].map(
      (name) => () => filter[name](""),
    ),
    ...["addAll", "hasEach"].map((name) => () => filter[name]([])),
    ...["clone", "clear", "stats", "dump", "dumpHex", "dumpStream"].map(
      (name) => () => filter[name](),
    ),
    ...["merge", "union", "intersection", "equals"].flatMap((name) => [
      () => filter[name](live),
      () => live[name](filter),
    ]),
  ];
  for (const use of uses) assert.throws(use, fault("DISPOSED"));
  await assert.rejects(filter.addStream(sourceOf([])), fault("DISPOSED"));
});

test("an iterator that disposes of its filter cannot write to the memory's next owner", () => {
  const filter = new Filter({ capacity: 777 });
  let heir;
  function* disposing() {
    yield "before";
    filter.dispose();
    heir = new Filter({ capacity: 777 });
    yield "after";
  }
  assert.throws(() => filter.addAll(disposing()), fault("DISPOSED"));
  assert.equal(heir.stats().setBits, 0);
});

test("a FilterError is an Error with a code", () => {
  assert.throws(
    () => Filter.load(forge({ version: 2 })),
    (error) =>
      error instanceof FilterError && error instanceof Error && error.code === "UNSUPPORTED",
  );
});
