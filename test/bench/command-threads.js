// build and check on 50 million lines with two threads, beside the first release, which had one.
// It needs the repository's history, and 3 GB in the temporary folder.
import { unpackRelease } from "../released/release.js";
import { printTable, ratioRow } from "./support/race.js";
import { folder, raceAlike, shell, writeList } from "./support/shell.js";

const LINES = 50e6;
const ROUNDS = 5;
const TARGET = 1.5;

shell("mkdir release; ln -s $PROJECT/.tools release/.tools");
unpackRelease(`${folder}/release`);
shell("MAKEFLAGS= make -s -C release build/isobloom");
writeList("keys", 0, LINES);
writeList("probes", LINES / 2, LINES);

function compare(work, words, result) {
  const scripts = [`release/build/isobloom ${words}`, `isobloom ${words} --threads 2`];
  return ratioRow(work, raceAlike(scripts, result, ROUNDS), TARGET);
}

printTable("50 million lines on two threads, beside the first release", [
  ["Work", "Release, ms", "Now, ms", "Times faster", "Target"],
  compare("`build`, with a capacity", `build -q -n ${LINES} keys -o keys.ibf`, "keys.ibf"),
  compare("`build`, with none", "build -q keys -o keys.ibf", "keys.ibf"),
  compare("`check`, half of them present", "check keys.ibf probes >found", "found"),
]);
