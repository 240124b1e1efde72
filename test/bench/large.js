// A filter of 100 million keys, far outside the cache: lookups, and calls on the whole filter.
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { checkAnswers, ownHas, peerAdd, peerHas } from "./support/loops.js";
import {
  expect,
  median,
  medianRatio,
  printTable,
  race,
  ratioRow,
  verdict,
} from "./support/race.js";
import { COUNT, nsEach, sample } from "./support/samples.js";

const CAPACITY = 100_000_000;
const { added, probes, truth } = sample("short");

/** Full to its capacity: the sample's keys, and 99 copies of them, each with its own prefix. */
function fullFilter(kind) {
  const filter = Filter.from(added, { capacity: CAPACITY, kind });
  const filler = Buffer.from(added.map((key) => `..${key}\n`).join(""));
  const starts = [0];
  for (const key of added.slice(0, -1)) starts.push(starts.at(-1) + key.length + 3);
  for (let copy = 1; copy < CAPACITY / COUNT; copy++) {
    for (const start of starts) filler.write(`${copy}`.padStart(2, "0"), start, "latin1");
    filter.addLines(filler);
  }
  return filter;
}

const [classic, blocked] = ["classic", "blocked"].map(fullFilter);

// Adding 99 million more keys would take the peer a minute. Random bits at the same fill are alike.
const peer = BloomFilter.withTargetError(CAPACITY, 0.01);
const half = new Uint8Array(peer.buckets.buffer);
for (let i = 0; i < half.length; i += 65536) crypto.getRandomValues(half.subarray(i, i + 65536));
peerAdd(peer, added);

const LOOKUPS = {
  "`has`": () => ownHas(classic, probes),
  "`hasEach`": () => classic.hasEach(probes),
  "blocked `hasEach`": () => blocked.hasEach(probes),
};
const check = (answers) => checkAnswers(answers, truth);
const runs = [() => peerHas(peer, probes), ...Object.values(LOOKUPS)];
const [peerNs, ...ownNs] = race(
  runs.map((run) => ({ run, check })),
  7,
).map(nsEach);
printTable("100 million keys, 20-byte strings: ns a key", [
  ["Work", "bloomfilter", "isobloom", "Ratio", ""],
  ...Object.keys(LOOKUPS).map((work, i) => ratioRow(work, [peerNs, ownNs[i]])),
]);

const file = classic.dump();
const target = classic.clone();
const WHOLE = {
  load: { run: () => Filter.load(file), check: (f) => expect(f.equals(classic), "load") },
  dump: { run: () => classic.dump(), check: (b) => expect(!Buffer.compare(b, file), "dump") },
  merge: {
    prepare: () => target.clear(),
    run: () => target.merge(classic),
    check: (f) => expect(f.equals(classic), "merge"),
  },
  stats: {
    run: () => classic.stats(),
    check: ({ estimatedCount }) => expect(Math.abs(estimatedCount / CAPACITY - 1) < 0.01, "stats"),
  },
};
const spare = new Uint8Array(file);
const copies = [{ run: () => file.slice() }, { run: () => spare.set(file) }];
const [freshMs, reusedMs, ...wholeMs] = race([...copies, ...Object.values(WHOLE)], 7);
printTable(`The whole filter, ${(file.length / 1e6).toFixed(0)} MB, beside a plain copy: ms`, [
  ["Work", "Copy into", "Copy", "isobloom", "Times the copy", "Target"],
  ...Object.keys(WHOLE).map((work, i) => {
    const allocates = work === "load" || work === "dump";
    const copyMs = allocates ? freshMs : reusedMs;
    const times = medianRatio(wholeMs[i], copyMs);
    return [
      `\`${work}\``,
      allocates ? "new memory" : "memory in use",
      median(copyMs).toFixed(1),
      median(wholeMs[i]).toFixed(1),
      times.toFixed(2),
      verdict("at most 4", times <= 4),
    ];
  }),
]);
