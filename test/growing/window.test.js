// A growing filter that forgets.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Filter, plan } from "isobloom";
import { readFilter, writeFilter } from "isobloom/node";
import { testEach } from "../support/backends.js";
import { temporaryFolder } from "../support/folder.js";
import {
  assertSameBytes,
  filled,
  integers,
  keysOf,
  outOfRange,
  range,
  sum,
  utf8,
} from "../support/helpers.js";
import { Random } from "../support/random.js";
import { assertHasAll, assertHasNone, DAY, GROWING, HOUR, manualClock } from "./support.js";

/** With no false positive to speak of. */
const EXACT = { ...GROWING, errorRate: 1e-12, capacity: 4, window: DAY };

testEach(
  "a key is found for a window after its last add, and is gone by a quarter more",
  (backend) => {
    for (const window of [1, 2, 3, 5, 10, 41]) {
      const random = new Random(window);
      const clock = manualClock();
      let filter = new backend.Filter({ ...EXACT, window, clock });
      const lastAdds = new Map();
      for (let step = 0; step < 150; step++) {
        clock.now += random.pick([0, 1, 1, 1, 1, 2, random.below(2 * window)]);
        const [keys, times] = [[...lastAdds.keys()], [...lastAdds.values()]];
        for (const [index, answer] of filter.hasEach(keys).entries()) {
          const age = clock.now - times[index];
          assert.ok(
            answer ? age <= 1.25 * window : age > window,
            `${answer} at ${age} of ${window}`,
          );
        }
        const added = range(random.pick([0, 1, 3, 20]), () => `key-${random.below(60)}`);
        filter.addAll(added);
        for (const key of added) lastAdds.set(key, clock.now);
        if (step % 10 === 0) filter = backend.Filter.load(filter.dump(), { clock });
      }
    }
  },
);

testEach("a key that keeps coming is new only once, and asking does not renew it", (backend) => {
  const clock = manualClock();
  const filter = filled(backend.Filter, { ...EXACT, clock }, ["added", "asked"]);
  assert.equal(filter.window, DAY);
  for (let hours = 1; hours <= 100; hours++) {
    clock.now += HOUR;
    assert.equal(filter.add("added"), false);
    const found = filter.has("asked");
    assert.ok(found ? hours < 30 : hours > 24, `${found} after ${hours} hours`);
  }
  clock.now += 30 * HOUR;
  assert.deepEqual([filter.health(), filter.byteLength], ["empty", 0]);
  assert.equal(filter.add("added"), true);
});

testEach("a key that was only a false positive when it came still lasts its window", (backend) => {
  const clock = manualClock();
  const options = { ...GROWING, errorRate: 0.9, capacity: 1000, window: DAY, clock };
  const filter = filled(backend.Filter, options, keysOf("early-", 1000));
  clock.now += 20 * HOUR;
  const late = keysOf("late-", 1000);
  assert.ok(filter.addAll(late) < 990, "some of them seem to be there already");
  clock.now += DAY;
  assertHasAll(filter, late);
});

testEach("a clock that goes back forgets nothing early, across a restart too", (backend) => {
  const clock = manualClock();
  const start = clock.now;
  const [before, during] = [keysOf("before-", 20), keysOf("during-", 20)];
  const saved = filled(backend.Filter, { ...EXACT, clock }, before).dump();
  clock.now = 1;
  const filter = backend.Filter.load(saved, { clock });
  filter.addAll(during);
  for (clock.now of [10 * DAY, start - DAY, start, start + DAY]) {
    assertHasAll(filter, [...before, ...during]);
  }
  clock.now = start + 1.25 * DAY;
  assertHasNone(filter, [...before, ...during]);
});

testEach("a leap forward forgets all, and what comes after it lasts its window", (backend) => {
  const clock = manualClock();
  const start = clock.now;
  const filter = filled(backend.Filter, { ...EXACT, clock }, ["before"]);
  clock.now = start + 365 * DAY;
  assert.deepEqual([filter.has("before"), filter.byteLength], [false, 0]);
  clock.now = start;
  filter.add("after");
  for (clock.now of [start + 2 * DAY, start + 366 * DAY]) assert.ok(filter.has("after"));
  clock.now = Number.MAX_SAFE_INTEGER;
  assert.deepEqual([filter.has("after"), filter.add("last")], [false, true]);
  assert.ok(backend.Filter.load(filter.dump(), { clock }).has("last"));
});

test("every way of asking sees that time has passed", () => {
  for (const isEmpty of [
    (filter) => !filter.has("ant"),
    (filter) => !filter.hasEach(["ant"])[0],
    (filter) => !filter.hasEach(["ant"].values())[0],
    (filter) => !filter.hasLines("ant")[0],
    (filter) => filter.add("ant"),
    (filter) => filter.addLines("ant") === 1,
    (filter) => filter.stats().setBits === 0,
    (filter) => filter.health() === "empty",
    (filter) => !filter.clone().has("ant"),
    (filter) => filter.equals(new Filter(EXACT)),
    (filter) => filter.dump().length === new Filter(EXACT).dump().length,
  ]) {
    const clock = manualClock();
    const [kept, lost] = range(2, () => filled(Filter, { ...EXACT, clock }, ["ant"]));
    clock.now += DAY;
    assert.ok(!isEmpty(kept), `${isEmpty}`);
    clock.now += 1;
    assert.ok(isEmpty(lost), `${isEmpty}`);
  }
});

