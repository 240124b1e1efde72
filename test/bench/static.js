// The static kind: its size, its speed beside npm's bloomfilter and binary-fuse-filter, and the
// command on 100 million keys, for which it needs 3 GB in the temporary folder.

import { execFileSync } from "node:child_process";
import { populateBinaryFuse8 } from "binary-fuse-filter";
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { MIB } from "../support/helpers.js";
import { checkAnswers, freshLoops, ownHas, peerAdd, peerHas } from "./support/loops.js";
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
import { MEASURED, peakBytes, shell } from "./support/shell.js";

const integers = (length) => new BigUint64Array(length).map((_, at) => BigInt(at));
const ofIntegers = (keys, errorRate, kind = "static") =>
  Filter.from(keys, { kind, keyType: "integer", errorRate });

function fuseOf(keys) {
  const [filter, error] = populateBinaryFuse8(keys);
  expect(!error, error);
  return filter;
}

function sizes() {
  const rows = [1e4, 1e5, 1e6].flatMap((count) => {
    const keys = integers(count);
    return [0.01, 1e-3, 1e-6, 1 / 256].map((rate) => {
      const overFloor = (bytes) => (8 * bytes) / count / -Math.log2(rate);
      const [own, classic] = ["static", "classic"].map((kind) =>
        overFloor(ofIntegers(keys, rate, kind).dump().length),
      );
      const fuse = rate === 1 / 256 ? overFloor(fuseOf(keys).Fingerprints.length).toFixed(3) : "";
      return [count, rate, classic.toFixed(3), fuse, own.toFixed(3), verdict(1.05, own <= 1.05)];
    });
  });
  printTable("The whole file, over log2(1/p) bits a key", [
    ["Keys", "p", "classic", "binary-fuse-filter", "static", "At most"],
    ...rows,
  ]);
}

function besideBloomfilter() {
  const { added, probes, truth } = sample("short");
  const check = (answers) => checkAnswers(answers, truth);
  const newPeer = () => peerAdd(BloomFilter.withTargetError(COUNT, 0.01), added);
  const newOwn = () => Filter.from(added, { kind: "static" });
  const [peer, own] = [newPeer(), newOwn()];
  const lines = new TextEncoder().encode(probes.join("\n"));
  const runs = [
    () => peerHas(peer, probes),
    () => ownHas(own, probes),
    () => own.hasEach(probes),
    () => own.hasLines(lines),
  ];
  const [theirs, has, hasEach, hasLines] = race(
    runs.map((run) => ({ run, check })),
    15,
  ).map(nsEach);
  const [adding, building] = race(
    [
      { run: newPeer },
      { run: newOwn, check: (made) => expect(made.equals(own), "another filter") },
    ],
    7,
  ).map(nsEach);
  printTable("A million 20-byte strings at 1%: ns a key", [
    ["Work", "bloomfilter", "static", "Ratio", "Target"],
    ratioRow("`has`", [theirs, has], 1.1),
    ratioRow("`hasEach`", [theirs, hasEach], 1.6),
    ratioRow("`hasLines`", [theirs, hasLines], 2.2),
    ratioRow("`Filter.from`, beside `add`", [adding, building], 1 / 5),
  ]);
}

// It takes only integers, and has one error rate.
function besideFuse() {
  const { added, probes, truth } = sample("integer");
  const [keys, asked] = [added, probes].map((list) => BigUint64Array.from(list, BigInt));
  const check = (answers) => checkAnswers(answers, truth);
  const [fuse, own] = [fuseOf(keys), ofIntegers(keys, 1 / 256)];
  const containsEach = freshLoops("contains").has;
  const [contains, has, hasEach, populating, building] = race(
    [
      { run: () => containsEach(fuse, asked), check },
      { run: () => ownHas(own, asked), check },
      { run: () => own.hasEach(asked), check },
      { run: () => fuseOf(keys) },
      { run: () => ofIntegers(keys, 1 / 256) },
    ],
    3,
  ).map(nsEach);
  printTable("A million 64-bit integers at 1 in 256: ns a key", [
    ["Work", "binary-fuse-filter", "static", "Ratio", "Target"],
    ratioRow("`has`", [contains, has]),
    ratioRow("`hasEach`", [contains, hasEach]),
    ratioRow("`Filter.from`", [populating, building]),
  ]);
}

function command() {
  const keys = 1e8;
  shell(`seq ${keys} > keys`);
  const beyond = [];
  const times = race(
    [1, 2].map((threads) => ({
      run: () =>
        shell(
          `TMPDIR=. ${MEASURED} isobloom build -q --kind static keys --threads ${threads} -o ${threads}`,
        ),
      check() {
        beyond[threads - 1] = (peakBytes() - Number(shell(`wc -c < ${threads}`))) / MIB;
      },
    })),
    5,
  );
  shell("cmp 1 2");
  expect(Number(shell("isobloom check -c 2 keys")) === keys, "a false negative");
  printTable("`isobloom build --kind static`, 100 million keys, with the same bytes", [
    ["Threads", "Seconds", "MiB beyond the filter", "At most"],
    ...beyond.map((mib, at) => {
      const seconds = (median(times[at]) / 1000).toFixed(1);
      return [at + 1, seconds, mib.toFixed(0), verdict(256, mib <= 256)];
    }),
  ]);
  const gain = medianRatio(...times);
  console.log(`\nTwo threads are ${gain.toFixed(2)} times faster; ${verdict(1.5, gain >= 1.5)}`);
}

// Each part has a process of its own, so that the engine optimises for that work alone.
const PARTS = { sizes, besideBloomfilter, besideFuse, command };
if (process.argv[2]) PARTS[process.argv[2]]();
else {
  for (const part of Object.keys(PARTS)) {
    execFileSync(process.execPath, [process.argv[1], part], { stdio: "inherit" });
  }
}
