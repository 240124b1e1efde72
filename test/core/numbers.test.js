// Numbers as people type them, in the C library and in isobloom/tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { parseCount, parseDuration, parseRate } from "../../js/dist/tools.js";
import { CHECKED_BUILD, inProject } from "../support/paths.js";
import { seeded } from "../support/seeded.js";

const PROGRAM = inProject(`${CHECKED_BUILD}/test/numbers`);

const asDouble = (bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0];

function readInC(texts) {
  const output = execFileSync(PROGRAM, texts, { encoding: "utf8" });
  const rows = output.split("\n", texts.length).map((row) => row.split(" "));
  return rows.map(([count, duration, rate]) => ({
    count: count ? Number(count) : undefined,
    duration: duration ? Number(duration) : undefined,
    rate: rate ? asDouble(BigInt(rate)) : undefined,
  }));
}

const readInJs = (texts) =>
  texts.map((text) => ({
    count: parseCount(text),
    duration: parseDuration(text),
    rate: parseRate(text),
  }));

const READINGS = {
  count: [
    [50_000, "50000", "50,000", "50_000", "50 000", "50\u00a0000", "50\u202f000", "+50000"],
    [50_000, "5e4", "5E+4", "50k", "50 K", "50 thousand", "0.05M", ".05 million"],
    [1_100_000_000, "1.1bn", "1.1 billion", "1,100m", "1,100,000,000"],
    [undefined, "", "k", ".", "-5", "1.5", "1.000", "1,5", "0,500", "1,0000", "1000,000", "1e-1"],
    [undefined, "0x10", "inf", "nan", "5x", "5e", "1e30", "1.0001k", "1 constructor"],
  ],
  duration: [
    [3_960_000, "1.1h", "66m", "3,960s", "3960000 ms", "66M"],
    [604_800_000, "7d", "168h"],
    [undefined, "90", "s", "-1s", "0.5ms", "1w", "1e30d"],
  ],
  rate: [
    [0.0007, "0.0007", "0,0007", "7e-4", "0.07%", "0,07 %", "7E-2%", ".07%"],
    [0, "1e-99999999999999999999999"],
    [-1, "-1"],
    [undefined, "", "%", "1%%", "nan", "inf", "0x1p-3", "1e", "1.2.3"],
  ],
};

for (const [name, read] of Object.entries({ C: readInC, JavaScript: readInJs })) {
  test(`${name} reads counts, durations and rates`, () => {
    for (const [sort, rows] of Object.entries(READINGS)) {
      for (const [value, ...texts] of rows) {
        for (const [i, got] of read(texts).entries()) assert.equal(got[sort], value, texts[i]);
      }
    }
  });
}

test("C reads every digit of a seed", () => {
  const output = execFileSync(PROGRAM, [`${2n ** 64n - 1n}`, `${2n ** 64n}`]);
  assert.match(`${output}`, /^18446744073709551615 .*\n {2}\d+\n$/);
});

test("the two agree on any typing", () => {
  const random = seeded(1);
  const pieces = "0|1|25|000|500|.|,|_| |e|e-|+|-|k|M|ms|h|%".split("|");
  const pick = () => pieces[Math.floor(random() * pieces.length)];
  const texts = Array.from({ length: 20_000 }, (_, i) =>
    Array.from({ length: 1 + (i % 5) }, pick)
      .join("")
      .trim(),
  );
  const inJs = readInJs(texts);
  for (const [i, inC] of readInC(texts).entries()) assert.deepEqual(inC, inJs[i], texts[i]);
});
