// The static kind: its size, its speed beside npm's bloomfilter and binary-fuse-filter, `exactFor`, and
// the command on 100 million keys, for which it needs 3 GB in the temporary folder.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { populateBinaryFuse8 } from "binary-fuse-filter";
import { BloomFilter } from "bloomfilter";
import { Filter } from "isobloom";
import { MIB, range } from "../support/helpers.js";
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
import { folder, MEASURED, peakBytes, shell } from "./support/shell.js";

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

function exact() {
  const [members, others] = [1e5, 1e7];
  const all = integers(members + others);
  const keys = all.subarray(0, members);
  let floorBits = 0;
  for (let i = 1; i <= members; i++) floorBits += Math.log2(1 + others / i);
  const options = { kind: "static", keyType: "integer", errorRate: 0.5, exactFor: all };
  const [building] = race(
    [
      {
        run: () => Filter.from(keys, options),
        check: (made) =>
          expect(
            made.hasEach(all).every((found, at) => found === +(at < members)),
            "not exact",
          ),
      },
    ],
    3,
  );

  shell(
    `seq ${members} > members; seq ${members + others / 10} > tenth; seq ${members + others} > all`,
  );
  const build = (list) =>
    shell(
      `${MEASURED} isobloom build -q --kind static -p 0.5 members --exact-for ${list} -o exact`,
    );
  build("tenth");
  const peakOfTenth = peakBytes();
  const [native] = race([{ run: () => build("all") }], 3);
  const overFloor = (8 * Number(shell("wc -c < exact"))) / floorBits;
  printTable("`exactFor`: 100,000 members and 10 million others, at an error rate of 0.5", [
    ["Figure", "Value", "At most"],
    ["The file over the floor", overFloor.toFixed(3), verdict(1.25, overFloor <= 1.25)],
    ["`Filter.from`, integers: seconds", (median(building) / 1000).toFixed(2), ""],
    ["`isobloom build`, lines: seconds", (median(native) / 1000).toFixed(2), ""],
    ["Its peak MiB", (peakBytes() / MIB).toFixed(1), ""],
    ["The same with a million others", (peakOfTenth / MIB).toFixed(1), ""],
  ]);

  // The plain filter has the rate that the exact one reaches, and half of the keys are members.
  const own = Filter.load(readFileSync(join(folder, "exact")));
  const errorRate = own.stats().estimatedErrorRate;
  const plain = Filter.from(
    range(members, (at) => `${at + 1}`),
    { kind: "static", errorRate },
  );
  const asked = range(COUNT, () => `${1 + Math.floor(Math.random() * 2 * members)}`);
  const rows = Object.entries({
    has: (filter) => ownHas(filter, asked),
    hasEach: (filter) => filter.hasEach(asked),
  }).map(([name, ask]) => {
    const times = race(
      [own, plain].map((filter) => ({ run: () => ask(filter) })),
      15,
    ).map(nsEach);
    const ratio = medianRatio(...times);
    return [
      `\`${name}\``,
      ...times.map((each) => median(each).toFixed(1)),
      ratio.toFixed(2),
      verdict(1.3, ratio <= 1.3),
    ];
  });
  printTable("Lookups in that filter: ns a key", [
    ["Work", "exact", "plain", "Ratio", "At most"],
    ...rows,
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
const PARTS = { sizes, besideBloomfilter, besideFuse, exact, command };
if (process.argv[2]) PARTS[process.argv[2]]();
else {
  for (const part of Object.keys(PARTS)) {
    execFileSync(process.execPath, [process.argv[1], part], { stdio: "inherit" });
  }
}
