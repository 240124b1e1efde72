// The package's command beside the native one on one thread: its time, its start and its memory.
import { MIB } from "../support/helpers.js";
import { median, medianRatio, printTable, race, verdict } from "./support/race.js";
import { MEASURED, peakBytes, raceAlike, shell, writeList } from "./support/shell.js";

const LINES = 5e6;
const ROUNDS = 5;
const MOST_SLOWDOWN = 3;
const MOST_START_MS = 150;

// What npx runs, once it has found it.
const PACKAGED = "node $PROJECT/js/dist/bin.cjs";

writeList("keys", 0, LINES);
writeList("probes", LINES / 2, LINES);

function compare(work, words, result) {
  const scripts = ["isobloom", PACKAGED].map((program) => `${program} ${words} --threads 1`);
  const [native, packaged] = raceAlike(scripts, result, ROUNDS);
  const ratio = medianRatio(packaged, native);
  const outcome = verdict(`at most ${MOST_SLOWDOWN}`, ratio <= MOST_SLOWDOWN);
  return [work, median(native).toFixed(0), median(packaged).toFixed(0), ratio.toFixed(2), outcome];
}

printTable("5 million lines on one thread, natively and from npm", [
  ["Work", "Native, ms", "npm, ms", "Times slower", "Target"],
  compare("`build`", "build -q keys -o keys.ibf", "keys.ibf"),
  compare("`check`, half of them present", "check keys.ibf probes >found", "found"),
]);

const starts = ["node -e ''", `${PACKAGED} --version`].map((line) => ({ run: () => shell(line) }));
const [bare, own] = race(starts, 3 * ROUNDS).map(median);
printTable("The command from npm: ms from start to end", [
  ["Node alone", "`--version`", "Target"],
  [bare.toFixed(0), own.toFixed(0), verdict(`under ${MOST_START_MS}`, own < MOST_START_MS)],
]);

const [few, many] = [1, 6].map((copies) => {
  shell(`cat ${"probes ".repeat(copies)} | ${MEASURED} ${PACKAGED} check keys.ibf | wc -l`);
  return peakBytes() / MIB;
});
printTable("The command from npm, on a pipe: peak MiB of `check`", [
  ["5 million lines", "30 million", "Target"],
  [few.toFixed(0), many.toFixed(0), verdict("flat", many < 1.2 * few)],
]);
