// What each release stored. The release itself wrote the files in samples/, so never edit them.
import { readFileSync } from "node:fs";
import { range } from "../support/helpers.js";
import { inProject } from "../support/paths.js";

export const readSample = (name) => readFileSync(inProject(`test/released/samples/${name}`));

const COUNT = 200;
const KEYS = {
  text: range(COUNT, (i) => `Clé ${i}`),
  integer: range(COUNT, (i) => `${BigInt(i - 100) * 7n ** 19n}`),
  int32: range(COUNT, (i) => `${(i - 100) * 7 ** 8}`),
  bytes: range(COUNT, (i) => (i * 257 + 2 ** 16).toString(16).padStart(6, "0")),
  uuid: range(
    COUNT,
    (i) => `${(i * 7 ** 8).toString(16).padStart(8, "0")}-0000-4000-8000-00000000abcd`,
  ),
};

const sample = (name, keyType, flags) => ({
  name,
  keys: KEYS[keyType],
  flags: `--key-type ${keyType} ${flags}`,
});

const SCHEMES = ["spark-v1", "spark-v2", "bits-and-blooms", "dcso", "bloom-filters", "bloomfilter"];

/** Each file, with its keys and the flags that make `isobloom build` write it. */
export const FILES = [
  // From commit e9de0ab.
  sample("classic.ibf", "text", "-n 200 -p 0.001"),
  sample("classic-integer-seeded.ibf", "integer", "-n 500 --seed 18446744073709551615"),
  sample("classic-bytes-exact.ibf", "bytes", "--bits 4099 --hashes 5"),
  sample("classic-murmur3.ibf", "text", "-n 200 --scheme murmur3 --sizing textbook"),
  sample("classic-guava.ibf", "integer", "-n 200 --scheme guava"),
  sample("counting.ibf", "text", "-n 200 --kind counting"),
  sample("blocked.ibf", "text", "-n 200 --kind blocked"),
  // From commit ee826d9.
  sample("classic-ignore-case.ibf", "text", "-n 200 --ignore-case"),
  sample("counting-uuid.ibf", "uuid", "-n 200 --kind counting"),
  sample("blocked-int32.ibf", "int32", "-n 200 --kind blocked"),
  sample("static.ibf", "text", "--kind static"),
  sample("static-ignore-case.ibf", "text", "--kind static --ignore-case -p 0.0001 --seed 7"),
  sample("static-integer.ibf", "integer", "--kind static -p 0.1"),
  sample("growing.ibf", "text", "-n 20 --kind growing"),
  sample("growing-uuid.ibf", "uuid", "-n 50 --kind growing -p 0.0001"),
  ...SCHEMES.map((scheme) => sample(`classic-${scheme}.ibf`, "text", `-n 200 --scheme ${scheme}`)),
];

/** From commit ee826d9, whose `build` was given no size. */
export const UNSIZED = { name: "classic-unsized.ibf", keys: KEYS.text };

/** From commit ee826d9. Key i was added `i * step` ms after `start`, and it was saved after the last. */
export const WINDOWED = {
  name: "growing-window.ibf",
  keys: KEYS.text,
  options: { kind: "growing", window: 60_000, capacity: 20, errorRate: 1e-6, ignoreCase: true },
  start: 1_700_000_000_000,
  step: 250,
};

/** Each file maps a Redis key to its value in base64. `ttl` and `published` say how it was made. */
export const REDIS_SAMPLES = {
  // Layout 1, from commit e9de0ab.
  "redis.json": [
    { name: "app:{é}", keys: KEYS.text, options: { capacity: COUNT, errorRate: 0.001 } },
    {
      name: "ids",
      keys: KEYS.integer,
      options: { capacity: 500, kind: "blocked", keyType: "integer" },
    },
  ],
  // Layout 2, from commit ee826d9. The second publish under a name uses the other bank.
  "redis-2.json": [
    { name: "created", keys: KEYS.text, options: { capacity: 300, ignoreCase: true }, ttl: 1e13 },
    { name: "published", keys: KEYS.text, options: { capacity: COUNT }, published: 1 },
    {
      name: "republished",
      keys: KEYS.int32,
      options: { capacity: 500, kind: "blocked", keyType: "int32" },
      published: 2,
    },
  ],
};
