// Random sequences of calls, made on every path through the core, on a plain model, and on a Map of
// the keys that are in. Set ROUNDS for a longer run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { native, PATHS } from "../support/backends.js";
import { assertSameBytes, range } from "../support/helpers.js";
import { Model } from "../support/model.js";
import { Random } from "../support/random.js";
import { sourceOf } from "../support/streams.js";
import { assertStats } from "../support/vectors.js";

const ROUNDS = Number(process.env.ROUNDS ?? 40);
const CALLS = 40;

/** One filter on every back end, its model, and how often each key is in it. */
class Twins {
  constructor(model, filters, held = new Map()) {
    Object.assign(this, { model, filters, held });
  }

  /** Makes the call on each, and holds every answer to the model's. */
  call(method, argument) {
    const expected = this.model[method](argument?.model ?? argument);
    this.filters.forEach((filter, path) => {
      const answer = filter[method](argument?.filters?.[path] ?? argument);
      if (method !== "merge") assert.deepEqual(answer, expected, `${method}, ${PATHS[path].name}`);
    });
  }

  derive(method, other, held) {
    const filters = this.filters.map((filter, path) => filter[method](other?.filters[path]));
    return new Twins(this.model[method](other?.model), filters, held);
  }

  hold(keys, change) {
    for (const key of keys) this.held.set(key, (this.held.get(key) ?? 0) + change);
  }

  heldKeys() {
    return [...this.held].filter(([, times]) => times > 0).map(([key]) => key);
  }

  check() {
    const file = this.filters[0].dump();
    const stats = this.model.stats();
    const keys = this.heldKeys();
    assertSameBytes(file.subarray(64, -8), this.model.payload(), "the model's payload");
    this.filters.forEach((filter, path) => {
      assertSameBytes(filter.dump(), file, PATHS[path].name);
      assertStats(filter.stats(), stats, PATHS[path].name);
      assert.ok(filter.hasEach(keys).every(Boolean), `${PATHS[path].name} lost a key`);
    });
  }
}

const joined = (held, other, combine) =>
  new Map(
    [...held.keys(), ...other.keys()].map((key) => [
      key,
      combine(held.get(key) ?? 0, other.get(key) ?? 0),
    ]),
  );
const plus = (a, b) => a + b;

/** Each step changes `one`, or returns what replaces it. */
const STEPS = {
  add({ one, key }) {
    one.call("add", key);
    one.hold([key], 1);
  },
  has: ({ one, key }) => one.call("has", key),
  addAll({ one, keys }) {
    one.call("addAll", keys);
    one.hold(keys, 1);
  },
  hasEach: ({ one, keys }) => one.call("hasEach", keys),
  remove({ one, key, random }) {
    if (one.model.kind !== "counting") return;
    const chosen = random.below(4) ? (random.pick(one.heldKeys()) ?? key) : key;
    one.call("count", chosen);
    // Removing a false positive takes counts from other keys, so none is promised any more.
    if (one.held.get(chosen) > 0) one.hold([chosen], -1);
    else if (one.model.has(chosen)) one.held.clear();
    one.call("remove", chosen);
  },
  merge({ one, other }) {
    one.call("merge", other);
    one.held = joined(one.held, other.held, plus);
  },
  equals: ({ one, other }) => one.call("equals", other),
  union: ({ one, other }) => one.derive("union", other, joined(one.held, other.held, plus)),
  intersection: ({ one, other }) =>
    one.derive("intersection", other, joined(one.held, other.held, Math.min)),
  clone: ({ other }) => other.derive("clone", undefined, new Map(other.held)),
  clear({ one }) {
    one.call("clear");
    one.held.clear();
  },
  async reload({ one, random }) {
    for (const [path, { Filter }] of PATHS.entries()) {
      const source = one.filters[random.below(PATHS.length)];
      one.filters[path] = await random.pick([
        () => Filter.load(source.dump()),
        () => Filter.loadHex(source.dumpHex()),
        () => Filter.loadStream(sourceOf(random.chunks(source.dump(), 100))),
      ])();
    }
  },
};
const WEIGHTED = [...Object.keys(STEPS), "add", "add", "has", "addAll", "remove", "remove"];

async function runRound(random, options) {
  const pool = range(3, () => random.keysFor(options, 40));
  const positions = new Map(pool.flat().map((key) => [key, native.positions(options, key)]));
  const pair = range(2, () => {
    const filters = PATHS.map(({ Filter }) => new Filter(options));
    return new Twins(new Model(filters[0], (key) => positions.get(key)), filters);
  });
  for (let call = 0; call < CALLS; call++) {
    const [index, source] = [random.below(2), random.pick(pool)];
    const keys = range(random.below(random.pick([5, 30, 30, 1200])), () => random.pick(source));
    const [one, other, key] = [pair[index], random.pick(pair), random.pick(source)];
    const step = STEPS[random.pick(WEIGHTED)];
    pair[index] = (await step({ one, other, key, keys, random })) ?? one;
    if (call % 10 === 9) for (const twins of pair) twins.check();
  }
}

test("every build gives the model's answers and bytes, and loses no key", async () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed);
    const options = random.options(300);
    await runRound(random, options).catch((cause) => {
      throw new Error(`seed ${seed}: ${Object.entries(options).join(" ")}`, { cause });
    });
  }
});
