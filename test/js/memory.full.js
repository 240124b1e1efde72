// Wasm memory as users meet it: many filters, huge ones, dropped ones, and none left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Filter } from "isobloom";
import { native } from "../support/backends.js";
import { assertSameBytes, filled, KINDS, MIB, range, sum } from "../support/helpers.js";
import { inNewProcess } from "../support/process.js";
import { Random } from "../support/random.js";

test("20,000 live small filters all work", () => {
  const filters = range(20_000, (i) =>
    filled(Filter, { capacity: 100, errorRate: 1e-6, kind: KINDS[i % 3] }, [i]),
  );
  filters.forEach((filter, i) => {
    assert.deepEqual([filter.has(i), filter.has(i + 1), filter.has(i + 3)], [true, false, false]);
  });
});

test("a filter and its dump outlast the making of a huge one", () => {
  const small = filled(Filter, { capacity: 1000 }, range(1000));
  const file = small.dump();
  const huge = filled(Filter, { bits: 3 * 2 ** 33, hashes: 2 }, range(200));
  assert.equal(sum(huge.hasEach(range(400))), 200);
  const expected = filled(native.Filter, { capacity: 1000 }, range(1000)).dump();
  assertSameBytes(file, expected);
  assertSameBytes(small.dump(), expected);
});

test("filters of over 2^31 and over 2^32 bits use their top bits", async () => {
  for (const edge of [2 ** 31, 2 ** 32]) {
    const [options, keys] = [{ bits: edge + 2 ** 27 + 1, hashes: 4 }, range(400, String)];
    const positions = new Set(keys.flatMap((key) => native.positions(options, key)));
    const filter = filled(Filter, options, keys.slice(200));
    for (const key of keys.slice(0, 200)) filter.add(key);
    assert.ok(sum(filter.hasEach(keys)) === 400 && keys.every((key) => filter.has(key)));
    const file = filter.dump({ format: "raw" });
    const found = [...positions].filter((at) => file[Math.floor(at / 8)] & (1 << (at % 8)));
    assert.equal(found.length, positions.size);
    assert.ok(found.some((at) => at > edge));
    const { setBits, fill, estimatedCount } = filter.stats();
    assert.deepEqual(
      [setBits, fill, Math.round(estimatedCount)],
      [positions.size, positions.size / options.bits, 400],
    );
  }
});

test("dropped filters are collected inside one synchronous loop", () => {
  for (const byteLength of [120_000, 20e6]) {
    const peakBytes = inNewProcess(
      ({ Filter }, bytes) => {
        // Clearing touches every page.
        for (let made = 0; made < 1.2e9; made += bytes)
          new Filter({ bits: 8 * bytes, hashes: 1 }).clear();
        return 1024 * process.resourceUsage().maxRSS;
      },
      { argument: byteLength },
    );
    assert.ok(peakBytes < 700 * MIB, `${peakBytes} bytes at the peak`);
  }
});

test("a disposed filter's memory is used again at once, and starts empty", (context) => {
  const random = new Random(1);
  const live = [];
  const memories = context.mock.method(WebAssembly, "Memory");
  for (let i = 0; i < 2000; i++) {
    const filter = new Filter({ bits: 1 + random.below(random.pick([4000, 4e6])), hashes: 50 });
    assert.equal(filter.stats().setBits, 0);
    filter.addAll([i, -i]);
    if (live.push([filter, filter.stats().setBits]) < 20) continue;
    const [[old, setBits]] = live.splice(random.below(20), 1);
    assert.equal(old.stats().setBits, setBits);
    old.dispose();
    old.dispose();
  }
  assert.ok(memories.mock.callCount() <= 2, "250 MB of filters fit in what 20 live ones need");
});

test("the memory of dropped filters is used again, though their neighbours live on", () => {
  const { memories, lost } = inNewProcess(
    async ({ Filter }) => {
      const memory = (await import("node:test")).mock.method(WebAssembly, "Memory");
      const kept = [];
      for (let round = 0; round < 20; round++) {
        for (let i = 0; i < 200; i++) new Filter({ capacity: 100_000 }).add(i);
        kept.push(Filter.from([round], { capacity: 100_000 }));
        globalThis.gc();
        await new Promise((resume) => setTimeout(resume));
      }
      const spoilt = (filter, round) => !filter.has(round) || filter.stats().added !== 1;
      return { memories: memory.mock.callCount(), lost: kept.filter(spoilt).length };
    },
    { flags: ["--expose-gc"] },
  );
  assert.equal(lost, 0);
  assert.ok(memories <= 5, `${memories} memories, where 18 would hold all that were made`);
});

