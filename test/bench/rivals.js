// What else a Node program might use for the job, in time and in memory.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import bloomFilters from "bloom-filters";
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { checkAnswers, freshLoops } from "./support/loops.js";
import { median, printTable, race } from "./support/race.js";
import { COUNT, nsEach, sample } from "./support/samples.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** A Set must keep its keys, so they count too. */
function bytesOfSet(keys) {
  const used = () => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const before = used();
  const set = new Set(structuredClone(keys));
  return ((used() - before) / set.size) * COUNT;
}

const { added, probes, truth } = sample("short");

const RIVALS = [
  { name: "isobloom", make: () => new Filter({ capacity: COUNT }), bytes: (f) => f.byteLength },
  {
    name: "bloomfilter 1.1.0",
    make: () => BloomFilter.withTargetError(COUNT, 0.01),
    has: "test",
    bytes: (filter) => filter.buckets.byteLength,
  },
  {
    name: "bloom-filters 3.0.4",
    make: () => bloomFilters.BloomFilter.create(COUNT, 0.01),
    bytes: (filter) => filter.size / 8,
  },
  { name: "Set", make: () => new Set(), bytes: () => bytesOfSet(added) },
];

const contestants = RIVALS.flatMap((rival) => {
  const { add, has } = freshLoops(rival.has);
  return [
    {
      // Fresh strings, since one that was in a Set remembers its hash.
      prepare: () => structuredClone(added),
      run(keys) {
        rival.set = add(rival.make(), keys);
      },
    },
    {
      prepare: () => structuredClone(probes),
      run: (keys) => has(rival.set, keys),
      check: (answers) => checkAnswers(answers, truth),
    },
  ];
});

const times = race(contestants, 3).map((rounds) => median(nsEach(rounds)).toFixed(0));
printTable("Other choices, 20-byte strings", [
  ["", "add, ns a key", "has, ns a key", "Bytes a key"],
  ...RIVALS.map(({ name, bytes, set }, i) => [
    name,
    ...times.slice(2 * i, 2 * i + 2),
    (bytes(set) / COUNT).toFixed(2),
  ]),
]);
