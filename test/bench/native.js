// The C library beside Debian's libbloom or, given "boost", beside Boost.Bloom.
import { execFileSync } from "node:child_process";
import { printTable, ratioRow } from "./support/race.js";
import { sample } from "./support/samples.js";

const PEERS = {
  libbloom: { kind: "classic", targets: [1.5, 1.5, 2] },
  boost: { kind: "blocked", targets: [] },
};
const WORK = ["add, one key", "has, one key", "has, many keys"];

const peer = process.argv[2] ?? "libbloom";
const { kind, targets } = PEERS[peer];
const { added, probes, truth } = sample("short");
const lines = [
  ...added.map((key) => `1${key}\n`),
  ...probes.map((key, i) => `${truth[i]}${key}\n`),
];
const output = execFileSync(`build/bench/${peer}`, [kind], { input: lines.join("") });
const rounds = `${output}`.trim().split("\n").map(JSON.parse);
const sizes = rounds.pop().map((bytes) => bytes.toFixed(2));
const timesOf = (column) => rounds.map((round) => round[column]);

printTable(`Native C, a ${kind} filter, 20-byte keys: ns a key`, [
  ["Work", peer, "isobloom", "Ratio", "Target"],
  ...WORK.map((work, i) => ratioRow(work, [timesOf(2 * i), timesOf(2 * i + 1)], targets[i])),
  ["bytes a key", ...sizes, "", ""],
]);