/** The bytes of all wasm memories that are alive after `body` has run and garbage is collected. */
function memoryHeldAfter(body, given) {
  return inNewProcess(
    async (isobloom, [source, argument]) => {
      const { Memory } = WebAssembly;
      const made = [];
      WebAssembly.Memory = new Proxy(Memory, {
        construct(_, [descriptor]) {
          const memory = new Memory(descriptor);
          made.push(new WeakRef(memory));
          return memory;
        },
      });
      const kept = new Function(`return ${source}`)()(isobloom, argument);
      for (let i = 0; i < 3; i++) {
        await new Promise((resume) => setTimeout(resume));
        globalThis.gc();
      }
      if (!kept.every((filter, i) => filter.has(i))) throw new Error("a kept filter lost its key");
      return made.reduce((bytes, memory) => bytes + (memory.deref()?.buffer.byteLength ?? 0), 0);
    },
    { argument: [`${body}`, given], flags: ["--expose-gc"] },
  );
}

test("a disposed filter holds no memory, though its user still holds it", () => {
  const held = memoryHeldAfter(({ Filter }) => {
    globalThis.disposed = new Filter({ bits: 8e8, hashes: 1 });
    globalThis.disposed.add("ant");
    globalThis.disposed.dispose();
    return [];
  });
  assert.ok(held < 50e6, `${held} bytes, where its payload had 100 million`);
});

for (const kind of ["classic", "growing"]) {
  test(`tiny ${kind} filters do not pin the memory of ever larger ones that were disposed`, () => {
    const held = memoryHeldAfter(
      ({ Filter }, tiny) => {
        const kept = [];
        for (let round = 0; round < 10; round++) {
          const capacity = Math.round(500_000 * 1.13 ** round);
          const large = Array.from({ length: 100 }, (_, i) => {
            if (i % 20 === 0) kept.push(Filter.from([kept.length], tiny));
            return new Filter({ capacity });
          });
          for (const filter of large) filter.dispose();
        }
        return kept;
      },
      { kind, capacity: 100 },
    );
    assert.ok(held < 200e6, `${held} bytes`);
  });

  test(`tiny ${kind} filters do not pin the memory of larger ones that were dropped`, () => {
    const held = memoryHeldAfter(
      ({ Filter }, tiny) => {
        const kept = [];
        for (let i = 1; i <= 1000; i++) {
          new Filter({ capacity: 1e6 }).add(i);
          if (i % 25 === 0) kept.push(Filter.from([kept.length], tiny));
        }
        return kept;
      },
      { kind, capacity: 100 },
    );
    assert.ok(held < 200e6, `${held} bytes`);
  });
}

test("no call keeps a large filter alive once it is dropped", () => {
  const held = memoryHeldAfter(({ Filter }) => {
    const filter = Filter.from(["a"], { capacity: 5e7 });
    filter.addAll(["b"]);
    filter.hasEach(["b"]);
    filter.hasLines("b");
    filter.has("b");
    return [];
  });
  assert.ok(held < 8 * MIB, `${held} bytes`);
});

test("plan and a small filter take one small memory", () => {
  const held = memoryHeldAfter(({ Filter, plan }) => {
    plan({ capacity: 1e9 });
    return [Filter.from([0], { capacity: 1000 })];
  });
  assert.ok(held > 0 && held < 2 * MIB, `${held} bytes`);
});

test("a long line takes memory in proportion, and none anew at each call", (context) => {
  const line = "k".repeat(70_000);
  const filter = Filter.from([line]);
  filter.hasLines(line);
  const memories = context.mock.method(WebAssembly, "Memory");
  for (let i = 0; i < 200; i++) assert.deepEqual([...filter.hasLines(line)], [1]);
  assert.equal(memories.mock.callCount(), 0);
});

const LIMITED = "-v 4000000";

test("under ulimit -v, OUT_OF_MEMORY names the flag that helps", () => {
  const { code, message } = inNewProcess(
    ({ Filter }) => {
      try {
        return new Filter({ capacity: 9 });
      } catch (error) {
        return { code: error.code, message: error.message };
      }
    },
    { ulimit: LIMITED },
  );
  assert.equal(code, "OUT_OF_MEMORY");
  assert.match(message, /--disable-wasm-trap-handler/);
});

test("with that flag, a filter that does not fit fails alone, and gives its memory back", () => {
  const outcome = inNewProcess(
    ({ Filter }) => {
      const small = Filter.from(["key"]);
      let code;
      try {
        new Filter({ bits: 2 ** 36, hashes: 1 });
      } catch (error) {
        code = error.code;
      }
      const large = Filter.from(["key"], { bits: 2 ** 33, hashes: 1 });
      return [code, Filter.load(small.dump()).has("key"), large.has("key")];
    },
    { ulimit: LIMITED, flags: ["--disable-wasm-trap-handler"] },
  );
  assert.deepEqual(outcome, ["OUT_OF_MEMORY", true, true]);
});
