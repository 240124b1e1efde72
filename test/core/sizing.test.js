// The sizing rules, against their formulas in JavaScript, and their limits.
import assert from "node:assert/strict";
import { testEach } from "../support/backends.js";
import { fault, outOfRange, range, wrongType } from "../support/helpers.js";
import { Random } from "../support/random.js";

const { ceil, exp, log, log2, max, LN2 } = Math;

const RULES = {
  optimal(n, p) {
    const top = max(1, ceil(-log2(p))) + 1;
    const sizes = range(4, (step) => top - 3 + step)
      .filter((k) => k >= 1)
      .map((k) => ({ bits: ceil((-k * n) / log(1 - exp(log(p) / k))), hashes: k }));
    return sizes.filter(({ bits }) => bits >= 1).sort((a, b) => a.bits - b.bits)[0];
  },
  textbook(n, p) {
    const bits = ceil(-(n * log(p)) / (LN2 * LN2));
    return { bits, hashes: max(1, Math.round((bits / n) * LN2)) };
  },
};

function blockedRate(keysPerBlock) {
  let [rate, poisson] = [0, exp(-keysPerBlock)];
  for (let j = 1; j < 2000; j++) {
    poisson *= keysPerBlock / j;
    rate += poisson * (1 - (31 / 32) ** j) ** 8;
  }
  return rate;
}

function targets(count, largestCapacity, smallestRate) {
  const random = new Random(count);
  return range(count, () => ({
    capacity: ceil(largestCapacity ** random.fraction()),
    errorRate: smallestRate ** (0.001 + 0.999 * random.fraction()),
  }));
}

testEach("optimal and textbook sizes follow their formulas", ({ plan }) => {
  const powersOfTwo = range(60, (at) => ({ capacity: 1000, errorRate: 2 ** -(at + 1) }));
  for (const { capacity, errorRate } of [...targets(500, 1e10, 1e-15), ...powersOfTwo]) {
    for (const [sizing, rule] of Object.entries(RULES)) {
      const { bits, hashes } = plan({ capacity, errorRate, sizing });
      const label = `${sizing}, ${capacity}, ${errorRate}`;
      assert.deepEqual({ bits, hashes }, rule(capacity, errorRate), label);
    }
  }
});

testEach("a blocked filter has the fewest blocks that meet the error rate", ({ plan }) => {
  for (const { capacity, errorRate } of targets(200, 1e9, 1e-8)) {
    const blocks = plan({ capacity, errorRate, kind: "blocked" }).bits / 256;
    const label = `${capacity}, ${errorRate}`;
    assert.ok(Number.isInteger(blocks) && blockedRate(capacity / blocks) <= errorRate, label);
    assert.ok(blocks === 1 || blockedRate(capacity / (blocks - 1)) > errorRate, label);
  }
});

testEach("an error rate next to 1 or to 0 gives a size or is too large", ({ plan }) => {
  for (const rule of [{}, { sizing: "textbook" }, { kind: "blocked" }]) {
    for (const errorRate of [0.999999, 1 - 2 ** -53]) {
      for (const capacity of [1, 1e6]) {
        const { bits, hashes } = plan({ ...rule, capacity, errorRate });
        assert.ok(bits >= 1 && bits <= 256 * capacity && hashes >= 1, `${bits} at ${errorRate}`);
      }
    }
  }
  for (const errorRate of [1e-80, 1e-300, Number.MIN_VALUE]) {
    for (const sizing of Object.keys(RULES)) {
      assert.throws(() => plan({ capacity: 10, errorRate, sizing }), fault("TOO_LARGE"));
    }
  }
});

testEach("an exact size is kept as it is, up to the limits", ({ plan }) => {
  for (const [options, byteLength] of [
    [{ bits: 1, hashes: 255 }, 1],
    [{ bits: 2 ** 48, hashes: 1 }, 2 ** 45],
    [{ bits: 77, hashes: 2, kind: "counting" }, 77],
    [{ bits: 2 ** 39 - 256, kind: "blocked" }, 2 ** 36 - 32],
    [{ bits: 2 ** 32 - 1, hashes: 2, scheme: "murmur3" }, 2 ** 29],
    [{ bits: 2 ** 32 - 64, hashes: 2, scheme: "guava-32" }, 2 ** 29 - 8],
  ]) {
    assert.deepEqual(plan(options), {
      bits: options.bits,
      hashes: options.hashes ?? 8,
      byteLength,
    });
  }
});

const REFUSED = [
  [{ bits: 2 ** 48 + 1, hashes: 1 }, outOfRange(/bits/)],
  [{ bits: 8, hashes: 256 }, outOfRange(/hashes.*256/)],
  [{ bits: 255, kind: "blocked" }, outOfRange(/bits.*255/)],
  [{ bits: 2 ** 39, kind: "blocked" }, outOfRange(/bits/)],
  [{ bits: 256, hashes: 7, kind: "blocked" }, outOfRange(/hashes.*7/)],
  [{ capacity: 9, scheme: "parquet" }, outOfRange(/scheme/)],
  [{ capacity: 9, scheme: "parquet", kind: "counting" }, outOfRange(/scheme/)],
  [{ capacity: 9, kind: "blocked", errorRate: 9e-9 }, outOfRange(/errorRate/)],
  [{ capacity: 9, kind: "blocked", sizing: "textbook" }, outOfRange(/sizing/)],
  [{ capacity: 9, errorRate: 0 }, outOfRange(/errorRate/)],
  [{ capacity: 9, errorRate: NaN }, outOfRange(/errorRate/)],
  [{ capacity: 2 ** 53 }, outOfRange(/capacity/)],
  [{ capacity: 2 ** 53 - 1 }, fault("TOO_LARGE")],
  [{ capacity: 1e11, kind: "blocked" }, fault("TOO_LARGE")],
  [{ bits: 8 }, wrongType(/hashes/)],
  [{ hashes: 8 }, wrongType(/bits/)],
  [{ bits: 8, hashes: 1, capacity: 1 }, wrongType(/capacity/)],
  [{ bits: 8, hashes: 1, sizing: "optimal" }, wrongType(/sizing/)],
  [{ kind: "classic" }, wrongType(/capacity/)],
  ...["kind", "keyType", "scheme", "sizing"].map((name) => [
    { capacity: 9, [name]: "nonesuch" },
    outOfRange(new RegExp(`${name}.*nonesuch`)),
  ]),
  [{ capacity: 9, scheme: "xxh128", kind: "blocked" }, outOfRange(/scheme/)],
];

testEach("a shape that the kind or scheme cannot take is an error", ({ plan, Filter }) => {
  for (const [options, error] of REFUSED) {
    assert.throws(() => plan(options), error, JSON.stringify(options));
    assert.throws(() => new Filter(options), error, JSON.stringify(options));
  }
});

testEach("maxBytes limits the payload, and a plan ignores it", ({ plan, Filter }) => {
  const options = { bits: 801, hashes: 1 };
  assert.equal(new Filter({ ...options, maxBytes: 101 }).byteLength, 101);
  assert.throws(() => new Filter({ ...options, maxBytes: 100 }), fault("TOO_LARGE", /maxBytes/));
  assert.equal(plan({ ...options, maxBytes: 100 }).byteLength, 101);
  assert.throws(() => new Filter({ bits: 2 ** 37 + 1, hashes: 1 }), fault("TOO_LARGE", /maxBytes/));
});
