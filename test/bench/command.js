// The command on lists of 5 and 50 million lines: its time, its peak memory, and grep beside it.
// It needs 4 GB in the temporary folder, and grep needs 7 GB of memory.
import { statSync } from "node:fs";
import { join } from "node:path";
import { MIB } from "../support/helpers.js";
import { expect, median, printTable, race, verdict } from "./support/race.js";
import { folder, MEASURED, peakBytes, shell, writeList } from "./support/shell.js";

const SIZES = [5e6, 50e6];
// The larger filter is outside the cache, so each of its lines costs more. Work that grew with the
// square of the list would cost ten times as much a line.
const MOST_SLOWDOWN = 2;

const BUILD = `${MEASURED} isobloom build -q -o new.ibf`;
// Only a filter that was given a capacity records it.
const AS_FITTED = () => shell("cmp new.ibf keys.ibf");
const AS_SIZED = () => shell("cmp new.ibf sized.ibf");

function workloads(lines) {
  const half = lines / 2;
  const check = (count) => expect(Math.abs(count - 1.01 * half) < 0.001 * half, `${count} lines`);
  return [
    { work: "`build`, with a capacity", script: `${BUILD} -n ${lines} keys`, check: AS_SIZED },
    { work: "`build`, with none", script: `${BUILD} keys`, check: AS_FITTED },
    { work: "`build`, with none, from a pipe", script: `cat keys | ${BUILD}`, check: AS_FITTED },
    {
      work: "`add`, from a pipe",
      prepare: () => shell(`isobloom build -q -n ${lines} /dev/null -o new.ibf`),
      script: `cat keys | ${MEASURED} isobloom add new.ibf`,
      check: AS_SIZED,
    },
    {
      work: "`check -c`, with Guava's scheme",
      script: `${MEASURED} isobloom check -c guava.ibf probes`,
      check,
    },
    { work: "`check -c`", script: `${MEASURED} isobloom check -c keys.ibf probes`, check },
  ];
}

function measure({ work, prepare, script, check }, rounds) {
  const ms = median(race([{ prepare, run: () => shell(script), check }], rounds)[0]);
  const peak = peakBytes();
  return { work, ms, peak, beyondFilter: peak - statSync(join(folder, "keys.ibf")).size };
}

function compareWithGrep(lines, own) {
  const grep = measure(
    {
      work: "`grep -cFxf`",
      script: `${MEASURED} grep -cFxf keys probes`,
      check: (count) => expect(Number(count) === lines / 2, `grep found ${count} lines`),
    },
    1,
  );
  const row = ({ work, ms, peak }) => [work, (ms / 1000).toFixed(2), (peak / MIB).toFixed(0)];
  const ratio = grep.ms / own.ms;
  printTable("Checking 5 million lines against 5 million, half of them present", [
    ["Work", "s", "Peak MiB", "Times faster", "Target"],
    [...row(grep), "", ""],
    [...row(own), ratio.toFixed(1), verdict(10, ratio >= 10)],
  ]);
}

const [small, large] = SIZES.map((lines) => {
  writeList("keys", 0, lines);
  writeList("probes", lines / 2, lines);
  shell("isobloom build -q keys -o keys.ibf; isobloom build -q --scheme guava keys -o guava.ibf");
  shell(`isobloom build -q -n ${lines} --threads 1 keys -o sized.ibf`);
  for (const file of ["keys.ibf", "sized.ibf"]) {
    expect(Number(shell(`isobloom check -c ${file} keys`)) === lines, "a false negative");
  }
  const results = workloads(lines).map((workload) => measure(workload, 3));
  if (lines === SIZES[0]) compareWithGrep(lines, results.at(-1));
  return results;
});
printTable("The command: ns a line", [
  ["Work", "5 million", "50 million", "Ratio", "Linear"],
  ...small.map(({ work, ms }, i) => {
    const [few, many] = [(ms * 1e6) / SIZES[0], (large[i].ms * 1e6) / SIZES[1]];
    const outcome = verdict(`at most ${MOST_SLOWDOWN}`, many <= MOST_SLOWDOWN * few);
    return [work, few.toFixed(1), many.toFixed(1), (many / few).toFixed(2), outcome];
  }),
]);
printTable("The command: peak memory beyond the filter, in MiB", [
  ["Work", "5 million", "50 million", "Target"],
  ...small.map(({ work }, i) => {
    const extra = [small[i], large[i]].map(({ beyondFilter }) => beyondFilter / MIB);
    const outcome = verdict("at most 64", Math.max(...extra) <= 64);
    return [work, ...extra.map((size) => size.toFixed(1)), outcome];
  }),
]);
