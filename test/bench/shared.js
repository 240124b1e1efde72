// SharedFilter beside Filter, and the memory that eight threads take for one.
import { once } from "node:events";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { Filter } from "isobloom";
import { SharedFilter } from "isobloom/shared";
import { checkAnswers, freshLoops } from "./support/loops.js";
import { expect, median, medianRatio, printTable, race, verdict } from "./support/race.js";

const COUNT = 1_000_000;
const THREADS = 8;

function compareSpeed() {
  const probes = JSON.parse(
    JSON.stringify(
      Array.from({ length: COUNT }, (_, i) => `user${`${i}`.padStart(8, "0")}@mail.io`),
    ),
  );
  const added = probes.filter((_, i) => i % 2 === 0);
  const truth = Uint8Array.from(probes, (_, i) => 1 - (i % 2));
  const rows = [["", "`Filter`", "`SharedFilter`", "ratio", "at most"]];
  for (const kind of ["classic", "blocked"]) {
    const contestants = [Filter, SharedFilter].flatMap((Class) => {
      const { add, has } = freshLoops();
      const make = () => new Class({ capacity: added.length, kind });
      const full = add(make(), added);
      return [
        { prepare: make, run: (filter) => add(filter, added) },
        { run: () => has(full, probes), check: (answers) => checkAnswers(answers, truth) },
      ];
    });
    const times = race(contestants, 9);
    for (const [i, [call, { length }]] of [
      ["add", added],
      ["has", probes],
    ].entries()) {
      const pair = [times[i], times[i + 2]];
      const ratio = medianRatio(pair[1], pair[0]);
      const nanos = pair.map((rounds) => ((median(rounds) * 1e6) / length).toFixed(0));
      rows.push([`${kind}: \`${call}\``, ...nanos, ratio.toFixed(2), verdict(1.5, ratio <= 1.5)]);
    }
  }
  printTable("Single keys of 20 bytes, ns a key", rows);
}

async function measureMemory() {
  const workers = Array.from({ length: THREADS }, () => new Worker(new URL(import.meta.url)));
  const readIn = async ({ buffer }) => {
    for (const worker of workers) worker.postMessage(buffer);
    const replies = await Promise.all(workers.map((worker) => once(worker, "message")));
    expect(
      replies.every(([added]) => added === 0),
      "a thread could not read the filter",
    );
    return process.memoryUsage.rss();
  };
  const before = await readIn(new SharedFilter({ capacity: 1 }));
  const large = new SharedFilter({ capacity: 2e8 });
  // Pages that were never written take no memory.
  new Uint8Array(large.buffer).fill(1, 4096);
  const copies = ((await readIn(large)) - before) / large.buffer.byteLength;
  console.log(
    `\n${verdict(`${THREADS} threads hold ${copies.toFixed(2)} copies of 240 MB`, copies < 1.5)}`,
  );
  await Promise.all(workers.map((worker) => worker.terminate()));
}

if (isMainThread) {
  await measureMemory();
  compareSpeed();
} else {
  parentPort.on("message", (buffer) =>
    parentPort.postMessage(SharedFilter.open(buffer).stats().added),
  );
}
