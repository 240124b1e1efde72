// Makes each wasm memory that a call asks for fail in turn. The call must be OUT_OF_MEMORY, keep
// none of the memories that it got, and leave its filter as it was.
import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Filter } from "../../js/src/index.js";
import { limits } from "../../js/src/wasm/allocator.js";
import { assertSameBytes, filled, range, utf8 } from "../support/helpers.js";
import { sourceOf } from "../support/streams.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// Every block has a memory of its own.
Object.assign(limits, { segmentShift: 5, poolBytes: 64 });

const OPTIONS = { kind: "counting", bits: 128, hashes: 3 };
const LONG_KEY = "k".repeat(100_000);

const CALLS = {
  new: () => new Filter(OPTIONS),
  from: () => Filter.from([LONG_KEY], OPTIONS),
  load: (filter) => Filter.load(filter.dump()),
  loadHex: (filter) => Filter.loadHex(filter.dumpHex()),
  loadStream: (filter) => Filter.loadStream(sourceOf([filter.dump()])),
  dumpStream: (filter) => buffer(filter.dumpStream()),
  clone: (filter) => filter.clone(),
  union: (filter) => filter.union(filter),
  intersection: (filter) => filter.intersection(filter),
  add: (filter) => filter.add(LONG_KEY),
  has: (filter) => filter.has(LONG_KEY),
  remove: (filter) => filter.remove(LONG_KEY),
  count: (filter) => filter.count(LONG_KEY),
  addAll: (filter) => filter.addAll([LONG_KEY]),
  hasEach: (filter) => filter.hasEach([LONG_KEY]),
  addLines: (filter) => filter.addLines(LONG_KEY),
  hasLines: (filter) => filter.hasLines(LONG_KEY),
  addStream: (filter) => filter.addStream(sourceOf([utf8(LONG_KEY)])),
};

/** Gives the code of the call's error, if it fails, and the memories that it got. */
async function failAt(turn, call) {
  const { Memory } = WebAssembly;
  const granted = [];
  WebAssembly.Memory = class {
    constructor(descriptor) {
      if (granted.length === turn) throw new RangeError("could not allocate memory");
      const memory = new Memory(descriptor);
      granted.push(new WeakRef(memory));
      // biome-ignore lint/correctness/noConstructorReturn: it stands in for the real class
      return memory;
    }
  };
  try {
    await call();
    return { granted };
  } catch (error) {
    return { code: error.code ?? `${error}`, granted };
  } finally {
    WebAssembly.Memory = Memory;
  }
}

for (const [name, call] of Object.entries(CALLS)) {
  test(name, async () => {
    const filter = filled(Filter, OPTIONS, [...range(9), LONG_KEY]);
    const before = filter.dump();
    const abandoned = [];
    for (let turn = 0; ; turn++) {
      const { code, granted } = await failAt(turn, () => call(filter));
      if (code === undefined) {
        assert.ok(turn > 0, "the call allocates");
        break;
      }
      assert.equal(code, "OUT_OF_MEMORY");
      assertSameBytes(filter.dump(), before);
      abandoned.push(...granted);
    }
    await new Promise(setImmediate);
    collectGarbage();
    assert.equal(abandoned.filter((memory) => memory.deref()).length, 0);
  });
}
