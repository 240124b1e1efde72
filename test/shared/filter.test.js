import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { Filter } from "isobloom";
import { SharedFilter } from "isobloom/shared";
import { assertSameBytes, fault, filled, keysOf, range, wrongType } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { readVectors } from "../support/vectors.js";

test("its snapshots are the files of the vectors", () => {
  const rows = readVectors("files").filter(({ options }) => options.kind !== "counting");
  assert.ok(rows.length > 0);
  for (const { name, hex, probes, answers } of rows) {
    const shared = SharedFilter.from(Filter.loadHex(hex));
    assert.equal(shared.snapshot().dumpHex(), hex, name);
    assert.equal(shared.hasEach(probes).join(""), answers, name);
  }
});

test("every call gives what a local filter gives", () => {
  const random = new Random(31);
  const shapes = range(60, () => random.options(3000)).filter(({ kind }) => kind !== "counting");
  for (const options of [
    ...shapes,
    { capacity: 3000, kind: "blocked", scheme: "xxh3" },
    { bits: 600_001, hashes: 255, ignoreCase: true },
  ]) {
    const [local, shared] = [new Filter(options), new SharedFilter(options)];
    const same = SharedFilter.open(shared.buffer);
    assert.equal(same.health(), "empty");
    const [singles, list, each, merged, absent] = range(5, () => random.keysFor(options, 600));
    for (const key of singles) assert.equal(shared.add(key), local.add(key));
    assert.equal(shared.addAll(list.values()), local.addAll(list));
    assert.deepEqual(shared.addEach([...each, ...each]), local.addEach([...each, ...each]));
    const other = filled(Filter, options, merged);
    assert.equal(shared.merge(other), shared);
    local.merge(other);
    const probes = [...singles, ...merged, ...absent];
    assert.deepEqual(same.hasEach(probes), local.hasEach(probes));
    for (const key of probes) assert.equal(same.has(key), local.has(key));
    assert.deepEqual([same.stats(), same.health()], [local.stats(), local.health()]);
    assertSameBytes(same.snapshot().dump(), local.dump());
  }
});

test("long keys, bad keys and key rules are as on a local filter", () => {
  const shared = new SharedFilter({ capacity: 100, ignoreCase: true });
  const long = "É".repeat(100_000);
  assert.deepEqual([shared.add(long), shared.add("Ada")], [true, true]);
  assert.deepEqual([shared.has(long.toLowerCase()), shared.has("aDA")], [true, true]);
  assert.throws(() => shared.add(null), wrongType(/key/));
  assert.throws(() => shared.addAll(["a", null, "b"]), { index: 1 });
  assert.deepEqual([...shared.hasEach(["a", "b"]), shared.stats().added], [1, 0, 3]);
  assert.throws(() => new SharedFilter({ capacity: 9, keyType: "integer" }).has("x"), RangeError);
  assert.throws(() => new SharedFilter({ capacity: 9, scheme: "guava" }).add("\ud800"), RangeError);
  assert.throws(() => shared.merge(new Filter({ capacity: 100 })), fault("INCOMPATIBLE"));
});

test("it needs a chosen size, and a kind that is only bits", () => {
  assert.throws(() => new SharedFilter(), wrongType(/capacity/));
  assert.throws(() => SharedFilter.from(Filter.from(["a"])), fault("UNSUPPORTED", /capacity/));
  assert.throws(() => new SharedFilter({ capacity: 1e6, maxBytes: 100 }), fault("TOO_LARGE"));
  for (const kind of ["counting", "static", "growing"]) {
    const refusal = fault("UNSUPPORTED", new RegExp(kind));
    assert.throws(() => new SharedFilter({ capacity: 10, kind }), refusal);
    assert.throws(() => SharedFilter.from(Filter.from(["a"], { kind })), refusal);
  }
});

test("a buffer that is not ours is refused", () => {
  const { buffer } = new SharedFilter({ capacity: 1000 });
  const sharing = (bytes) => {
    const copy = new SharedArrayBuffer(bytes.length);
    new Uint8Array(copy).set(bytes);
    return copy;
  };
  const bytes = new Uint8Array(buffer);
  for (const other of [undefined, {}, bytes, bytes.slice().buffer]) {
    assert.throws(() => SharedFilter.open(other), wrongType(/buffer/));
  }
  for (const other of [[], new Uint8Array(bytes.length), new Filter({ capacity: 1000 }).dump()]) {
    assert.throws(() => SharedFilter.open(sharing(other)), fault("NOT_A_FILTER"));
  }
  for (const other of [bytes.slice(0, -4), [...bytes, 0], bytes.slice().fill(7, 24, 25)]) {
    assert.throws(() => SharedFilter.open(sharing(other)), fault("CORRUPT"));
  }
});

for (const kind of ["classic", "blocked"]) {
  test(`threads that add at once lose no key and no count: ${kind}`, async () => {
    const [threads, count, options] = [4, 50_000, { capacity: 250_000, errorRate: 1e-8, kind }];
    const shared = new SharedFilter(options);
    const workerData = {
      buffer: shared.buffer,
      ready: new Int32Array(new SharedArrayBuffer(4)),
      threads,
      count,
    };
    const reports = await Promise.all(
      range(threads, (thread) => {
        const program = new URL("adder.js", import.meta.url);
        return once(new Worker(program, { workerData: { ...workerData, thread } }), "message");
      }),
    );
    const local = new Filter(options);
    for (const thread of range(threads)) {
      local.addAll([...keysOf(`${thread}-`, count), ...keysOf("common", count)]);
    }
    assertSameBytes(shared.snapshot().dump(), local.dump());
    assert.ok(range(count).every((i) => reports.some(([wereNew]) => wereNew[i])));
  });
}

test("a copy by JSON or structuredClone is refused", () => {
  const shared = new SharedFilter({ capacity: 10 });
  for (const copy of [JSON.stringify, structuredClone]) {
    assert.throws(() => copy({ shared }), wrongType(/snapshot.*buffer/));
  }
});
