// A growth for which there is no memory, and the memory that expiry gives back.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { Allocation } from "../../js/src/wasm/allocator.js";
import { built, PROGRAM_FOLDERS, testEach } from "../support/backends.js";
import { temporaryFolder } from "../support/folder.js";
import { assertSameBytes, fault, filled, keysOf, utf8 } from "../support/helpers.js";
import { inNewProcess } from "../support/process.js";
import { sourceOf } from "../support/streams.js";
import { wasmSegmented } from "../support/wasm.js";
import { assertHasAll, GROWING } from "./support.js";

/** Two layers that `KEYS` fill exactly. */
const OPTIONS = { ...GROWING, capacity: 8, errorRate: 1e-9 };
const KEYS = keysOf("key-", 64);

for (const folder of PROGRAM_FOLDERS) {
  test(`${folder}/growing: in C a failed growth changes nothing, and an add needs the time`, () => {
    execFileSync(built(`${folder}/growing`));
  });
}

testEach("a growth past maxBytes is refused, and the filter is as it was", ({ Filter }) => {
  const full = filled(Filter, OPTIONS, KEYS);
  const maxBytes = full.byteLength + 100;
  const made = new Filter({ ...OPTIONS, maxBytes });
  assert.throws(() => made.addAll([...KEYS, "one more"]), fault("TOO_LARGE", /`maxBytes`/));
  for (const filter of [made, made.clone(), Filter.load(full.dump(), { maxBytes })]) {
    assert.throws(() => filter.add("one more"), fault("TOO_LARGE", /`maxBytes`/));
    assertSameBytes(filter.dump(), full.dump());
    assert.equal(filter.add(KEYS[0]), false);
  }
});

/** Runs `call` with an engine that grants only so many more memories. */
async function withMemories(context, count, call) {
  const { Memory } = WebAssembly;
  let left = count;
  const refusing = context.mock.method(WebAssembly, "Memory", function grant(descriptor) {
    if (left-- <= 0) throw new RangeError("could not allocate memory");
    return new Memory(descriptor);
  });
  try {
    return await call();
  } finally {
    refusing.mock.restore();
  }
}

// In this copy of the library, a layer needs a memory for every few segments.
const { Filter } = wasmSegmented;

for (const [name, add] of Object.entries({
  add: (filter) => filter.add("one more"),
  addAll: (filter) => filter.addAll(["one more"]),
  addEach: (filter) => filter.addEach(["one more"]),
  addLines: (filter) => filter.addLines("one more"),
  addStream: (filter) => filter.addStream(sourceOf([utf8("one more")])),
})) {
  test(`${name} fails wherever memory ends in a growth, changes nothing, and works later`, async (context) => {
    for (const options of [OPTIONS, { ...OPTIONS, window: 1000, clock: () => 5000 }]) {
      // It is far more than the holes in the pools can hold.
      const keys = keysOf("key-", 4096);
      const filter = filled(Filter, { ...options, capacity: keys.length / 8 }, keys.slice(0, 512));
      const before = filter.dump();
      for (const count of [0, 1, 2, 3]) {
        await assert.rejects(
          withMemories(context, count, () => add(filter)),
          fault("OUT_OF_MEMORY"),
        );
        assertSameBytes(filter.dump(), before);
      }
      await add(filter);
      const unharmed = Filter.load(before, { clock: options.clock });
      unharmed.add("one more");
      assertSameBytes(filter.dump(), unharmed.dump());
      assertHasAll(filter, [...keys.slice(0, 512), "one more"]);
    }
  });
}

test("with no memory for a save's copy, the change is made and it is the save that fails", async (context) => {
  for (const options of [
    { kind: "counting", capacity: 5000 },
    { ...OPTIONS, capacity: 5000 },
  ]) {
    const filter = filled(Filter, options, KEYS);
    const stream = filter.dumpStream();
    assert.equal(await withMemories(context, 0, () => filter.add("late")), true);
    await assert.rejects(buffer(stream), fault("MODIFIED", /no memory/));
    assertHasAll(Filter.load(await buffer(filter.dumpStream())), [...KEYS, "late"]);
  }
});

test("a save that fails before it starts costs the next change no copy", (context) => {
  const argument = join(temporaryFolder(context), "missing", "seen.ibf");
  const outcome = inNewProcess(
    async (isobloom, path) => {
      const { writeFilter } = await import("isobloom/node");
      const filter = new isobloom.Filter({ kind: "counting", capacity: 2e6 });
      const { code } = await writeFilter(path, filter).catch((error) => error);
      let memories = 0;
      WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct: (Memory, [descriptor]) => ++memories && new Memory(descriptor),
      });
      filter.add("ant");
      return { code, memories };
    },
    { argument },
  );
  assert.deepEqual(outcome, { code: "ENOENT", memories: 0 });
});

test("a year of slices, each with a save, reuses the memory of the first", () => {
  const memories = inNewProcess(async (isobloom) => {
    let count = 0;
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(descriptor) {
        super(descriptor);
        count++;
      }
    };
    let now = 0;
    const options = { kind: "growing", capacity: 100_000, window: 4, clock: () => now };
    const filter = new isobloom.Filter(options);
    const counts = [];
    for (; now < 4 * 365; now++) {
      const stream = now % 10 === 0 && filter.dumpStream();
      filter.add(now);
      if (stream) await stream.cancel();
      counts.push(count);
    }
    return [counts[20], count];
  });
  assert.equal(memories[1], memories[0]);
});

test("a list that makes a fitted filter grow does not read the memory that it left", (context) => {
  // As the next allocation in that place would.
  context.mock.method(Allocation.prototype, "release", function () {
    this.arena.at(this.address, this.size).fill(0);
  });
  const keys = keysOf("key-", 1500);
  const filter = wasmSegmented.Filter.from(["first"], { seed: 7 });
  filter.addLines(keys.join("\n"));
  assert.equal(filter.kind, "growing");
  assertHasAll(filter, keys);
});
