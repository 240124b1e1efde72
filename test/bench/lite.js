// What a page downloads to ask a filter, and what a lookup costs without the main entry's Filter.

import { writeFileSync } from "node:fs";
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { load, open } from "isobloom/lite";
import { openFilter } from "isobloom/node";
import { bundleOf, MOST_LITE_BYTES } from "../support/bundles.js";
import { scratchFolder } from "../support/folder.js";
import { range } from "../support/helpers.js";
import { ROOT } from "../support/paths.js";
import { expect, median, printTable, race, verdict } from "./support/race.js";

const KEYS = range(100_000, (i) => `user-${i}`.padEnd(20, "x"));
const ERROR_RATE = 0.001;
const ROUNDS = 5;

const bundledBytes = (names, from) => bundleOf(names, from, ROOT).size;

const peer = BloomFilter.withTargetError(KEYS.length, ERROR_RATE);
for (const key of KEYS) peer.add(key);
const [classic, fixed] = ["classic", "static"].map((kind) =>
  Filter.from(KEYS, { kind, errorRate: ERROR_RATE }).dump(),
);

const replies = [];
async function fetch(_, { headers }) {
  const [first, last] = headers.range.match(/\d+/g).map(Number);
  replies.push(fixed.subarray(first, last + 1));
  return new Response(replies.at(-1), { status: 206 });
}
expect(await (await open("keys.ibf", { fetch })).has(KEYS[0]), "a hosted key is absent");

const lite = bundledBytes("load, open", "isobloom/lite");
const isOneRead = replies.length === 2 && replies[1].length <= 16384;
const downloads = [
  ["`bloomfilter`", bundledBytes("BloomFilter", "bloomfilter"), peer.buckets.byteLength, ""],
  ["`isobloom`, static", bundledBytes("Filter", "isobloom"), fixed.length, ""],
  [
    "`load`, static",
    lite,
    fixed.length,
    verdict("library at most 13 KiB", lite <= MOST_LITE_BYTES),
  ],
  [
    "`open`, one key",
    lite,
    Buffer.concat(replies).length,
    verdict("one read of at most 16 KiB", isOneRead),
  ],
];
const peerBytes = downloads[0][1] + downloads[0][2];
printTable("To ask a filter of 100,000 keys at 0.1% from a page: bytes, the library gzipped", [
  ["With", "Library", "Filter", "Both, as a share of `bloomfilter`'s", "Target"],
  ...downloads.map(([name, library, filter, target]) => {
    return [name, library, filter, ((library + filter) / peerBytes).toFixed(2), target];
  }),
]);

const path = `${scratchFolder()}/keys.ibf`;
writeFileSync(path, fixed);
const main = Filter.load(fixed);
const ASKERS = {
  "`bloomfilter`": (key) => peer.test(key),
  "`Filter`, static": (key) => main.has(key),
  "`load`, classic": load(classic).has,
  "`load`, static": load(fixed).has,
  "`openFilter`, a cached file": (await openFilter(path)).has,
};
const asked = KEYS.slice(0, 20_000);
const contestants = Object.values(ASKERS).map((has) => ({
  run: () => asked.every((key) => has(key)),
  check: (found) => expect(found, "an added key is absent"),
}));
const times = race(contestants, ROUNDS).map(median);
printTable(
  `One present key of 20 bytes on Node ${process.versions.node}: the median of ${ROUNDS}`,
  [
    ["With", "µs", "Times `bloomfilter`'s"],
    ...Object.keys(ASKERS).map((name, i) => [
      name,
      ((1000 * times[i]) / asked.length).toFixed(2),
      (times[i] / times[0]).toFixed(1),
    ]),
  ],
);
