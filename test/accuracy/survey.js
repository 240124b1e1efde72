// `make accuracy`: measures the error rate of full filters against their target, as
// docs/accuracy.md describes, and redraws docs/accuracy.svg.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import wordsPath from "word-list";
import { range, sum } from "../support/helpers.js";
import { labelOf, plot } from "./plot.js";

const [program, picture] = process.argv.slice(2);

const KEYS = ["random", "sequential", "words"];
const COUNTS = [100, 1e3, 1e4, 1e5, 1e6, 1e7, 5e7];
const ERROR_RATES = [0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6];
/** `limit` is the most that a kind may be over its target, as a factor. */
const KINDS = [
  { kind: "classic", limit: 1.2, mostProbes: 3e7 },
  { kind: "counting", limit: 1.2, mostProbes: 1e7 },
  { kind: "blocked", limit: 1.2, mostProbes: 3e7 },
  { kind: "static", limit: 1, mostProbes: 3e7 },
  { kind: "growing", limit: 1, mostProbes: 2e7 },
];
/** In standard deviations. Noise alone goes past it less than once in 1,000 tries. */
const NOISE = 4;

function isMeasured(kind, keys, count, errorRate) {
  // The largest count takes long, and only a growing filter has something new to show there.
  if (count > 1e7 && !(kind === "growing" && [0.01, 1e-5].includes(errorRate))) return false;
  const isCheap = count <= 1e6 && errorRate >= 1e-3;
  const turn = (COUNTS.indexOf(count) + ERROR_RATES.indexOf(errorRate)) % KEYS.length;
  return isCheap || keys === KEYS[turn];
}

async function measure({ kind, limit, mostProbes, keys, count, errorRate }) {
  // Small filters differ from each other, so a case spreads its probes over many.
  const filters = Math.ceil(1e6 / count);
  const probes = Math.round(Math.min(Math.max(1000 / errorRate, 1e6), mostProbes) / filters);
  const args = [kind, keys, count, errorRate, filters, probes].map(String);
  const running = promisify(execFile)(program, args);
  if (keys === "words") running.child.stdin.end(readFileSync(wordsPath));
  const hits = Number((await running).stdout);
  return { kind, limit, keys, count, errorRate, hits, expected: filters * probes * errorRate };
}

/** A case on each processor. The largest go first, so that none is left to run alone. */
async function measureAll() {
  const waiting = COUNTS.flatMap((count) =>
    KINDS.flatMap((row) =>
      KEYS.flatMap((keys) => ERROR_RATES.map((errorRate) => ({ ...row, keys, count, errorRate }))),
    ),
  ).filter(({ kind, keys, count, errorRate }) => isMeasured(kind, keys, count, errorRate));
  console.error(`Measuring ${waiting.length} cases`);
  const measured = [];
  await Promise.all(
    range(availableParallelism(), async () => {
      while (waiting.length > 0) measured.push(await measure(waiting.pop()));
    }),
  );
  return measured;
}

/** The cases that have these fields, as one. */
function pooled(cases, fields) {
  const chosen = cases.filter((one) =>
    Object.entries(fields).every(([name, value]) => one[name] === value),
  );
  const [hits, expected] = ["hits", "expected"].map((name) => sum(chosen.map((one) => one[name])));
  return {
    ...fields,
    limit: chosen[0]?.limit,
    hits,
    expected,
    ratio: hits / expected,
    margin: (2 * Math.sqrt(hits)) / expected,
  };
}

const misses = ({ hits, expected, limit }) =>
  hits > limit * expected + NOISE * Math.sqrt(limit * expected);

const cases = await measureAll();

const rows = KINDS.flatMap(({ kind }) =>
  KEYS.map((keys) => ERROR_RATES.map((errorRate) => pooled(cases, { kind, keys, errorRate }))),
);
console.log(`| Kind | Keys | ${ERROR_RATES.map(labelOf).join(" | ")} |`);
console.log(`|---|---|${"--:|".repeat(ERROR_RATES.length)}`);
for (const row of rows) {
  console.log(
    `| ${row[0].kind} | ${row[0].keys} | ${row.map(({ ratio }) => ratio.toFixed(2)).join(" | ")} |`,
  );
}

const points = KINDS.flatMap(({ kind }) =>
  ERROR_RATES.flatMap((errorRate) =>
    COUNTS.map((count) => pooled(cases, { kind, errorRate, count })),
  ),
).filter(({ expected }) => expected > 0);
writeFileSync(picture, plot(points));

const missed = [...cases, ...rows.flat(), ...points].filter(misses);
for (const miss of missed) console.log(`MISSED: ${JSON.stringify(miss)}`);
console.log(`\nWithin the limit in ${cases.length} cases: ${missed.length ? "MISSED" : "met"}`);
process.exitCode = missed.length ? 1 : 0;
