// Checks of a back end against test/vectors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const readVectors = (name) =>
  JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), "utf8"));

const isDecimal = (text) => /^(0|-?[1-9]\d*)$/.test(text);
const fits64Bits = (value) => value >= -(2n ** 63n) && value < 2n ** 64n;

/** The other ways to pass the key that a vector writes as a string. One that doesn't apply leaves it. */
const FORMS = {
  string: (key) => key,
  bigint: (key, { keyType }) =>
    keyType !== "bytes" && isDecimal(key) && fits64Bits(BigInt(key)) ? BigInt(key) : key,
  number: (key, { keyType }) =>
    keyType !== "bytes" && isDecimal(key) && Number.isSafeInteger(Number(key)) ? Number(key) : key,
  bytes(key, { keyType = "text", scheme }) {
    if (keyType === "bytes") return Buffer.from(key, "hex");
    return keyType === "integer" || scheme?.startsWith("meziantou") ? key : Buffer.from(key);
  },
};

export function assertStats(actual, expected, label) {
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const [name, written] of Object.entries(expected)) {
    const value = name === "estimatedCount" ? (written ?? Infinity) : written;
    const close = value && actual[name] && Math.abs(actual[name] / value - 1) <= 1e-9;
    if (!close)
      assert.equal(actual[name], value, `${label}: ${name} is ${actual[name]}, not ${value}`);
  }
}

export function checkPositions({ positions }) {
  for (const { key, positions: expected, seed, ...shape } of readVectors("positions")) {
    const kind = ["parquet", "xxh3"].includes(shape.scheme) ? "blocked" : "classic";
    const options = { ...shape, kind, seed: BigInt(seed) };
    for (const [name, form] of Object.entries(FORMS)) {
      const label = `${JSON.stringify(shape)}, ${key} as ${name}`;
      assert.deepEqual(positions(options, form(key, shape)), expected, label);
    }
  }
}

export function checkFiles({ Filter }) {
  for (const row of readVectors("files")) {
    const options = { ...row.options, seed: BigInt(row.options.seed ?? 0) };
    for (const [name, form] of Object.entries(FORMS)) {
      const label = `${row.name}, keys as ${name}`;
      const [added, removed, probes] = [row.added, row.removed, row.probes].map((keys) =>
        keys.map((key) => form(key, options)),
      );
      const [keyByKey, batched] = [new Filter(options), new Filter(options)];
      for (const key of added) keyByKey.add(key);
      batched.addAll(added);
      for (const key of removed) assert.equal(keyByKey.remove(key), batched.remove(key), label);
      for (const filter of [keyByKey, batched, Filter.load(Buffer.from(row.hex, "hex"))]) {
        assert.equal(Buffer.from(filter.dump()).toString("hex"), row.hex, label);
        assert.equal(filter.dumpHex(), row.hex, label);
        assertStats(filter.stats(), row.stats, label);
        assert.equal(filter.hasEach(probes).join(""), row.answers, label);
      }
      assert.equal(probes.map((key) => Number(keyByKey.has(key))).join(""), row.answers, label);
    }
  }
}

export function checkSizing({ plan }) {
  for (const { rule, capacity, errorRate, bits, hashes } of readVectors("sizing")) {
    const options = { capacity, errorRate, [rule === "blocked" ? "kind" : "sizing"]: rule };
    const byteLength = Math.ceil(bits / 8);
    assert.deepEqual(plan(options), { bits, hashes, byteLength }, JSON.stringify(options));
  }
}
