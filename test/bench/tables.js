import { MIB } from "../support/helpers.js";
import { expect, median, medianRatio, printTable, race, verdict } from "./support/race.js";
import { MEASURED, peakBytes, shell, writeList } from "./support/shell.js";

const ROWS = 10e6;
const KEYS = 1e6;
const ROUNDS = 5;
const CITIES = ["Leeds", "Lyon", "Oslo", "Málaga", "San Francisco"];

const address = (id) => `user${(id * 7919) % ROWS}@example.com`;

/** One row in ten has a key of the filter, and about 1% of the others pass. */
function contestant(script) {
  const selected = (count) => Math.abs(count / (KEYS + 0.01 * (ROWS - KEYS)) - 1) < 0.02;
  return {
    run: () => shell(`${script} | wc -l`),
    check: (count) => expect(selected(count), `${count} rows from ${script}`),
  };
}

function peakMib(rows) {
  shell(`${MEASURED} isobloom check keys.ibf --column email <(head -n ${rows} table) | wc`);
  return peakBytes() / MIB;
}

function printRatio(title, names, [base, other], outcome) {
  const ns = (rounds) => ((median(rounds) * 1e6) / ROWS).toFixed(1);
  const ratio = medianRatio(base, other);
  printTable(`${title}: ns a row`, [
    [...names, "Ratio", "Target"],
    [ns(base), ns(other), ratio.toFixed(2), outcome(ratio)],
  ]);
}

const rowOf = (id) => `${id},Jo Doe ${id % 1000},${address(id)},${CITIES[id % 5]}`;
writeList("table", 0, ROWS, (id) => (id === 0 ? "id,name,email,city\n" : "") + rowOf(id));
writeList("list", 0, ROWS, address);
writeList("keys", 0, KEYS);
shell(`isobloom build -q keys -o keys.ibf; isobloom build -q -i keys -o folded.ibf
    bloom create -n ${KEYS} -p 0.01 keys.bloom < keys`);

const [peer, own] = [
  "bloom --split --fields 2 check keys.bloom < table",
  "isobloom check keys.ibf --column email table",
].map(contestant);
printRatio(
  "10 million rows of four columns",
  ["`bloom --split --fields`", "`check --column`"],
  race([peer, own], ROUNDS),
  (ratio) => verdict(6, ratio >= 6),
);

const [few, many] = [ROWS / 10, ROWS].map(peakMib);
printTable("`check --column`: peak MiB", [
  ["1 million rows", "10 million", "Target"],
  [few.toFixed(1), many.toFixed(1), verdict("flat", many < few + 1)],
]);

const filters = ["folded.ibf", "keys.ibf"];
printRatio(
  "`check` on 10 million ASCII lines",
  ["Ignoring case", "Minding it"],
  race(
    filters.map((name) => contestant(`isobloom check ${name} list`)),
    2 * ROUNDS + 1,
  ),
  (ratio) => verdict("at most 1.3", ratio <= 1.3),
);
