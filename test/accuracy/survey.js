// `make accuracy`: measures the error rate of full filters against their target, as
// docs/accuracy.md describes, and redraws docs/accuracy.svg.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import wordsPath from "word-list";
import { KINDS, sum } from "../support/helpers.js";
import { plot } from "./plot.js";

const [program, picture] = process.argv.slice(2);

const KEYS = ["random", "sequential", "words"];
const CAPACITIES = [100, 1e3, 1e4, 1e5, 1e6, 1e7];
const ERROR_RATES = [0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6];
const LIMIT = 1.2;
/** In standard deviations. Noise alone goes past it less than once in 1,000 tries. */
const NOISE = 4;

function measure(kind, keys, capacity, errorRate) {
  // Small filters differ from each other, so a case spreads its probes over many.
  const filters = Math.ceil(1e6 / capacity);
  const mostProbes = kind === "counting" ? 1e7 : 3e7;
  const probes = Math.round(Math.min(Math.max(1000 / errorRate, 1e6), mostProbes) / filters);
  const words = openSync(wordsPath);
  const args = [kind, keys, capacity, errorRate, filters, probes].map(String);
  const hits = Number(execFileSync(program, args, { stdio: [words, "pipe", "inherit"] }));
  closeSync(words);
  return { kind, keys, capacity, errorRate, hits, expected: filters * probes * errorRate };
}

/** The cases that have these fields, as one. */
function pooled(cases, fields) {
  const chosen = cases.filter((one) =>
    Object.entries(fields).every(([name, value]) => one[name] === value),
  );
  const [hits, expected] = ["hits", "expected"].map((name) => sum(chosen.map((one) => one[name])));
  return {
    ...fields,
    hits,
    expected,
    ratio: hits / expected,
    margin: (2 * Math.sqrt(hits)) / expected,
  };
}

const misses = ({ hits, expected }) =>
  hits > LIMIT * expected + NOISE * Math.sqrt(LIMIT * expected);

const cases = KINDS.flatMap((kind) =>
  KEYS.flatMap((keys) => {
    console.error(`Measuring: ${kind}, ${keys}`);
    return CAPACITIES.flatMap((capacity) =>
      ERROR_RATES.map((errorRate) => measure(kind, keys, capacity, errorRate)),
    );
  }),
);

const rows = KINDS.flatMap((kind) =>
  KEYS.map((keys) => ERROR_RATES.map((errorRate) => pooled(cases, { kind, keys, errorRate }))),
);
console.log(
  `| Kind | Keys | ${ERROR_RATES.map((rate) => (rate < 0.01 ? rate.toExponential() : rate)).join(" | ")} |`,
);
console.log(`|---|---|${"--:|".repeat(ERROR_RATES.length)}`);
for (const row of rows) {
  console.log(
    `| ${row[0].kind} | ${row[0].keys} | ${row.map(({ ratio }) => ratio.toFixed(2)).join(" | ")} |`,
  );
}

const points = KINDS.flatMap((kind) =>
  ERROR_RATES.flatMap((errorRate) =>
    CAPACITIES.map((capacity) => pooled(cases, { kind, errorRate, capacity })),
  ),
);
writeFileSync(picture, plot(points, LIMIT));

const missed = [...cases, ...rows.flat(), ...points].filter(misses);
for (const miss of missed) console.log(`MISSED: ${JSON.stringify(miss)}`);
console.log(
  `\nAt most ${LIMIT} times the target in ${cases.length} cases: ${missed.length ? "MISSED" : "met"}`,
);
process.exitCode = missed.length ? 1 : 0;
