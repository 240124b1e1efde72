// The C library beside Debian's libbloom or, given "boost", beside Boost.Bloom.
import { execFileSync } from "node:child_process";
import { printTable, ratioRow } from "./support/race.js";
import { sample } from "./support/samples.js";

const TEXT = { keys: "short", keyType: "text", title: "20-byte keys" };
const INTEGERS = { keys: "integer", keyType: "integer", title: "integer keys" };

const PEERS = {
  libbloom: [{ kind: "classic", scheme: "xxh128", ...TEXT, targets: [1.5, 1.5, 2, 2] }],
  boost: [
    { kind: "blocked", scheme: "xxh3", ...TEXT, targets: [1, 1, 1, 1] },
    { kind: "blocked", scheme: "xxh3", ...INTEGERS },
    { kind: "blocked", scheme: "parquet", ...TEXT },
    { kind: "blocked", scheme: "parquet", ...INTEGERS },
  ],
};
const WORK = ["add, one key", "has, one key", "add, many keys", "has, many keys"];

const peer = process.argv[2] ?? "libbloom";
for (const { kind, scheme, keys, keyType, title, targets = [] } of PEERS[peer]) {
  const { added, probes, truth } = sample(keys);
  const input = [
    ...added.map((key) => `1${key}\n`),
    ...probes.map((key, i) => `${truth[i]}${key}\n`),
  ].join("");
  const output = execFileSync(`build/bench/${peer}`, [kind, scheme, keyType], { input });
  const rounds = `${output}`.trim().split("\n").map(JSON.parse);
  const sizes = rounds.pop().map((bytes) => bytes.toFixed(2));
  const timesOf = (column) => rounds.map((round) => round[column]);

  printTable(`Native C, a ${kind} filter with ${scheme}, ${title}: ns a key`, [
    ["Work", peer, "isobloom", "Times faster", "Target"],
    ...WORK.map((work, i) => ratioRow(work, [timesOf(2 * i), timesOf(2 * i + 1)], targets[i])),
    ["bytes a key", ...sizes, "", ""],
  ]);
}