test("a key of a slow iterator or stream counts from when it came", async () => {
  const clock = manualClock();
  function* slowly(first, last) {
    yield first;
    clock.now += 2 * DAY;
    yield last;
  }
  async function* lines() {
    yield* slowly(utf8("first\n".repeat(200)), utf8("last\n"));
  }
  for (const add of [
    (filter) => filter.addAll(slowly("first", "last")),
    (filter) => filter.addStream(lines(), { asWritten: true }),
  ]) {
    const filter = new Filter({ ...EXACT, clock });
    await add(filter);
    clock.now += DAY;
    assert.deepEqual([filter.has("first"), filter.has("last")], [false, true]);
  }
});

test("the clock is Date.now, and time passes while the filter is a file", async (context) => {
  const clock = manualClock();
  context.mock.method(Date, "now", clock);
  const path = join(temporaryFolder(context), "seen.ibf");
  await writeFilter(path, filled(Filter, EXACT, ["ant"]));
  clock.now += DAY;
  assert.equal((await readFilter(path)).has("ant"), true);
  assert.equal((await readFilter(path, { clock: () => clock.now + 6 * HOUR })).has("ant"), false);
  clock.now += 6 * HOUR;
  assert.equal((await readFilter(path)).has("ant"), false);
});

test("a clock that gives no time is an error, and nothing is forgotten", () => {
  const clock = manualClock();
  const start = clock.now;
  const filter = filled(Filter, { ...EXACT, clock }, ["ant"]);
  const before = filter.dump();
  for (clock.now of [Number.NaN, Infinity, -1, 2 ** 53, undefined, "5", 5n, new Date()]) {
    assert.throws(() => filter.has("ant"), outOfRange(/`clock`/));
    assert.throws(() => filter.add("bee"), outOfRange(/`clock`/));
  }
  clock.now = start;
  assertSameBytes(filter.dump(), before);
});

test("fractions of a millisecond never shorten the window", () => {
  const clock = manualClock(0.9);
  const filter = filled(Filter, { ...EXACT, window: 100, clock }, ["ant"]);
  clock.now = 100.9;
  assert.ok(filter.has("ant"));
});

/** Adds `flow(hour)` new keys each hour, and checks that those of the last day are all there. */
function simulate(options, hours, flow, visit) {
  const clock = manualClock();
  const filter = new Filter({ ...GROWING, keyType: "integer", window: DAY, clock, ...options });
  const firsts = [0];
  for (let hour = 0; hour < hours; hour++, clock.now += HOUR) {
    const count = flow(hour);
    filter.addAll(integers(firsts[hour], count));
    firsts.push(firsts[hour] + count);
    if (hour >= 24) {
      assertHasAll(filter, integers(firsts[hour - 24], firsts[hour - 23] - firsts[hour - 24]));
    }
    visit(filter, hour);
  }
}

test("memory levels off in a month of steady flow, or of one that follows the sun", () => {
  const classic = plan({ capacity: 24 * 1500 }).byteLength;
  for (const [flow, most] of [
    [() => 1500, 3],
    [(hour) => Math.round(1500 * (1 + 0.8 * Math.sin((hour * Math.PI) / 12))), 12],
  ]) {
    const peaks = range(30, () => 0);
    simulate({}, 30 * 24, flow, ({ byteLength }, hour) => {
      const day = Math.floor(hour / 24);
      peaks[day] = Math.max(peaks[day], byteLength);
    });
    assert.ok(Math.max(...peaks.slice(7)) <= 1.01 * Math.max(...peaks.slice(3, 7)), `${peaks}`);
    assert.ok(peaks[29] <= most * classic, `${peaks[29] / classic} times a classic filter`);
  }
});

test("the error rate holds under bursts and idle spells", () => {
  const absent = integers(2 ** 31, 20_000);
  const random = new Random(1);
  for (const [errorRate, flow] of [
    [0.01, (hour) => (hour % 12 === 0 ? 2 ** 17 : 1)],
    [0.01, (hour) => (hour % 60 < 26 ? 5000 : 0)],
    [0.01, (hour) => Math.round(1.1 ** hour)],
    [0.1, () => random.pick([0, 0, 10, 1000, 50_000])],
  ]) {
    let worst = 0;
    simulate({ errorRate }, 100, flow, (filter, hour) => {
      if (hour % 3 !== 2) return;
      worst = Math.max(worst, sum(filter.hasEach(absent)) / absent.length);
    });
    assert.ok(worst > 0 && worst <= errorRate, `${worst} with ${flow}`);
  }
});
