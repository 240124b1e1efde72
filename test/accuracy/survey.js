// `make accuracy`: measures the error rate of full filters against their target, as
// docs/accuracy.md describes, and redraws docs/accuracy.svg. CASES=small,outgrown measures only those.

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
  { kind: "classic", limit: 1.1, mostProbes: 3e7 },
  { kind: "counting", limit: 1.1, mostProbes: 1e7 },
  { kind: "blocked", limit: 1.1, mostProbes: 3e7 },
  { kind: "static", limit: 1, mostProbes: 3e7 },
  { kind: "growing", limit: 1, mostProbes: 2e7 },
];
const SMALL_COUNTS = [1, 2, 3, 5, 10, 20, 50, 100];
/** The keys that a classic filter is built from, and those that it has in the end. */
const GROWTHS = [
  [0, 100],
  [1, 1e4],
  [100, 115],
  [100, 200],
  [1e4, 2e4],
  [1e4, 2e6],
  [1e6, 1e7],
];
const OUTGROWN_LIMIT = 2.5;
const BRIEFLY = { mostProbes: 1e7, mostFilters: 500 };
/** In standard deviations. Noise alone goes past it less than once in 1,000 tries. */
const NOISE = 4;

function isMeasured(kind, keys, count, errorRate) {
  // The largest count takes long, and only a growing filter has something new to show there.
  if (count > 1e7 && !(kind === "growing" && [0.01, 1e-5].includes(errorRate))) return false;
  const isCheap = count <= 1e6 && errorRate >= 1e-3;
  const turn = (COUNTS.indexOf(count) + ERROR_RATES.indexOf(errorRate)) % KEYS.length;
  return isCheap || keys === KEYS[turn];
}

async function measure({ kind, limit, keys, count, errorRate, ...effort }) {
  const { mostProbes, mostFilters = Infinity, first = count } = effort;
  // Small filters differ from each other, so a case spreads its probes over many.
  const filters = Math.min(Math.ceil(1e6 / count), mostFilters);
  const probes = Math.round(Math.min(Math.max(1000 / errorRate, 1e6), mostProbes) / filters);
  const args = [kind, keys, count, errorRate, filters, probes, first].map(String);
  const running = promisify(execFile)(program, args);
  if (keys === "words") running.child.stdin.end(readFileSync(wordsPath));
  const hits = Number((await running).stdout);
  return {
    kind,
    limit,
    keys,
    first,
    count,
    errorRate,
    hits,
    expected: filters * probes * errorRate,
  };
}

/** A case on each processor. The largest go first, so that none is left to run alone. */
async function measureAll(waiting) {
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

/** Prints the ratio of each row at each rate. A row's fields are its labels. Gives the cells. */
function printTable(cases, headings, rows, errorRates) {
  console.log(`\n| ${[...headings, ...errorRates.map(labelOf)].join(" | ")} |`);
  console.log(`|${"---|".repeat(headings.length)}${"--:|".repeat(errorRates.length)}`);
  return rows.flatMap((row) => {
    const cells = errorRates.map((errorRate) => pooled(cases, { ...row, errorRate }));
    const labels = Object.values(row).map((label) => label.toLocaleString("en"));
    console.log(`| ${[...labels, ...cells.map(({ ratio }) => ratio.toFixed(2))].join(" | ")} |`);
    return cells;
  });
}

/** Each row at each rate. The sorts of key take turns. */
const inTurns = (rows, errorRates) =>
  rows.flatMap((row, at) =>
    errorRates.map((errorRate, turn) => ({
      ...row,
      errorRate,
      keys: KEYS[(at + turn) % KEYS.length],
    })),
  );

/** Each gives all figures that must be within their limit. */
const SURVEYS = {
  async full() {
    const all = COUNTS.flatMap((count) =>
      KINDS.flatMap((row) =>
        KEYS.flatMap((keys) =>
          ERROR_RATES.map((errorRate) => ({ ...row, keys, count, errorRate })),
        ),
      ),
    );
    const cases = await measureAll(
      all.filter(({ kind, keys, count, errorRate }) => isMeasured(kind, keys, count, errorRate)),
    );
    const rows = KINDS.flatMap(({ kind }) => KEYS.map((keys) => ({ kind, keys })));
    const points = KINDS.flatMap(({ kind }) =>
      ERROR_RATES.flatMap((errorRate) =>
        COUNTS.map((count) => pooled(cases, { kind, errorRate, count })),
      ),
    ).filter(({ expected }) => expected > 0);
    writeFileSync(picture, plot(points));
    return [...cases, ...printTable(cases, ["Kind", "Keys"], rows, ERROR_RATES), ...points];
  },

  async small() {
    const rates = [0.1, 0.01, 1e-4, 1e-6];
    const rows = KINDS.flatMap((row) =>
      SMALL_COUNTS.map((count) => ({ ...row, count, ...BRIEFLY })),
    );
    const cases = await measureAll(inTurns(rows, rates));
    const classic = SMALL_COUNTS.map((count) => ({ kind: "classic", count }));
    printTable(cases, ["Kind", "Keys"], classic, rates);
    return [
      ...cases,
      ...printTable(
        cases,
        ["Kind"],
        KINDS.map(({ kind }) => ({ kind })),
        rates,
      ),
    ];
  },

  async outgrown() {
    const rates = [0.1, 0.01, 1e-3, 1e-5];
    const rows = GROWTHS.map(([first, count]) => ({ first, count }));
    const classic = rows.map((row) => ({ ...KINDS[0], limit: OUTGROWN_LIMIT, ...BRIEFLY, ...row }));
    const cases = await measureAll(inTurns(classic, rates));
    return printTable(cases, ["Built from", "Keys in the end"], rows, rates);
  },
};

const figures = [];
for (const name of process.env.CASES?.split(",") ?? Object.keys(SURVEYS)) {
  figures.push(...(await SURVEYS[name]()));
}
const missed = figures.filter(misses);
for (const miss of missed) console.log(`MISSED: ${JSON.stringify(miss)}`);
console.log(`\nWithin the limit in ${figures.length} figures: ${missed.length ? "MISSED" : "met"}`);
process.exitCode = missed.length ? 1 : 0;
