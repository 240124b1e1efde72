// One case of memory.js, in a process of its own. It prints what it saw, and its peak in bytes.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Filter } from "isobloom";
import { readFilter, writeFilter } from "isobloom/node";
import { expect } from "./race.js";

function loadAndDrop(bytes) {
  const filter = new Filter({ bits: 8 * bytes, hashes: 7 });
  filter.add("kept");
  const file = filter.dump();
  for (let loaded = 0; loaded < 5e9; loaded += bytes) expect(Filter.load(file).has("kept"), "load");
}

/** The longest time, in ms, for which some work held the event loop. */
async function longestPause(work) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(5);
  await work();
  await sleep(5);
  return delays.max / 1e6;
}

/** Every page of it is in memory. */
function gibibyte() {
  const filter = new Filter({ bits: 2 ** 33, hashes: 7, keyType: "integer" });
  filter.addAll(Int32Array.from({ length: 1e6 }, (_, i) => i));
  return filter;
}

const CASES = {
  live() {
    const filters = Array.from({ length: 20_000 }, (_, i) => Filter.from([i], { capacity: 1000 }));
    expect(
      filters.every((filter, i) => filter.has(i) && !filter.has(i + 1)),
      "a small filter",
    );
  },
  drop() {
    loadAndDrop(120e3);
    loadAndDrop(100e6);
  },
  write(path) {
    const filter = gibibyte();
    return longestPause(() => writeFilter(path, filter));
  },
  dumpStream() {
    const filter = gibibyte();
    return longestPause(async () => {
      let size = 0;
      for await (const chunk of filter.dumpStream()) size += chunk.length;
      expect(size === 2 ** 30 + 72, "the size of the dump");
    });
  },
  read: (path) => longestPause(async () => expect((await readFilter(path)).has(999_999), "read")),
  addStream() {
    const filter = new Filter({ bits: 2 ** 33, hashes: 7 });
    const list = new Blob([Array.from({ length: 2e6 }, (_, i) => i).join("\n")]);
    return longestPause(async () => expect((await filter.addStream(list)) === 2e6, "addStream"));
  },
  exhaust() {
    const filters = [Filter.from(["first"])];
    try {
      for (;;) filters.push(Filter.from(["first"], { bits: 2 ** 30, hashes: 7 }));
    } catch (error) {
      expect(error.code === "OUT_OF_MEMORY", error.stack);
    }
    expect(
      filters.every((filter) => filter.add("second") && filter.has("first")),
      "a filter after memory ran out",
    );
  },
};

const pauseMs = await CASES[process.argv[2]](process.argv[3]);
console.log(JSON.stringify({ pauseMs, peak: process.resourceUsage().maxRSS * 1024 }));
