// build and check on 50 million lines, with one thread and with two.
// It needs 3 GB in the temporary folder.
import { printTable, ratioRow } from "./support/race.js";
import { raceAlike, writeList } from "./support/shell.js";

const LINES = 50e6;
const ROUNDS = 5;
const TARGET = 1.5;

writeList("keys", 0, LINES);
writeList("probes", LINES / 2, LINES);

function compare(work, words, result) {
  const scripts = [1, 2].map((threads) => `isobloom ${words} --threads ${threads}`);
  return ratioRow(work, raceAlike(scripts, result, ROUNDS), TARGET);
}

printTable("50 million lines on two threads, beside one", [
  ["Work", "One thread, ms", "Two, ms", "Times faster", "Target"],
  compare("`build`, with a capacity", `build -q -n ${LINES} keys -o keys.ibf`, "keys.ibf"),
  compare("`build`, with none", "build -q keys -o keys.ibf", "keys.ibf"),
  compare("`check`, half of them present", "check keys.ibf probes >found", "found"),
]);
