// build and check beside DCSO's bloom, and uniq beside gawk and mawk.
import { MIB } from "../support/helpers.js";
import {
  expect,
  median,
  medianRatio,
  printTable,
  race,
  ratioRow,
  verdict,
} from "./support/race.js";
import { MEASURED, peakBytes, shell, writeList } from "./support/shell.js";

const ROUNDS = 5;

function raceDcso(lines) {
  writeList("keys", 0, lines);
  writeList("probes", lines / 2, lines);
  const builds = [
    `bloom create -n ${lines} -p 0.01 keys.bloom <keys`,
    `isobloom build -q -n ${lines} -p 0.01 keys -o keys.ibf`,
  ].map((script) => ({ run: () => shell(script) }));
  const checks = ["bloom check keys.bloom <probes", "isobloom check keys.ibf probes"].map(
    (script) => ({
      run: () => Number(shell(`${script} | wc -l`)),
      check: (count) =>
        expect(count >= lines / 2 && count < 0.51 * lines, `${script}: ${count} lines`),
    }),
  );
  printTable(`${lines / 1e6} million lines, beside DCSO's bloom`, [
    ["Work", "bloom, ms", "isobloom, ms", "Times faster", "Target"],
    ratioRow("`build`", race(builds, ROUNDS)),
    ratioRow("`check`, half of them present", race(checks, ROUNDS)),
  ]);
}

function raceAwk(lines) {
  writeList("keys", 0, lines);
  const programs = [
    "gawk '!s[$0]++'",
    "mawk '!s[$0]++'",
    "isobloom uniq",
    "isobloom uniq --state seen.ibf",
  ];
  const peaks = [];
  const contestants = programs.map((program, i) => ({
    run: () => Number(shell(`rm -f seen.ibf; ${MEASURED} ${program} keys | wc -l`)),
    check(count) {
      expect(count <= lines && count > lines * (1 - 3e-6), `${program}: ${count} lines`);
      peaks[i] = peakBytes();
    },
  }));
  const times = race(contestants, ROUNDS);
  const awk = median(times[0]) < median(times[1]) ? 0 : 1;
  const row = (program, i) => {
    const [speed, memory] = [medianRatio(times[awk], times[i]), peaks[awk] / peaks[i]];
    const figures = [(median(times[i]) / 1000).toFixed(2), (peaks[i] / MIB).toFixed(0)];
    const outcome =
      program === "isobloom uniq" ? verdict("2 and 8", speed >= 2 && memory >= 8) : "";
    return [`\`${program}\``, ...figures, speed.toFixed(2), memory.toFixed(1), outcome];
  };
  printTable(`${lines / 1e6} million distinct lines, beside the faster awk`, [
    ["Program", "s", "Peak MiB", "Times faster", "Times smaller", "Target"],
    ...programs.map(row),
  ]);
}

raceDcso(5e6);
raceAwk(10e6);
