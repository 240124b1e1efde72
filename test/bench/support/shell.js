// Running the command from a shell, in a folder that is removed when the benchmark ends.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/folder.js";
import { ROOT } from "../../support/paths.js";
import { expect, race } from "./race.js";

export const folder = scratchFolder();

const PATH = `${ROOT}build:${ROOT}.tools/bin:${process.env.PATH}`;
// grep and awk are at their fastest in the C locale.
const env = { ...process.env, PROJECT: ROOT, PATH, LC_ALL: "C" };

export const shell = (script) =>
  execFileSync("bash", ["--norc", "-eo", "pipefail", "-c", script], {
    cwd: folder,
    env,
    encoding: "utf8",
  });

/** Goes before a program, so that `peakBytes` gives its peak memory. */
export const MEASURED = "command time -f %M -o peak";
export const peakBytes = () => 1024 * Number(readFileSync(join(folder, "peak"), "utf8"));

/** Writes `lineOf` each number from `first` on: by default, distinct e-mail addresses. */
export function writeList(name, first, lines, lineOf = (id) => `user${id}@example.com`) {
  const path = join(folder, name);
  writeFileSync(path, "");
  for (let id = first; id < first + lines; ) {
    let text = "";
    for (const end = id + 10_000; id < end; id++) text += `${lineOf(id)}\n`;
    appendFileSync(path, text);
  }
}

/** Races scripts that must each leave the same file `result`. */
export function raceAlike(scripts, result, rounds) {
  const sums = new Set();
  const contestants = scripts.map((script) => ({
    prepare: () => shell(`rm -f ${result}`),
    run: () => shell(script),
    check: () => expect(sums.add(shell(`cksum ${result}`)).size === 1, `${script} differs`),
  }));
  return race(contestants, rounds);
}
