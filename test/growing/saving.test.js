// Saving a filter that is in use.
import assert from "node:assert/strict";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { Filter } from "isobloom";
import { readFilter, writeFilter } from "isobloom/node";
import { temporaryFolder } from "../support/folder.js";
import { assertSameBytes, fault, filled, keysOf, range } from "../support/helpers.js";
import { dumpAround } from "../support/streams.js";
import { assertHasAll, DAY, GROWING, HOUR, manualClock } from "./support.js";

const KEYS = keysOf("key-", 1000);
const COUNTING = { kind: "counting", capacity: 20_000 };
/** Its one layer is full with `KEYS`, and a second is several chunks of a stream. */
const SMALL = { ...GROWING, capacity: KEYS.length, errorRate: 1e-40 };

test("a filter of each kind is saved 20 times of 20 while a timer uses it", async (context) => {
  const path = join(temporaryFolder(context), "live.ibf");
  for (const options of [
    { kind: "counting", capacity: 1e6 },
    { kind: "classic", capacity: 1e6 },
    { kind: "blocked", capacity: 1e6 },
    { ...GROWING, capacity: 1 },
    { ...GROWING, capacity: 1e6, window: DAY },
    { kind: "static" },
  ]) {
    const keys = [...KEYS];
    const filter = Filter.from(keys, options);
    if (options.kind === "counting") assert.equal(Math.round(filter.byteLength / 1e5), 96);
    let uses = 0;
    function use() {
      const key = `live-${uses++}`;
      if (options.kind === "static") return filter.has(key);
      keys.push(key);
      filter.add(key);
    }
    const timer = setInterval(use, 10).unref();
    for (let save = 0; save < 20; save++) {
      const promised = [...keys];
      // A fast disk may finish between two ticks, so the filter is used after each chunk too.
      await writeFilter(path, filter, { onProgress: use });
      const saved = await readFilter(path);
      assertHasAll(saved, promised, options.kind);
      saved.dispose();
    }
    clearInterval(timer);
    assert.ok(uses >= 20);
  }
});

const LATE = keysOf("late-", 10_000);
const CHANGES = [
  (filter) => filter.add("late"),
  (filter) => filter.add("late".repeat(50_000)),
  (filter) => filter.addAll(LATE),
  (filter) => filter.addEach(LATE.values()),
  (filter) => filter.addLines(LATE.join("\n")),
  (filter) => filter.addStream(new Blob([LATE.join("\n")])),
  (filter) => filter.clear(),
];

test("a counting or growing filter is saved as it was at the call, whatever happens to it", async () => {
  const clock = manualClock();
  const expire = (filter) => {
    clock.now += 2 * DAY;
    assert.equal(filter.has(KEYS[0]), false);
    filter.addAll(LATE);
  };
  const removeAll = (filter) => assert.ok(KEYS.every((key) => filter.remove(key)));
  for (const [options, changes] of [
    [COUNTING, [...CHANGES, removeAll, (filter) => filter.merge(filter)]],
    [SMALL, CHANGES],
    [{ ...SMALL, window: DAY, clock }, [...CHANGES, expire]],
  ]) {
    for (const change of changes) {
      for (const chunksBefore of [0, 1]) {
        const [filter, unsaved] = range(2, () => filled(Filter, options, [...KEYS, "grown"]));
        const atCall = filter.dump();
        assertSameBytes(await dumpAround(filter, change, chunksBefore), atCall, `${change}`);
        await change(unsaved);
        if (change !== expire) assertSameBytes(filter.dump(), unsaved.dump(), `${change}`);
      }
    }
  }
});

test("a save that starts in the middle of a list has the keys before it", async () => {
  for (const options of [COUNTING, SMALL]) {
    const filter = new Filter(options);
    let stream;
    filter.addAll(
      (function* keys() {
        yield* KEYS;
        stream = filter.dumpStream();
        yield* LATE;
      })(),
    );
    assertSameBytes(await buffer(stream), filled(Filter, options, KEYS).dump());
  }
});

test("saves that overlap each keep their own moment, whichever ends first", async () => {
  const clock = manualClock();
  for (const options of [COUNTING, SMALL, { ...SMALL, window: DAY, clock }]) {
    const filter = new Filter(options);
    const saves = range(4, (round) => {
      filter.addAll(keysOf(`${round}-`, 600));
      clock.now += 10 * HOUR;
      return { expected: filter.dump(), streams: range(3, () => filter.dumpStream()) };
    });
    filter.add("late");
    for (const { expected, streams } of saves) {
      await streams[0].cancel();
      assertSameBytes(await buffer(streams[1]), expected);
      // It takes the memory of any copy that was let go too soon.
      filled(Filter, options, LATE);
      assertSameBytes(await buffer(streams[2]), expected);
    }
    assert.ok(filter.has("late"));
  }
});

test("disposing of the filter ends its save with an error, and the old file stays", async (context) => {
  const path = join(temporaryFolder(context), "live.ibf");
  for (const options of [COUNTING, SMALL]) {
    await writeFilter(path, filled(Filter, options, KEYS));
    const filter = filled(Filter, options, LATE);
    const saving = writeFilter(path, filter);
    filter.dispose();
    await assert.rejects(saving, fault("DISPOSED"));
    assertHasAll(await readFilter(path), KEYS);
  }
});
